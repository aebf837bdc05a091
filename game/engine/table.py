"""One running game: takes every move, keeps the history, and hands out views."""

from collections.abc import Callable
from contextlib import suppress

from game.engine.deck import Deck
from game.engine.errors import RuleError
from game.engine.moves import ColourHelp, Cue, Guess, LastLap, Move, Pick, Rename, Spell, Timeout
from game.engine.play import apply, start
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.tidying import tidy_move, tidy_setup
from game.engine.views import View, view_of

_UNDOABLE = (Pick, Cue, Guess, Timeout)
_KEPT_THROUGH_UNDO = (Rename, ColourHelp, Spell, LastLap)


class Table:
    """Use from one thread only. Listeners are called after every move and undo."""

    def __init__(self, setup: Setup) -> None:
        first = start(setup)
        self.setup = tidy_setup(setup)._replace(deck=first.deck)
        self.listeners: list[Callable[[], None]] = []
        self._moves: list[Move] = []
        self._states = [start(self.setup)]
        self._public: View | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    def view(self, seat: int | None = None) -> View:
        if seat is not None:
            return view_of(self._states[-1], seat)
        self._public = self._public or view_of(self._states[-1])
        return self._public

    def play(self, move: Move) -> None:
        """Make a move, or raise RuleError."""
        self._push(tidy_move(move, self._states[-1]))
        self._changed()

    def allows(self, move: Move) -> bool:
        try:
            apply(self._states[-1], move)
        except RuleError:
            return False
        return True

    def undoable(self) -> tuple[int, str] | None:
        """The seat and kind of the move that `undo` would take back. Its square may be secret."""
        index = self._undo_index()
        return None if index is None else (self._moves[index].seat, self._moves[index].do)

    def undo(self) -> None:
        index = self._undo_index()
        if index is None:
            raise RuleError("nothing_to_undo")
        kept = [move for move in self._moves[index:] if isinstance(move, _KEPT_THROUGH_UNDO)]
        del self._moves[index:], self._states[index + 1 :]
        for move in kept:
            with suppress(RuleError):  # a spelling goes with the cue that was taken back
                self._push(move)
        self._changed()

    def unseen_deck(self) -> Deck:
        """The deck with the drawn cards moved to the bottom, for a rematch."""
        state = self._states[-1]
        drawn = state.cards_drawn % len(state.deck)
        return state.deck[drawn:] + state.deck[:drawn]

    def _undo_index(self) -> int | None:
        for index in reversed(range(len(self._moves))):
            move, after = self._moves[index], self._states[index + 1]
            if isinstance(move, _KEPT_THROUGH_UNDO):
                continue
            if not isinstance(move, _UNDOABLE) or after.phase is Phase.SCORED:
                return None
            if after.players[move.seat].computer is None:
                return index
        return None

    def _push(self, move: Move) -> None:
        self._states.append(apply(self._states[-1], move))
        self._moves.append(move)

    def _changed(self) -> None:
        self._public = None
        for listener in tuple(self.listeners):  # a listener may remove itself
            listener()
