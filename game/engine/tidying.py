"""Cleans what comes to the table, and gives each seat a pawn and each person an id of their own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.engine.cleaning import CUE_LIMIT, NAME_LIMIT, clean_text
from game.engine.moves import Cue, Join, Move, Rename, Spell, Takeover
from game.engine.seats import PAWNS, Seat, id_from_name, people_of
from game.engine.setup import Setup
from game.engine.state import State


def free_pawns(seats: Iterable[Seat]) -> list[str]:
    taken = {seat.pawn for seat in seats}
    return [pawn for pawn in PAWNS if pawn not in taken]


def spare_pawns(every_seat: Iterable[Seat], in_play: Iterable[Seat]) -> list[str]:
    """The pawns that a newcomer can have. One that was left stays in the recap, so it is last."""
    return free_pawns(every_seat) or free_pawns(in_play)


def _tidy_seat(seat: Seat, number: int, others: Sequence[Seat], spare: Sequence[str]) -> Seat:
    pawn = seat.pawn if seat.pawn in free_pawns(others) or not spare else spare[0]
    taken, people = {person.id for person in people_of(others)}, []
    for person in seat.people:
        name = clean_text(person.name, NAME_LIMIT)
        own_id = person.id or (id_from_name(name) if name else f"seat:{number}")
        while own_id in taken:
            own_id += "+"
        taken.add(own_id)
        # A record has room for a usual pawn only where somebody shares a seat.
        usual = person.pawn if seat.members or seat.title else pawn
        people.append(replace(person, name=name, id=own_id, pawn=usual, stand_in=""))
    title = clean_text(seat.title, NAME_LIMIT)
    return replace(seat, pawn=pawn, people=tuple(people), title=title, stand_in="")


def tidy_setup(setup: Setup) -> Setup:
    seated: list[Seat] = []
    for number, seat in enumerate(setup.seats):
        seated.append(_tidy_seat(seat, number, seated, free_pawns([*seated, *setup.seats])))
    return setup._replace(seats=tuple(seated))


def tidy_move(move: Move, state: State) -> Move:
    match move:
        case Cue():
            return replace(move, text=clean_text(move.text or "", CUE_LIMIT) or None)
        case Spell():
            return replace(move, text=clean_text(move.text, CUE_LIMIT))
        case Rename():
            return replace(move, text=clean_text(move.text, NAME_LIMIT))
        case Takeover() if move.seat in state.in_play:
            others = [state.seats[seat] for seat in state.in_play if seat != move.seat]
            same_pawn = replace(move.player, pawn=state.seats[move.seat].pawn)
            return replace(move, player=_tidy_seat(same_pawn, move.seat, others, ()))
        case Join():
            others = [state.seats[seat] for seat in state.in_play]
            spare = spare_pawns(state.seats, others)
            return replace(move, player=_tidy_seat(move.player, move.seat, others, spare))
    return move
