"""Joining the line-up while the menu is up."""

from dataclasses import replace

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.moves import MOST_PLAYERS, PAWNS, Player
from game.phones.lobby.roster import Roster
from game.phones.protocol import Refusal
from game.session.party import Party
from game.words.i18n.locale import translate


def _unclaimed(roster: Roster) -> list[Player]:
    return [player for player in roster.people if not roster.is_claimed(player.pawn)]


def _placeholders(roster: Roster) -> list[Player]:
    return [player for player in _unclaimed(roster) if not player.name]


def claimable(roster: Roster) -> list[Player]:
    """People with a name and no phone."""
    return [player for player in _unclaimed(roster) if player.name]


def open_pawns(party: Party, roster: Roster) -> list[str]:
    placeholders = _placeholders(roster)
    taken = {player.pawn for player in party.lineup if player not in placeholders}
    return [pawn for pawn in PAWNS if pawn not in taken]


def has_room(party: Party, roster: Roster) -> bool:
    return len(party.lineup) < MOST_PLAYERS or bool(_placeholders(roster))


def claim(roster: Roster, key: str, pawn: str) -> None:
    if key in roster.pawns or all(player.pawn != pawn for player in claimable(roster)):
        raise Refusal("phone.problem.seat_taken")
    roster.bind(key, pawn)


def join(party: Party, roster: Roster, key: str, name: str, pawn: str, language: str) -> None:
    """Put a guest in the line-up, or change the name and pawn of one who is in it."""
    name = clean_text(name, NAME_LIMIT)
    index = roster.seat_of(key)
    if index is None:
        index = _place_for(party, roster, name, pawn)
    spare = open_pawns(party, roster)
    if index is None and not has_room(party, roster):
        raise Refusal("error.table_full")
    # When two guests want one pawn at the same moment, the slower still gets in.
    if pawn not in spare:
        pawn = spare[0] if index is None else party.lineup[index].pawn
    name = name or translate(language, f"pawn.{pawn}")
    if index is None:
        party.add(Player(name, pawn))
    else:
        party.change(index, replace(party.lineup[index], name=name, pawn=pawn))
    roster.bind(key, pawn)


def _place_for(party: Party, roster: Roster, name: str, pawn: str) -> int | None:
    namesakes = [one for one in claimable(roster) if one.name.casefold() == name.casefold()]
    placeholders = sorted(_placeholders(roster), key=lambda player: player.pawn != pawn)
    return next(map(party.lineup.index, namesakes + placeholders), None)
