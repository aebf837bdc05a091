"""Whether somebody's phone is in the game just now."""

from collections.abc import Container, Iterable
from enum import IntEnum
from time import monotonic

NAP_SECONDS = 180.0  # phones lock themselves between turns, and drop their connection


class Presence(IntEnum):
    """A team counts as the highest of its members."""

    NO_PHONE = 0
    AWAY = 1
    NAPPING = 2
    HERE = 3


class Attendance:
    """Which phones are connected, and since when the others are not. Phones go by their keys."""

    def __init__(self) -> None:
        self._here: frozenset[str] = frozenset()
        self._left_at: dict[str, float] = {}

    def follow(self, connected: Iterable[str], guests: Container[str]) -> bool:
        """True if a guest has begun a nap."""
        before, self._here = self._here, frozenset(connected)
        left = self._left_at | dict.fromkeys(before - self._here, monotonic())
        self._left_at = {key: at for key, at in left.items() if key in guests}
        return any(key in guests for key in before - self._here)

    def has_been_here(self, key: str | None) -> bool:
        """Since phones were switched on."""
        return key in self._here or key in self._left_at

    def of(self, key: str | None) -> Presence:
        if key is None:
            return Presence.NO_PHONE
        if key in self._here:
            return Presence.HERE
        napping = key in self._left_at and monotonic() - self._left_at[key] < NAP_SECONDS
        return Presence.NAPPING if napping else Presence.AWAY
