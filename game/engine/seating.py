"""Moves that change who is at the table."""

from dataclasses import replace

from game.engine.errors import RuleError
from game.engine.flow import clear_board, has_guessed, next_round
from game.engine.moves import ColourHelp, End, Join, Leave, Rename, Takeover
from game.engine.rules import MOST_PLAYERS
from game.engine.setup import Player
from game.engine.state import GUESS_PHASES, Phase, State

# Seat numbers are never reused, so without a bound a record could grow them for ever.
MOST_SEATS = 100


def why_nobody_joins(state: State) -> str | None:
    if not state.givers_to_come:
        return "too_late_to_join"
    if len(state.in_play) >= MOST_PLAYERS or len(state.players) >= MOST_SEATS:
        return "table_full"
    return None


def _seated(state: State, seat: int, player: Player) -> State:
    return state._replace(players=(*state.players[:seat], player, *state.players[seat + 1 :]))


def join(state: State, move: Join) -> State:
    if reason := why_nobody_joins(state):
        raise RuleError(reason)
    if move.seat != len(state.players):
        raise RuleError("wrong_new_seat", seat=len(state.players))
    return _seated(state, move.seat, move.player)._replace(
        scores=(*state.scores, 0),
        ring=(*state.ring, move.seat),
        waiting=state.waiting | {move.seat},
    )


def leave(state: State, move: Leave) -> State:
    seat = move.seat
    state = state._replace(
        gone=state.gone | {seat},
        pawns=tuple(pawn for pawn in state.pawns if pawn.seat != seat),
        hidden=tuple(pawn for pawn in state.hidden if pawn.seat != seat),
    )
    scored = state.phase is Phase.SCORED
    dropped = seat == state.giver and not scored
    # A newcomer cannot make up the numbers in a round that is under way.
    fewest = state.rules.fewest_players
    if len(state.in_play if scored or dropped else state.in_round) < fewest:
        raise RuleError("too_few_left", fewest=fewest)
    if dropped:
        return next_round(state)
    if state.phase in GUESS_PHASES:
        return has_guessed(state, seat)
    return state


def take_over(state: State, move: Takeover) -> State:
    pawn = state.players[move.seat].pawn
    after = _seated(state, move.seat, replace(move.player, pawn=pawn))
    # The giver has seen the card, even if the seat now picks freely.
    return after if after.card else after._replace(cards_used=state.cards_drawn)


def rename(state: State, move: Rename) -> State:
    if not move.text:
        raise RuleError("no_text")
    return _seated(state, move.seat, replace(state.players[move.seat], name=move.text))


def switch_colour_help(state: State, move: ColourHelp) -> State:
    player = state.players[move.seat]
    # A team has the help while any member has it.
    members = tuple(replace(one, colour_help=one.colour_help and move.on) for one in player.members)
    return _seated(state, move.seat, replace(player, colour_help=move.on, members=members))


def end(state: State, _move: End) -> State:
    return clear_board(state, Phase.OVER)
