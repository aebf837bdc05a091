"""The engine's two doors: `start` a game, and `apply` a move to it."""

from collections.abc import Callable
from dataclasses import replace

from game.engine import seating
from game.engine.deck import deal
from game.engine.errors import RuleError
from game.engine.flow import next_round, score_round, with_queue
from game.engine.moves import FEWEST_PLAYERS, LONGEST_CUE, MOST_PLAYERS, Do, Move, Setup
from game.engine.scoring import PlacedPawn
from game.engine.squares import Square
from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase, State

_MOST_PLAYERS_FOR_TWO_LAPS = 6


def start(setup: Setup) -> State:
    count, first = len(setup.players), setup.first_giver
    if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
        raise RuleError("player_count", players=count)
    if not 0 <= first < count:
        raise RuleError("no_such_first_giver", seat=first, last=count - 1)
    return State(
        players=setup.players,
        scores=(0,) * count,
        ring=(*range(first, count), *range(first)),
        free_pick=setup.free_pick,
        deck=setup.deck or deal(setup.seed),
        laps=2 if count <= _MOST_PLAYERS_FOR_TWO_LAPS else 1,
        giver=first,
    )


def apply(state: State, move: Move) -> State:
    """The state after `move`. Raises RuleError if the move is illegal."""
    if state.phase is Phase.OVER:
        raise RuleError("game_over")
    if move.do is not Do.JOIN:
        if not 0 <= move.seat < len(state.players):
            raise RuleError("no_such_seat", seat=move.seat)
        if move.seat in state.gone:
            raise RuleError("has_left", name=state.players[move.seat].name)
    return _HANDLERS[move.do](state, move)


def _require_phase(state: State, *phases: Phase) -> None:
    if state.phase not in phases:
        raise RuleError(f"expected_{state.phase}")


def _require_seat(state: State, move: Move, seat: int) -> None:
    if move.seat != seat:
        raise RuleError("not_your_turn", name=state.players[seat].name, seat=seat)


def _require_turn(state: State, move: Move, *phases: Phase) -> None:
    _require_phase(state, *phases)
    assert state.turn is not None
    _require_seat(state, move, state.turn)


def _square(move: Move) -> Square:
    if move.square is None or not move.square.on_board:
        raise RuleError("off_board")
    return move.square


def _cue_text(move: Move) -> str | None:
    if move.text is not None and len(move.text) > LONGEST_CUE:
        raise RuleError("cue_too_long", limit=LONGEST_CUE)
    return move.text


def _pick(state: State, move: Move) -> State:
    _require_turn(state, move, Phase.PICK)
    square = _square(move)
    if state.card is not None and square not in state.card:
        raise RuleError("not_on_card", square=square.name)
    return replace(state, phase=Phase.FIRST_CUE, target=square)


def _cue(state: State, move: Move) -> State:
    _require_turn(state, move, *CUE_PHASES)
    cues = (*state.cues, _cue_text(move))
    if state.phase is Phase.FIRST_CUE:
        return replace(state, phase=Phase.FIRST_GUESS, cues=cues, queue=state.guessers)
    return replace(state, phase=Phase.SECOND_GUESS, cues=cues, queue=state.guessers[::-1])


def _guess(state: State, move: Move) -> State:
    _require_turn(state, move, *GUESS_PHASES)
    square = _square(move)
    if any(pawn.square == square for pawn in state.pawns):
        raise RuleError("taken", square=square.name)
    pawn = PlacedPawn(move.seat, square, len(state.cues))
    return with_queue(replace(state, pawns=(*state.pawns, pawn)), state.queue[1:])


def _skip(state: State, move: Move) -> State:
    _require_turn(state, move, Phase.SECOND_CUE)
    return score_round(state)


def _timeout(state: State, move: Move) -> State:
    if state.phase is Phase.SECOND_CUE:
        return _skip(state, move)
    _require_turn(state, move, *GUESS_PHASES)
    return with_queue(state, state.queue[1:])


def _next(state: State, _move: Move) -> State:
    _require_phase(state, Phase.SCORED)
    return next_round(state)


def _spell(state: State, move: Move) -> State:
    _require_phase(state, *GUESS_PHASES, Phase.SECOND_CUE)
    _require_seat(state, move, state.giver)
    if None not in state.cues:
        raise RuleError("nothing_to_spell")
    if not (text := _cue_text(move)):
        raise RuleError("no_text")
    spoken = state.cues.index(None)
    return replace(state, cues=(*state.cues[:spoken], text, *state.cues[spoken + 1 :]))


_HANDLERS: dict[Do, Callable[[State, Move], State]] = {
    Do.PICK: _pick,
    Do.CUE: _cue,
    Do.GUESS: _guess,
    Do.SKIP: _skip,
    Do.TIMEOUT: _timeout,
    Do.NEXT: _next,
    Do.SPELL: _spell,
    Do.JOIN: seating.join,
    Do.LEAVE: seating.leave,
    Do.TAKEOVER: seating.take_over,
    Do.RENAME: seating.rename,
    Do.COLOUR_HELP: seating.switch_colour_help,
    Do.END: seating.end,
}
