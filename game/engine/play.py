"""`start` a game, and `apply` a move to it."""

from collections.abc import Callable
from typing import Any

from game.engine import moves, seating
from game.engine.cleaning import CUE_LIMIT
from game.engine.deck import deal
from game.engine.errors import RuleError
from game.engine.flow import has_guessed, next_round, score_round
from game.engine.moves import Move
from game.engine.rules import MOST_PLAYERS
from game.engine.scoring import PlacedPawn, taken_squares
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase, State


def start(setup: Setup) -> State:
    count, first = len(setup.players), setup.first_giver
    if not setup.rules.fewest_players <= count <= MOST_PLAYERS:
        raise RuleError("player_count", players=count, fewest=setup.rules.fewest_players)
    if not 0 <= first < count:
        raise RuleError("no_such_first_giver", seat=first, last=count - 1)
    return State(
        players=setup.players,
        scores=(0,) * count,
        ring=(*range(first, count), *range(first)),
        rules=setup.rules,
        deck=setup.deck or deal(setup.seed),
        laps=setup.rules.laps_for(count),
        giver=first,
    )


def apply(state: State, move: Move) -> State:
    """The state after `move`. Raises RuleError if the move is illegal."""
    if state.phase is Phase.OVER:
        raise RuleError("game_over")
    if not isinstance(move, moves.Join):
        if not 0 <= move.seat < len(state.players):
            raise RuleError("no_such_seat", seat=move.seat)
        if move.seat in state.gone:
            raise RuleError("has_left", name=state.players[move.seat].name)
    return _HANDLERS[type(move)](state, move)


def _require_phase(state: State, *phases: Phase) -> None:
    if state.phase not in phases:
        raise RuleError(f"expected_{state.phase}")


def _require_seat(state: State, move: Move, seat: int) -> None:
    if move.seat != seat:
        raise RuleError("not_your_turn", name=state.players[seat].name, seat=seat)


def _require_turn(state: State, move: Move, *phases: Phase) -> None:
    _require_phase(state, *phases)
    if move.seat not in state.acting:
        _require_seat(state, move, min(state.acting))


def _square(move: moves.Pick | moves.Guess) -> Square:
    if not move.square.on_board:
        raise RuleError("off_board")
    return move.square


def _cue_text(move: moves.Cue | moves.Spell) -> str | None:
    if move.text is not None and len(move.text) > CUE_LIMIT:
        raise RuleError("cue_too_long", limit=CUE_LIMIT)
    return move.text


def _pick(state: State, move: moves.Pick) -> State:
    _require_turn(state, move, Phase.PICK)
    square = _square(move)
    if state.card is not None and square not in state.card:
        raise RuleError("not_on_card", square=square.name)
    return state._replace(phase=Phase.FIRST_CUE, target=square)


def _cue(state: State, move: moves.Cue) -> State:
    _require_turn(state, move, *CUE_PHASES)
    cues_by = (*state.cues_by, state.players[move.seat])
    state = state._replace(cues=(*state.cues, _cue_text(move)), cues_by=cues_by)
    if state.phase is Phase.FIRST_CUE:
        return state._replace(phase=Phase.FIRST_GUESS, queue=state.guessers)
    return state._replace(phase=Phase.SECOND_GUESS, queue=state.guessers[::-1])


def _guess(state: State, move: moves.Guess) -> State:
    _require_turn(state, move, *GUESS_PHASES)
    square = _square(move)
    if square in taken_squares(state.rules, state.pawns, move.seat):
        raise RuleError("taken", square=square.name)
    pawn = PlacedPawn(move.seat, square, len(state.cues), state.players[move.seat])
    if state.rules.at_once:
        return has_guessed(state._replace(hidden=(*state.hidden, pawn)), move.seat)
    return has_guessed(state._replace(pawns=(*state.pawns, pawn)), move.seat)


def _skip(state: State, move: Move) -> State:
    _require_turn(state, move, Phase.SECOND_CUE)
    return score_round(state)


def _timeout(state: State, move: Move) -> State:
    if state.phase is Phase.SECOND_CUE:
        return _skip(state, move)
    _require_turn(state, move, *GUESS_PHASES)
    return has_guessed(state, move.seat)


def _next(state: State, _move: Move) -> State:
    _require_phase(state, Phase.SCORED)
    return next_round(state)


def _spell(state: State, move: moves.Spell) -> State:
    _require_phase(state, *GUESS_PHASES, Phase.SECOND_CUE, Phase.SCORED)
    _require_seat(state, move, state.giver)
    if None not in state.cues:
        raise RuleError("nothing_to_spell")
    if not (text := _cue_text(move)):
        raise RuleError("no_text")
    spoken = state.cues.index(None)
    state = state._replace(cues=(*state.cues[:spoken], text, *state.cues[spoken + 1 :]))
    if state.phase is not Phase.SCORED:
        return state
    return state._replace(
        history=(*state.history[:-1], state.history[-1]._replace(cues=state.cues))
    )


def _last_lap(state: State, _move: Move) -> State:
    return state._replace(laps=state.lap + 1)


_HANDLERS: dict[type[Move], Callable[[State, Any], State]] = {
    moves.Pick: _pick,
    moves.Cue: _cue,
    moves.Guess: _guess,
    moves.Skip: _skip,
    moves.Timeout: _timeout,
    moves.Next: _next,
    moves.Spell: _spell,
    moves.Join: seating.join,
    moves.Leave: seating.leave,
    moves.Takeover: seating.take_over,
    moves.Rename: seating.rename,
    moves.ColourHelp: seating.switch_colour_help,
    moves.LastLap: _last_lap,
    moves.End: seating.end,
}
