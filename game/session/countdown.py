"""The clock of one turn. The engine has none: running out is a move."""

from math import ceil

_HURRY_SECONDS = 5
NEXT_ROUND_SECONDS = 8


class Countdown:
    def __init__(self) -> None:
        self.seconds_left: int | None = None  # None while nothing is timed
        self._allowed, self._used = 0, 0.0

    @property
    def is_short(self) -> bool:
        return self.seconds_left is not None and self.seconds_left <= _HURRY_SECONDS

    def count(self, allowed: int, seconds: float) -> bool:
        """Counts `seconds` off, and returns whether the time is up. 0 allowed is no limit."""
        self._allowed, self._used = allowed, self._used + seconds if allowed == self._allowed else 0
        self.seconds_left = max(0, ceil(allowed - self._used)) if allowed else None
        return self.seconds_left == 0
