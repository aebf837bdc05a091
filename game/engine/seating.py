"""Moves that change who is at the table."""

from dataclasses import replace

from game.engine.dealing import after_new_holders, dealt
from game.engine.errors import RuleError
from game.engine.flow import game_over, has_guessed, next_round
from game.engine.moves import ColourHelp, Join, Leave, Rename, Takeover
from game.engine.rules import MOST_PLAYERS
from game.engine.seats import Seat
from game.engine.state import GUESS_PHASES, Phase, State

# Seat numbers are never reused, so without a bound a record could grow them for ever.
MOST_SEATS = 100


def why_nobody_joins(state: State) -> str | None:
    if not state.givers_to_come:
        return "too_late_to_join"
    if len(state.in_play) >= MOST_PLAYERS or len(state.seats) >= MOST_SEATS:
        return "table_full"
    return None


def join(state: State, move: Join) -> State:
    if reason := why_nobody_joins(state):
        raise RuleError(reason)
    if move.seat != len(state.seats):
        raise RuleError("wrong_new_seat", seat=len(state.seats))
    state = state.with_seat(move.seat, move.player)
    state = state._replace(scores=(*state.scores, 0), ring=(*state.ring, move.seat))
    state = state.with_round(newcomers=state.round.newcomers | {move.seat})
    return after_new_holders(state, move.seat)


def leave(state: State, move: Leave) -> State:
    seat, now = move.seat, state.round
    state = state._replace(gone=state.gone | {seat}).with_round(
        pawns=tuple(pawn for pawn in now.pawns if pawn.seat != seat),
        hidden=tuple(pawn for pawn in now.hidden if pawn.seat != seat),
        doubled=now.doubled - {seat},
    )
    scored = state.phase is Phase.SCORED
    dropped = seat == state.giver and not scored
    # A newcomer cannot make up the numbers in a round that is under way.
    fewest = state.rules.fewest_players
    if len(state.in_play if scored or dropped else state.in_round) < fewest:
        raise RuleError("too_few_left", fewest=fewest)
    if dropped:
        return game_over(state) if state.rules.quiz else next_round(state)
    state = dealt(state)
    return has_guessed(state, seat) if state.phase in GUESS_PHASES else state


def take_over(state: State, move: Takeover) -> State:
    seat = replace(move.player, pawn=state.seats[move.seat].pawn)
    return after_new_holders(state.with_seat(move.seat, seat), move.seat)


def _require_person(seat: Seat, person_id: str) -> None:
    if person_id and not seat.has(person_id):
        raise RuleError("not_on_this_seat", person=person_id)


def rename(state: State, move: Rename) -> State:
    seat = state.seats[move.seat]
    _require_person(seat, move.person)
    if not move.text:
        raise RuleError("no_text")
    if not move.person and (seat.title or len(seat.people) != 1):
        return state.with_seat(move.seat, replace(seat, title=move.text))
    people = tuple(
        replace(one, name=move.text) if move.person in ("", one.id) else one for one in seat.people
    )
    return state.with_seat(move.seat, replace(seat, people=people))


def switch_colour_help(state: State, move: ColourHelp) -> State:
    seat = state.seats[move.seat]
    _require_person(seat, move.person)
    people = tuple(
        replace(one, colour_help=move.on) if move.person in ("", one.id) else one
        for one in seat.people
    )
    return state.with_seat(move.seat, replace(seat, people=people))
