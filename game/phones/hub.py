"""Phone play while it is on: hands each message to its part, and tells the phones what is new."""

import socket
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.errors import Refusal
from game.engine.seats import Seat
from game.engine.squares import Square
from game.phones import presence
from game.phones.choices import Choices
from game.phones.hosting import HostsPhone
from game.phones.lobby import room_file
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.room_file import PhoneRoom
from game.phones.lobby.roster import Roster
from game.phones.lobby.seating import Seating
from game.phones.messages import from_phone
from game.phones.messages.base import Text
from game.phones.messages.to_phone import Clock, Count, State
from game.phones.net.admission import Admission
from game.phones.net.link import Link
from game.phones.net.server import Server
from game.phones.news import PhoneNews
from game.phones.outbox import Outbox
from game.phones.picture_ideas import PictureIdeas
from game.phones.play_screen import PlayScreens
from game.phones.playing import PhoneMoves
from game.phones.presence import Presence
from game.phones.screens import Screens
from game.session.commands import Reply
from game.session.session import Session
from game.system.worker import Worker

MESSAGES_A_PUMP = 32  # one from each of thirty phones
_PATIENCE_SECONDS = 2.0


class PhoneHub:
    """Use from the main thread."""

    def __init__(
        self,
        session: Session,
        room: PhoneRoom,
        listener: socket.socket,
        wake: Callable[[], None],
    ) -> None:
        self.short_address = f"{room.address}:{room.port}"
        self.join_url = f"http://{self.short_address}/{room.code}"
        self._session, self._wake = session, wake
        self._roster, self._outbox = Roster(session, room), Outbox()
        self._seating = Seating(session, self._roster, self._refuse_late, self._seated)
        self.host = HostsPhone(session, self._roster, self._seating, self._follow)
        self._moves = PhoneMoves(session, self._roster)
        self._choices = Choices(session, self._roster)
        self._ideas = PictureIdeas(wake)
        self._news = PhoneNews(session, self._roster, self._outbox)
        self._links: dict[str, Link] = {}
        self._round: int | None = None
        self._clocks: tuple[Clock | Count, ...] = ()
        self._language, self._outdated = "", True
        self._heard = False  # from any phone, since the last letters were sent
        self._guests: dict[str, Presence] = {}
        self._on_tv: object = None
        self._worker, self._remembered = Worker(), replace(room, code="")
        self._server = Server(listener, Admission(room.code, frozenset(room.guests)), wake)
        self._follow()
        session.listeners.append(self._follow)
        session.files.saves.writer.on_tried = wake

    @property
    def room(self) -> PhoneRoom:
        return self._roster.room

    @property
    def reached(self) -> bool:
        """Whether any phone has got through to the server."""
        return self._server.reached

    @property
    def guests(self) -> dict[str, Presence]:
        """The state of each person's phone, by the person's id."""
        phones = {person: self._roster.presence_of(person) for person in self._roster.people}
        return {person: phone for person, phone in phones.items() if phone}

    @property
    def requests(self) -> tuple[SeatRequest, ...]:
        return self._seating.undecided

    @property
    def ghost(self) -> Square | None:
        """The square that the present guesser is considering."""
        return self._choices.ghost

    @property
    def has_card_phone(self) -> bool:
        """Whether a phone is the table's card, awake or not."""
        return self._roster.card_phone is not None

    @property
    def card_presence(self) -> Presence:
        return self._roster.attendance.of(self._roster.card_phone)

    def presence(self, seat: Seat) -> Presence:
        return self._roster.presence(seat)

    def close(self, *, switched_off: bool) -> None:
        self._session.listeners.remove(self._follow)
        self._session.files.saves.writer.on_tried = lambda: None
        self._roster.attendance.follow((), ())
        self._moves.follow()
        self._remember(replace(self.room, switched_off=switched_off))
        self._server.stop("switched_off" if switched_off else None)
        self._worker.flush(_PATIENCE_SECONDS)
        self._worker.let_thread_go()

    def lock(self, locked: bool) -> None:
        self._roster.room = replace(self.room, locked=locked)
        self._follow()

    def remove(self, person: str) -> None:
        """Forget a guest's token. Their seat stays, for the TV to play."""
        self._session.new_phones_need_approval = True
        self._dismiss(self._roster.phone_of(person))

    def remove_card_phone(self) -> None:
        self._dismiss(self._roster.card_phone)

    def allow(self, request_id: int, reply: Reply) -> None:
        """Either way the request is gone."""
        self._seating.allow(request_id, reply)

    def deny(self, request_id: int) -> None:
        self._seating.deny(request_id)

    def pump(self) -> bool:
        """Take what phones sent, and tell them what is new. True if the TV should show it."""
        links, language = self._server.links, self._session.settings.language
        if links is not self._links or language != self._language:
            for phone_id, link in links.items():
                if link is not self._links.get(phone_id):
                    self._choices.forget(phone_id)
            self._links, self._language = links, language
            self._follow()
        self._outdated |= self._ideas.deliver()
        saves = self._session.files.saves
        if not saves.busy:
            self.host.follow()  # first, so that a woken phone never hears that it has no seat
        if saves.busy:  # no phone hears of a move before it is on disk; the write's end wakes us
            return False
        self._moves.follow()
        # To tell thirty phones of one move and take the next would put a frame over its budget.
        most = 0 if self._send() else MESSAGES_A_PUMP
        with saves.together():
            for _ in range(most):
                if self._server.has_messages:
                    self._receive(*self._server.take_message())
                    self._heard = True
        self._moves.follow()
        guests, before = self.guests, self._guests
        self._guests, self._outdated = guests, self._outdated or guests != before
        if not saves.busy:
            self._send()
        shown, self._on_tv = self._on_tv, (guests, self.ghost, self.requests, self.card_presence)
        # Scenes read the ghost and the guests at the start of a frame, so they need one more.
        if shown != self._on_tv or self._server.has_messages:
            self._wake()
        return shown != self._on_tv

    def _follow(self) -> None:
        """Bring everything that depends on the session and the roster up to date."""
        roster, admission = self._roster, self._server.admission
        if roster.attendance.follow(self._links, self.room.guests):
            self._server.wake_in(presence.NAP_SECONDS)
        roster.follow()
        expected = [*roster.seated_phones, *roster.awaited_phones, *self._seating.requests]
        expected += [roster.card_phone] if roster.card_phone else []
        admission.guest_phones = frozenset(expected)
        admission.known_phones = frozenset(self.room.guests)
        self._choices.follow()
        game = self._session.game
        if (round_id := game.view.round_id if game else None) != self._round:
            self._round = round_id
            self._outbox.end_round()
        self._remember(self.room)
        self._outdated = True
        self._wake()

    def _remember(self, room: PhoneRoom) -> None:
        if room != self._remembered:
            self._remembered = room
            folder = self._session.files.rooms_folder
            self._worker.run(partial(room_file.remember, folder, room), topic="room")

    def _dismiss(self, phone_id: str | None) -> None:
        if phone_id:
            self._roster.forget(phone_id)
        self._follow()
        if phone_id:
            self._server.dismiss(phone_id)

    def _seated(self, request: SeatRequest) -> None:
        self._dismiss(request.replaces if request.replaces != request.phone_id else None)

    def _refuse_late(self, phone_id: str, refusal: Refusal) -> None:
        self._follow()
        self._outbox.tell(phone_id, Text.of_refusal(refusal), lasting=True)

    def _receive(self, link: Link, message: from_phone.FromPhone) -> None:
        if isinstance(message, from_phone.Consider):
            self._choices.consider(link.phone_id, message)
        elif isinstance(message, from_phone.Draft):
            self._choices.draft(link.phone_id, message)
        elif isinstance(message, from_phone.Speak):
            self._moves.set_language(link.phone_id, message)
        elif isinstance(message, from_phone.Request):
            answer = partial(self._answer, link, message.id)
            try:
                self._handle(link.phone_id, message, answer)
            except Refusal as refusal:
                answer(refusal)

    def _handle(self, phone_id: str, request: from_phone.Request, answer: Reply) -> None:
        is_guest = phone_id in self._server.admission.guest_phones
        if isinstance(request, from_phone.Leave | from_phone.Withdraw) and not is_guest:
            answer(None)
        elif isinstance(request, from_phone.SeatMessage):
            self._seating.receive(phone_id, request)
            self._follow()
            answer(None)
        elif isinstance(request, from_phone.HostPress):
            self.host.press(phone_id, request.button, answer)
            self._outdated = True
        else:
            self._moves.receive(phone_id, request, answer)
            self._outdated = True

    def _answer(self, link: Link, message_id: int, refusal: Refusal | None) -> None:
        self._outbox.answer(link, message_id, refusal)
        self._wake()

    def _states(self) -> Iterator[tuple[Link, State]]:
        session, requests = self._session, self._seating.requests
        screens, game = Screens(session, self._roster), session.game
        play = game and PlayScreens(
            game, session.settings.language, self._moves.turn_id, self._ideas
        )
        giver = game.giver_with_the_card if game else None
        for phone_id, link in self._links.items():
            person, seat = self._roster.person(phone_id), self._roster.seat_number(phone_id)
            if play and person and seat is not None:
                yield link, play.of(seat, person)
            elif play and phone_id == self._roster.card_phone and giver is not None:
                yield link, play.of_the_card(giver)
            else:
                yield link, screens.of(phone_id, requests.get(phone_id))

    def _send(self) -> bool:
        """True if there was anything to send."""
        outbox, game = self._outbox, self._session.game
        clocks = (
            Clock(seconds=game.countdown.seconds_left if game else None),
            Count(seconds=game.next_round_count.seconds_left if game else None),
        )
        if outdated := self._outdated:
            self._seating.drop_impossible()
            self._news.follow(self._moves.authors)
            self._moves.authors.clear()
            for link, state in self._states():
                outbox.show(state, [link])
                outbox.show(self.host.panel_for(link.phone_id), [link])
            self._outdated = False
        for clock in clocks if outdated or clocks != self._clocks else ():
            outbox.show(clock, self._links.values())
        for phone_id, link in self._links.items() if outdated or self._heard else ():
            outbox.show(self._choices.of_team_mates(phone_id), [link])
        self._clocks, self._heard = clocks, False
        if letters := outbox.take(self._links):
            self._server.send(letters)
        return bool(letters)
