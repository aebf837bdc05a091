"""The optional turn timer. The engine has no clock: running out is a move."""

from math import ceil

from game.engine.moves import Timeout
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import View

HURRY_SECONDS = 5


class Countdown:
    """Of one turn."""

    def __init__(self) -> None:
        self.seconds_left: int | None = None
        self._allowed, self._used = 0, 0.0

    def update(self, view: View, allowed: int, seconds: float) -> list[Timeout]:
        """Count `seconds` off the turn. Returns the time-outs once they are used up."""
        people = sorted(seat for seat in view.acting if not view.players[seat].computer)
        if not (allowed and people and view.phase in (*GUESS_PHASES, Phase.SECOND_CUE)):
            self.seconds_left, self._allowed = None, 0
            return []
        self._allowed, self._used = allowed, self._used + seconds if allowed == self._allowed else 0
        self.seconds_left = max(0, ceil(allowed - self._used))
        return [] if self.seconds_left else list(map(Timeout, people))
