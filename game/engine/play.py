"""`start` a game, and `apply` a move to it."""

from collections.abc import Callable
from typing import Any

from game.engine import moves, seating
from game.engine.cleaning import CUE_LIMIT
from game.engine.dealing import dealt, themes_in_turn
from game.engine.deck import deal
from game.engine.errors import RuleError
from game.engine.flow import cue_given, game_over, has_guessed, next_round, score_round
from game.engine.moves import Move
from game.engine.rules import MOST_PLAYERS
from game.engine.scoring import PlacedPawn, taken_squares
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import CUE_PHASES, GUESS_PHASES, Phase, Round, State


def start(setup: Setup) -> State:
    count, first, rules = len(setup.seats), setup.first_giver, setup.rules
    most = MOST_PLAYERS + setup.practice  # its giver comes on top of a full table
    if not rules.fewest_players <= count <= most:
        raise RuleError("player_count", players=count, fewest=rules.fewest_players)
    if not 0 <= first < count:
        raise RuleError("no_such_first_giver", seat=first, last=count - 1)
    deck = setup.deck or deal(setup.seed)
    return dealt(
        State(
            seats=setup.seats,
            scores=(0,) * count,
            ring=(*range(first, count), *range(first)),
            rules=rules,
            deck=deck,
            themes=setup.themes or themes_in_turn(setup.seed, len(deck)),
            laps=rules.laps_for(count),
            starting_seats=count,
            daily=setup.daily,
            practice=setup.practice,
            round=Round(first),
            hands={},
        )
    )


def apply(state: State, move: Move) -> State:
    """The state after `move`. Raises RuleError if the move is illegal."""
    if state.phase is Phase.OVER:
        raise RuleError("game_over")
    if not isinstance(move, moves.Join):
        if not 0 <= move.seat < len(state.seats):
            raise RuleError("no_such_seat", seat=move.seat)
        if move.seat in state.gone:
            raise _error_about(state, move.seat, "has_left")
    return _HANDLERS[type(move)](state, move)


def _error_about(state: State, seat: int, code: str) -> RuleError:
    return RuleError(code, name=state.seats[seat].name or f"#{seat + 1}", seat=seat)


def _require_phase(state: State, *phases: Phase) -> None:
    if state.phase not in phases:
        raise RuleError(f"expected_{state.phase}")


def _require_turn(state: State, move: Move, *phases: Phase) -> None:
    _require_phase(state, *phases)
    if move.seat not in state.acting:
        raise _error_about(state, min(state.acting), "not_your_turn")


def _square(move: moves.Pick | moves.Guess) -> Square:
    if not move.square.on_board:
        raise RuleError("off_board")
    return move.square


def _cue_text(move: moves.Cue | moves.Spell) -> str | None:
    if move.text is not None and len(move.text) > CUE_LIMIT:
        raise RuleError("cue_too_long", limit=CUE_LIMIT)
    return move.text


def _required_text(move: moves.Cue | moves.Spell) -> str:
    if not (text := _cue_text(move)):
        raise RuleError("no_text")
    return text


def _pick(state: State, move: moves.Pick) -> State:
    if not state.prepares(move.seat):
        _require_turn(state, move, Phase.PICK)
        state = state.with_round(phase=Phase.FIRST_CUE)
    square, card = _square(move), state.hands[move.seat].card
    if card is not None and square not in card:
        raise RuleError("not_on_card", square=square.name)
    return state.with_hand(move.seat, target=square, cue=None)


def _cue(state: State, move: moves.Cue) -> State:
    if not state.prepares(move.seat):
        _require_turn(state, move, *CUE_PHASES)
        return cue_given(state, _cue_text(move))
    if state.hands[move.seat].target is None:
        raise RuleError("expected_pick")
    return state.with_hand(move.seat, cue=_required_text(move))


def _guess(state: State, move: moves.Guess) -> State:
    _require_turn(state, move, *GUESS_PHASES)
    square, now = _square(move), state.round
    if square in taken_squares(state.rules, now.pawns, move.seat):
        raise RuleError("taken", square=square.name)
    pawn = PlacedPawn(move.seat, square, len(now.cues), state.seats[move.seat])
    if state.rules.at_once:
        return has_guessed(state.with_round(hidden=(*now.hidden, pawn)), move.seat)
    return has_guessed(state.with_round(pawns=(*now.pawns, pawn)), move.seat)


def _double(state: State, move: Move) -> State:
    if not state.rules.has_doubles:
        raise RuleError("no_doubles")
    _require_turn(state, move, *GUESS_PHASES)
    if not state.has_double(move.seat):
        raise _error_about(state, move.seat, "double_spent")
    return state.with_round(doubled=state.round.doubled | {move.seat})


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
    if move.seat != state.giver:
        raise _error_about(state, state.giver, "not_your_turn")
    cues = state.round.cues
    if None not in cues:
        raise RuleError("nothing_to_spell")
    spoken = cues.index(None)
    cues = (*cues[:spoken], _required_text(move), *cues[spoken + 1 :])
    state = state.with_round(cues=cues)
    if state.phase is not Phase.SCORED:
        return state
    return state._replace(history=(*state.history[:-1], state.history[-1]._replace(cues=cues)))


def _last_lap(state: State, _move: Move) -> State:
    return dealt(state._replace(laps=state.round.lap + 1))


def _end(state: State, _move: Move) -> State:
    return game_over(state)


_HANDLERS: dict[type[Move], Callable[[State, Any], State]] = {
    moves.Pick: _pick,
    moves.Cue: _cue,
    moves.Guess: _guess,
    moves.Double: _double,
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
    moves.End: _end,
}
