"""Joining the line-up while the menu is up."""

from dataclasses import replace

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import PAWNS, Seat
from game.phones.lobby.roster import Roster
from game.session.lobby import Lobby
from game.session.refusal import Refusal


def _placeholders(roster: Roster) -> list[Seat]:
    return [one for one in roster.people.values() if not (one.name or roster.presence(one))]


def open_pawns(lineup: Lobby, roster: Roster) -> list[str]:
    placeholders = _placeholders(roster)
    taken = {player.pawn for player in lineup.seats if player not in placeholders}
    return [pawn for pawn in PAWNS if pawn not in taken]


def has_room(lineup: Lobby, roster: Roster) -> bool:
    return len(lineup.seats) < MOST_PLAYERS or bool(_placeholders(roster))


def seat(lineup: Lobby, roster: Roster, guest: Seat, pawn: str) -> Seat:
    """Put `guest` in their own place in the line-up, or an unnamed player's, or a new one."""
    unnamed = sorted(_placeholders(roster), key=lambda player: player.pawn != pawn)
    place, spare = lineup.find(guest.id) or next(iter(unnamed), None), open_pawns(lineup, roster)
    if place is None and not has_room(lineup, roster):
        raise Refusal("error.table_full")
    # When two guests want one pawn at the same moment, the slower still gets in.
    if pawn not in spare:
        pawn = place.pawn if place else spare[0]
    if place is None:
        return lineup.add(replace(guest, pawn=pawn))
    # What the host set for the place stays, but the person in it is the guest.
    help_on, free_pick = place.colour_help or guest.colour_help, place.free_pick or guest.free_pick
    player = replace(guest, pawn=pawn, colour_help=help_on, free_pick=free_pick)
    lineup.change(place.id, player)
    return player
