"""How much a client may ask of the server.

A real phone sends messages of a few hundred bytes, up to 15 a second while it drags, and holds
about six connections while its page loads.
"""

from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    burst: float
    per_second: float


MESSAGE_BYTES = 2048
MESSAGES = Rate(60, 30)  # on one connection
MESSAGES_OF_A_VISITOR = Rate(45, 2)  # who only taps a button now and then
BYTES = Rate(16_384, 8192)  # on one connection, whatever they hold
NEW_CONNECTIONS = Rate(300, 3)  # from one address
PAGE_REQUESTS = Rate(1000, 50)  # from one address
WRONG_CODES = Rate(10, 0.2)  # from one address
WRONG_CODES_IN_ALL = Rate(60, 1)

CONNECTIONS = 200  # macOS gives a process 256 files
VISITORS = 40  # phones that know the room code and have no seat
SEAT_REQUESTS = 30
UNHANDLED_MESSAGES = 120  # of one connection, waiting for the main thread
UNHANDLED_OF_GUESTS = 1200
UNHANDLED_OF_VISITORS = 120
UNSENT_MESSAGES = 200  # to a phone that has stopped reading

HELLO_SECONDS = 5.0
STRANGER_SECONDS = 30.0  # the life of a connection that is never let in
HEARTBEAT_SECONDS = 8.0
LISTEN_SECONDS = 4.0  # how long a request waits for news, on a link without a socket

_MOST_ADDRESSES = 1024


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = rate.burst
        self._counted_at = monotonic()

    def has(self, amount: float = 1) -> bool:
        now = monotonic()
        earned = (now - self._counted_at) * self._rate.per_second
        self._left, self._counted_at = min(self._rate.burst, self._left + earned), now
        return self._left >= amount

    def spend(self, amount: float = 1) -> bool:
        """False, with nothing spent, if there is not enough left."""
        if not self.has(amount):
            return False
        self._left -= amount
        return True


class Allowances:
    """An allowance for each address that was heard from lately."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        allowance = self._by_address.pop(address, None) or Allowance(self._rate)
        self._by_address[address] = allowance
        if len(self._by_address) > _MOST_ADDRESSES:
            del self._by_address[next(iter(self._by_address))]
        return allowance
