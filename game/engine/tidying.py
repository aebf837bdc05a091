"""Cleans what comes to the table, and gives each player a name, pawn and id of their own."""

from collections.abc import Iterable
from dataclasses import replace

from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT, clean_text, distinct_name
from game.engine.moves import Cue, Join, Move, Rename, Spell, Takeover
from game.engine.setup import PAWNS, Player, Setup, id_from_name
from game.engine.state import State


def free_pawns(players: Iterable[Player]) -> list[str]:
    taken = {player.pawn for player in players}
    return [pawn for pawn in PAWNS if pawn not in taken]


def spare_pawns(everyone: Iterable[Player], playing: Iterable[Player]) -> list[str]:
    """For a newcomer. A pawn that somebody left behind stays in the recap, so it goes last."""
    return free_pawns(everyone) or free_pawns(playing)


def _own_name(name: str, seat: int, others: list[Player]) -> str:
    cleaned = clean_text(name, NAME_LIMIT) or f"#{seat + 1}"
    return distinct_name(cleaned, (other.name for other in others))


def _told_apart(player: Player, seat: int, others: list[Player], spare: list[str]) -> Player:
    keeps_pawn = player.pawn in free_pawns(others) or not spare
    name = _own_name(player.name, seat, others)
    person = player.id or id_from_name(name)
    while any(other.id == person for other in others):
        person += "+"
    pawn, members = player.pawn if keeps_pawn else spare[0], map(_tidy_member, player.members)
    return replace(player, name=name, pawn=pawn, id=person, members=tuple(members))


def _tidy_member(member: Player) -> Player:
    name = clean_text(member.name, NAME_LIMIT) or "?"
    return replace(member, name=name, id=member.id or id_from_name(name))


def tidy_setup(setup: Setup) -> Setup:
    seated: list[Player] = []
    for seat, player in enumerate(setup.players):
        seated.append(_told_apart(player, seat, seated, free_pawns([*seated, *setup.players])))
    return setup._replace(players=tuple(seated))


def tidy_move(move: Move, state: State) -> Move:
    if isinstance(move, Cue):
        return Cue(move.seat, clean_text(move.text or "", CUE_LIMIT) or None)
    if isinstance(move, Spell):
        return Spell(move.seat, clean_text(move.text, CUE_LIMIT))
    if not isinstance(move, Rename | Join | Takeover):
        return move
    others = [state.players[seat] for seat in state.in_play if seat != move.seat]
    if isinstance(move, Rename):
        return Rename(move.seat, _own_name(move.text, move.seat, others))
    spare = spare_pawns(state.players, others)
    return replace(move, player=_told_apart(move.player, move.seat, others, spare))
