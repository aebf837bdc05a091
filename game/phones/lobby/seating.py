"""Gives phones their seats: at once where nothing is at stake, and otherwise by asking the host."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.errors import RuleError
from game.engine.moves import Join, Takeover
from game.engine.seats import Seat
from game.phones.lobby import joining, known_people
from game.phones.lobby.requests import SEAT_TAKEN, SeatRequest, Wish
from game.phones.lobby.roster import Roster
from game.phones.messages import from_phone
from game.phones.net import limits
from game.phones.presence import Presence
from game.session.refusal import STALE, Refusal, Reply
from game.session.session import Session
from game.words.i18n.locale import translate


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

    @property
    def undecided(self) -> tuple[SeatRequest, ...]:
        allowed = [request for request, _ in self._allowed]
        return tuple(request for request in self.requests.values() if request not in allowed)

    def receive(self, phone_id: str, message: from_phone.SeatMessage) -> None:
        roster = self._roster
        if isinstance(message, from_phone.Leave):
            if self.requests.pop(phone_id, None) is None:
                roster.forget(phone_id)
            return
        own, name = roster.person(phone_id), clean_text(message.name, NAME_LIMIT)
        if own and message.type == "join" and not self._session.game:
            self._join(phone_id, replace(own, name=name), message.pawn)
        elif own:
            raise Refusal(STALE)
        elif roster.room.locked:
            raise Refusal("phone.problem.locked")
        elif message.type == "claim":
            self._claim(phone_id, message.person, name, message.namesake)
        elif message.type == "team":
            self._join_team(
                phone_id, self._identify(phone_id, name, message.namesake), message.person
            )
        else:
            self._join(phone_id, self._identify(phone_id, name, message.namesake), message.pawn)

    def allow(self, request_id: int, reply: Reply) -> None:
        request = next((one for one in self.undecided if one.id == request_id), None)
        if request is None:
            reply(Refusal(STALE))
            return
        # One at a time, since each move is made for the table as the one before has left it.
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

    def _identify(self, phone_id: str, name: str, namesake: bool) -> Seat:
        """Who is meant by a typed name. Raises the question whether it is somebody else's."""
        session, roster = self._session, self._roster
        own = known_people.with_id(session, roster.room.guests.get(phone_id))
        if own and own.id not in roster.people:
            awaited = own in known_people.in_unfinished_game(session)
            if awaited or own.name.casefold() == name.casefold():
                return replace(own, name=name)
        known = None if namesake else known_people.called(session, name)
        if known and self._is_guarded(known):
            raise Refusal("phone.join.is_this_you", name=known.name, person=known.id)
        return replace(known, name=name) if known else known_people.stranger(session, name)

    def _is_guarded(self, person: Seat) -> bool:
        """Whether being this person would unseat a phone, or lead to a game's secrets."""
        session = self._session
        if session.game:
            return person.id in self._roster.people
        unfinished = known_people.in_unfinished_game(session)
        return bool(self._roster.presence(person)) or person.id in (one.id for one in unfinished)

    def _join(self, phone_id: str, guest: Seat, pawn: str) -> None:
        session = self._session
        pawns_name = translate(session.settings.language, f"pawn.{pawn}")
        guest = replace(guest, name=guest.name or pawns_name)
        if session.game:
            self._ask(SeatRequest(phone_id, Wish.LATECOMER, replace(guest, pawn=pawn)))
        else:
            self._roster.bind(phone_id, joining.seat(session.lobby, self._roster, guest, pawn).id)

    def _join_team(self, phone_id: str, guest: Seat, member: str) -> None:
        session, roster = self._session, self._roster
        if member not in roster.people:
            raise Refusal(SEAT_TAKEN)
        if not guest.name:
            raise Refusal("phone.problem.no_name")
        if session.game:
            self._ask(SeatRequest(phone_id, Wish.TEAM, guest, roster.people[member]))
        elif guest.id in roster.people:
            roster.bind(phone_id, guest.id)
        else:
            roster.bind(phone_id, session.lobby.add_to_team(member, guest).id)

    def _claim(self, phone_id: str, person: str, name: str, namesake: bool) -> None:
        session, roster = self._session, self._roster
        computers = (one for one in session.seats if one.id == person and one.computer)
        other = known_people.with_id(session, person) or next(computers, None)
        if other is None or not other.name or (other.computer and not session.game):
            raise Refusal(SEAT_TAKEN)
        phone, guest, wish = roster.presence(other), other, Wish.SAME_PERSON
        if other.computer or (session.game and name.casefold() not in ("", other.name.casefold())):
            if phone > Presence.AWAY:
                raise Refusal(SEAT_TAKEN)
            guest, wish = self._identify(phone_id, name or other.name, namesake), Wish.TAKEOVER
        if session.game or self._is_guarded(other):
            self._ask(SeatRequest(phone_id, wish, guest, other, roster.phone_of(person), phone))
        else:
            self._be(phone_id, other)

    def _be(self, phone_id: str, person: Seat) -> None:
        lineup, roster = self._session.lobby, self._roster
        if person.id not in roster.people and joining.has_room(lineup, roster):
            joining.seat(lineup, roster, person, person.pawn)
        roster.bind(phone_id, person.id)

    def _ask(self, request: SeatRequest) -> None:
        if obstacle := request.obstacle(self._session, self._roster):
            raise obstacle
        if request.phone_id not in self.requests and len(self.requests) >= limits.SEAT_REQUESTS:
            raise Refusal("phone.problem.too_many_requests")
        if self.requests.get(request.phone_id) != request:
            self.requests[request.phone_id] = request

    def _grant(self, request: SeatRequest) -> None:
        try:
            if obstacle := request.obstacle(self._session, self._roster):
                raise obstacle
            if request.wish is Wish.SAME_PERSON:
                self._be(request.phone_id, request.guest)
                self._finish(None)
            else:
                move = request.move(self._session)
                self._session.game.submit(
                    move, None, partial(self._moved, move, set(self._roster.people))
                )
        except (RuleError, Refusal) as error:
            self._finish(Refusal.of(error))

    def _moved(self, move: Join | Takeover, before: set[str], refusal: Refusal | None) -> None:
        if refusal is None:
            people = self._session.game.view.seats[move.seat].people
            newcomer = next((one for one in people if one.id not in before), people[-1])
            self._roster.bind(self._allowed[0][0].phone_id, newcomer.id)
        self._finish(refusal)

    def _finish(self, refusal: Refusal | None) -> None:
        request, reply = self._allowed.popleft()
        if refusal:
            self._refuse(request, refusal)
        else:
            self.requests.pop(request.phone_id, None)
            self._settled(request)
        reply(refusal)
        if self._allowed:
            self._grant(self._allowed[0][0])

    def _refuse(self, request: SeatRequest, refusal: Refusal) -> None:
        self.requests.pop(request.phone_id, None)
        self._tell(request.phone_id, refusal)
