"""The optional turn timer. The engine has no clock: running out is a move."""

from collections.abc import Hashable
from math import ceil

from game.engine.moves import Do, Move
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import View

HURRY_SECONDS = 5


class Countdown:
    def __init__(self) -> None:
        self.seconds_left: int | None = None
        self._turn: Hashable = None
        self._used = 0.0

    def update(self, view: View, allowed: int, seconds: float) -> Move | None:
        """Count `seconds` off the turn. Returns the time-out once they are used up."""
        timed = allowed and view.phase in (*GUESS_PHASES, Phase.SECOND_CUE)
        if not timed or view.turn is None or view.computers_turn:
            self.stop()
            return None
        turn = (view.turn_key, allowed)
        self._used = self._used + seconds if turn == self._turn else 0
        self._turn = turn
        self.seconds_left = max(0, ceil(allowed - self._used))
        return None if self.seconds_left else Move(view.turn, Do.TIMEOUT)

    def stop(self) -> None:
        self.seconds_left = self._turn = None
