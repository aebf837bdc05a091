"""Gives phones their seats: at once where nothing is at stake, and otherwise by asking the host."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.errors import Refusal
from game.phones.lobby.requests import SeatRequest, Wish
from game.phones.lobby.roster import Roster
from game.phones.lobby.wishes import Wishes
from game.phones.messages import from_phone
from game.phones.net import limits
from game.session.commands import STALE, Reply
from game.session.session import Session
from game.session.who_is_who import seated


class Seating:
    """`tell` gives a phone a late refusal, and `settled` hears of a request that is granted."""

    def __init__(
        self,
        session: Session,
        roster: Roster,
        tell: Callable[[str, Refusal], None],
        settled: Callable[[SeatRequest], None],
    ) -> None:
        self.requests: dict[str, SeatRequest] = {}  # by phone id, until seated or refused
        self._allowed: deque[tuple[SeatRequest, Reply]] = deque()
        self._session, self._roster, self._tell, self._settled = session, roster, tell, settled
        self._wishes = Wishes(session, roster)

    @property
    def undecided(self) -> tuple[SeatRequest, ...]:
        allowed = [request for request, _ in self._allowed]
        return tuple(request for request in self.requests.values() if request not in allowed)

    def receive(self, phone_id: str, message: from_phone.SeatMessage) -> None:
        if isinstance(message, from_phone.Withdraw):
            # It may come long after the host has said yes, and then the guest keeps the seat.
            self.requests.pop(phone_id, None)
        elif isinstance(message, from_phone.Leave):
            self._roster.forget(phone_id)
        elif request := self._wishes.request_in(phone_id, message):
            if obstacle := request.obstacle(self._session, self._roster):
                raise obstacle
            if self._wishes.needs_the_host(request):
                self._ask(request)
            else:
                self._grant_unasked(request)

    def allow(self, request_id: int, reply: Reply) -> None:
        request = next((one for one in self.undecided if one.id == request_id), None)
        if request is None:
            reply(Refusal(STALE))
            return
        # One at a time, since each is granted for the table as the one before has left it.
        self._allowed.append((request, reply))
        if len(self._allowed) == 1:
            self._grant(request)

    def deny(self, request_id: int) -> None:
        for request in (one for one in self.undecided if one.id == request_id):
            self._refuse(request, Refusal("phone.problem.denied"))

    def drop_impossible(self) -> None:
        for request in self.undecided:
            if obstacle := request.obstacle(self._session, self._roster):
                self._refuse(request, obstacle)

    def _ask(self, request: SeatRequest) -> None:
        if request.phone_id not in self.requests and len(self.requests) >= limits.SEAT_REQUESTS:
            raise Refusal("phone.problem.too_many_requests")
        if self.requests.get(request.phone_id) != request:
            self.requests[request.phone_id] = request

    def _grant_unasked(self, request: SeatRequest) -> None:
        """This happens only in the lobby, where a change of seats takes effect at once."""
        replies: list[Refusal | None] = []
        request.grant(self._session, request.guest, replies.append)
        if refusal := replies[0]:
            raise refusal
        self.requests.pop(request.phone_id, None)
        self._roster.bind(request.phone_id, request.guest.id)

    def _grant(self, request: SeatRequest) -> None:
        session, guest = self._session, request.guest
        if request.wish is not Wish.SAME_PERSON and session.game and seated(session, guest.id):
            guest = replace(session.register.stranger(guest.name), pawn=guest.pawn)
        try:
            if obstacle := request.obstacle(session, self._roster):
                raise obstacle
            request.grant(session, guest, partial(self._finish, guest.id))
        except Refusal as refusal:
            self._finish(guest.id, refusal)

    def _finish(self, person_id: str, refusal: Refusal | None) -> None:
        request, reply = self._allowed.popleft()
        if refusal:
            self._refuse(request, refusal)
        else:
            if request.wish is Wish.CARD:
                self._roster.make_the_card(request.phone_id)
            else:
                self._roster.bind(request.phone_id, person_id)
            self.requests.pop(request.phone_id, None)
            self._settled(request)
        reply(refusal)
        if self._allowed:
            self._grant(self._allowed[0][0])

    def _refuse(self, request: SeatRequest, refusal: Refusal) -> None:
        self.requests.pop(request.phone_id, None)
        self._tell(request.phone_id, refusal)
