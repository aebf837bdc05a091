"""Joining the line-up while the menu is up."""

from dataclasses import replace

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.rules import MOST_PLAYERS
from game.engine.setup import PAWNS, Player
from game.phones.lobby.roster import Roster
from game.session.lineup import Lineup
from game.session.refusal import Refusal
from game.words.i18n.locale import translate


def _unclaimed(roster: Roster) -> list[Player]:
    return [player for player in roster.people if roster.key_of(player.id) not in roster.seen]


def _placeholders(roster: Roster) -> list[Player]:
    return [player for player in _unclaimed(roster) if not player.name]


def claimable(roster: Roster) -> list[Player]:
    """People with a name and no phone."""
    return [player for player in _unclaimed(roster) if player.name]


def open_pawns(lineup: Lineup, roster: Roster) -> list[str]:
    placeholders = _placeholders(roster)
    taken = {player.pawn for player in lineup.players if player not in placeholders}
    return [pawn for pawn in PAWNS if pawn not in taken]


def has_room(lineup: Lineup, roster: Roster) -> bool:
    return len(lineup.players) < MOST_PLAYERS or bool(_placeholders(roster))


def claim(roster: Roster, key: str, person: str) -> None:
    if roster.player(key) or all(player.id != person for player in claimable(roster)):
        raise Refusal("phone.problem.seat_taken")
    roster.bind(key, person)


def join(lineup: Lineup, roster: Roster, key: str, name: str, pawn: str, language: str) -> None:
    """Put a guest in the line-up, or change the name and pawn of one who is in it."""
    name, spare = clean_text(name, NAME_LIMIT), open_pawns(lineup, roster)
    place = roster.player(key) or _place_for(roster, name, pawn)
    if place is None and not has_room(lineup, roster):
        raise Refusal("error.table_full")
    # When two guests want one pawn at the same moment, the slower still gets in.
    if pawn not in spare:
        pawn = place.pawn if place else spare[0]
    name = name or translate(language, f"pawn.{pawn}")
    # Somebody who is awaited in the last game stays the same person.
    known = "" if lineup.find(roster.room.guests.get(key)) else roster.room.guests.get(key, "")
    if place:
        player = replace(place, name=name, pawn=pawn, id=known or place.id)
        lineup.change(place.id, player)
    else:
        player = lineup.add(Player(name, pawn, id=known))
    roster.bind(key, player.id)


def _place_for(roster: Roster, name: str, pawn: str) -> Player | None:
    namesakes = [one for one in claimable(roster) if one.name.casefold() == name.casefold()]
    placeholders = sorted(_placeholders(roster), key=lambda player: player.pawn != pawn)
    return next(iter(namesakes + placeholders), None)
