"""Who is let in: a phone with a guest's token, or with the room code."""

from game.phones.net import limits, tokens
from game.phones.net.limits import Allowance, Allowances

_MOST_FRESH_PHONES = 256


class TurnedAway(Exception):
    """Ends a connection. The page has a sentence for each `reason`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Admission:
    """Lives on the server's thread, except that the main thread replaces the sets of phone ids."""

    def __init__(self, room_code: str, known_phones: frozenset[str]) -> None:
        self.guest_phones = known_phones  # these need no code
        self.known_phones = known_phones  # these keep their token, and so their person
        self._room_code = room_code
        # A phone that drops just after joining must keep its token until the join is handled.
        self._fresh_phones: dict[str, None] = {}
        self._wrong_codes = Allowances(limits.WRONG_CODES)
        self._wrong_codes_in_all = Allowance(limits.WRONG_CODES_IN_ALL)

    def admit(self, address: str, room: str, token: str | None) -> str:
        """The token that this phone goes by from now on. Raises TurnedAway."""
        if token is not None:
            phone_id = tokens.phone_id_of(token)
            if phone_id in self.guest_phones or phone_id in self._fresh_phones:
                return token
        tries = (self._wrong_codes.of(address), self._wrong_codes_in_all)
        # The right code is refused too, or the limit would slow no guesser down.
        if not all(allowance.has() for allowance in tries):
            raise TurnedAway("too_many_tries")
        if not tokens.is_same_code(room, self._room_code):
            for allowance in tries:
                allowance.spend()
            raise TurnedAway("wrong_code")
        if token is not None and tokens.phone_id_of(token) in self.known_phones:
            return token
        token = tokens.new_token()
        self._fresh_phones[tokens.phone_id_of(token)] = None
        if len(self._fresh_phones) > _MOST_FRESH_PHONES:
            self.forget(next(iter(self._fresh_phones)))
        return token

    def forget(self, phone_id: str) -> None:
        self._fresh_phones.pop(phone_id, None)
