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
    """Which phones are connected, and since when the others are not."""

    def __init__(self) -> None:
        self._here: frozenset[str] = frozenset()
        self._left_at: dict[str, float] = {}

    def follow(self, connected: Iterable[str], guests: Container[str]) -> bool:
        """True if a guest has begun a nap."""
        before, self._here = self._here, frozenset(connected)
        left = self._left_at | dict.fromkeys(before - self._here, monotonic())
        self._left_at = {phone_id: at for phone_id, at in left.items() if phone_id in guests}
        return any(phone_id in guests for phone_id in before - self._here)

    def has_been_here(self, phone_id: str | None) -> bool:
        """Since phones were switched on."""
        return phone_id in self._here or phone_id in self._left_at

    def of(self, phone_id: str | None) -> Presence:
        if phone_id is None:
            return Presence.NO_PHONE
        if phone_id in self._here:
            return Presence.HERE
        napping = phone_id in self._left_at and monotonic() - self._left_at[phone_id] < NAP_SECONDS
        return Presence.NAPPING if napping else Presence.AWAY
