"""A turn's clock, and the holds that stop it. The engine has neither: running out is a move."""

from enum import StrEnum
from math import ceil

_HURRY_SECONDS = 5
NEXT_ROUND_SECONDS = 8


class Hold(StrEnum):
    """Why the timer and the computers wait. When several apply, players are told of the first."""

    PAUSE = "pause"
    REVEAL = "reveal"
    TIE = "tie"  # an extra round is being announced
    SPELLING = "spelling"  # a computer needs a cue that was only said aloud
    DIALOG = "dialog"  # somebody at the TV is typing, peeking or answering a question
    REFEREE = "referee"  # a giver is reading an objection on their phone
    NEXT_ROUND = "next_round"  # somebody has stopped the count to the next round


OF_ONE_TURN = frozenset({Hold.REVEAL, Hold.TIE, Hold.SPELLING, Hold.REFEREE, Hold.NEXT_ROUND})
STOP_PEOPLE = frozenset({Hold.PAUSE, Hold.REVEAL})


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
