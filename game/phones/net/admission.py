"""Who is let in: a phone with a guest's token, or with the room code."""

from game.phones.net import limits, tokens
from game.phones.net.limits import Allowance, Allowances

_MOST_FRESH_KEYS = 256


class TurnedAway(Exception):
    """Ends a connection. The page has a sentence for each `reason`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Admission:
    """Lives on the server's thread, except that the main thread replaces the sets of keys."""

    def __init__(self, room_code: str, known_keys: frozenset[str]) -> None:
        self.guest_keys = known_keys  # these need no code
        self.known_keys = known_keys  # these keep their token, and so their person
        self._room_code = room_code
        # A phone that drops just after joining must keep its token until the join is handled.
        self._fresh_keys: dict[str, None] = {}
        self._wrong_codes = Allowances(limits.WRONG_CODES)
        self._wrong_codes_in_all = Allowance(limits.WRONG_CODES_IN_ALL)

    def admit(self, address: str, room: str, token: str | None) -> str:
        """The token that this phone goes by from now on. Raises TurnedAway."""
        if token is not None:
            key = tokens.token_key(token)
            if key in self.guest_keys or key in self._fresh_keys:
                return token
        tries = (self._wrong_codes.of(address), self._wrong_codes_in_all)
        # The right code is refused too, or the limit would slow no guesser down.
        if not all(allowance.has() for allowance in tries):
            raise TurnedAway("too_many_tries")
        if not tokens.is_same_code(room, self._room_code):
            for allowance in tries:
                allowance.spend()
            raise TurnedAway("wrong_code")
        if token is not None and tokens.token_key(token) in self.known_keys:
            return token
        token = tokens.new_token()
        self._fresh_keys[tokens.token_key(token)] = None
        if len(self._fresh_keys) > _MOST_FRESH_KEYS:
            self.forget(next(iter(self._fresh_keys)))
        return token

    def forget(self, key: str) -> None:
        self._fresh_keys.pop(key, None)
