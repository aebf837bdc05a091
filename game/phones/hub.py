"""Phone play while it is on: takes the phones' messages to the session, and tells them of it."""

import socket
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.errors import RuleError
from game.engine.moves import TURN_MOVES, ColourHelp, Join, Takeover
from game.engine.setup import Player
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES
from game.phones import screens
from game.phones.lobby import joining, room_file
from game.phones.lobby.requests import Requests, SeatRequest, open_seats
from game.phones.lobby.room_file import PhoneRoom
from game.phones.lobby.roster import Roster
from game.phones.net import limits, protocol, tokens
from game.phones.net.admission import Admission
from game.phones.net.link import Link
from game.phones.net.protocol import PHONE_MOVES, Message
from game.phones.net.server import Server
from game.phones.presence import Attendance, Presence
from game.session.game_session import Reply, TrustedSession
from game.session.holds import Hold
from game.session.refusal import STALE, Refusal
from game.system.worker import Worker

MESSAGES_A_PUMP = 24
_PATIENCE_SECONDS = 2.0


class PhoneHub:
    """Use from the main thread."""

    def __init__(
        self,
        session: TrustedSession,
        room: PhoneRoom,
        listener: socket.socket,
        wake: Callable[[], None],
    ) -> None:
        self.short_address = f"{room.address}:{room.port}"
        self.join_url = f"http://{self.short_address}/{room.code}"
        self._session, self._wake = session, wake
        self._roster, self._requests = Roster(session, room), Requests()
        self._attendance = Attendance()
        self._links: dict[str, Link] = {}
        self._epoch = tokens.new_epoch()  # keeps a stamp from repeating after a restart
        self._considered: tuple[int, str, Square | None] | None = None  # the turn, and by whom
        self._waiting: Counter[str] = Counter()  # moves, by key
        self._last_played: dict[str, tuple[int, str]] = {}  # id and stamp, by key
        self._letters: list[tuple[Link, str]] = []
        self._told: dict[Link, str] = {}
        self._clock: int | None = None
        self._language, self._outdated = "", True
        self._on_tv: object = None
        self._worker, self._remembered = Worker(), room._replace(code="")
        self._server = Server(listener, Admission(room.code, frozenset(room.guests)), wake)
        self._follow()
        session.listeners.append(self._follow)

    @property
    def room(self) -> PhoneRoom:
        return self._roster.room

    @property
    def guests(self) -> dict[str, bool]:
        """For each person who has a phone, whether it is connected now."""
        people = {player.id for player in self._roster.people}
        return {one: key in self._links for key, one in self.room.guests.items() if one in people}

    @property
    def requests(self) -> tuple[SeatRequest, ...]:
        return tuple(self._requests.by_key.values())

    @property
    def ghost(self) -> Square | None:
        """The square that the present guesser is considering."""
        turn, key, square = self._considered or (None, "", None)
        return square if turn == self._session.turn and key in self._links else None

    def presence(self, player: Player) -> Presence:
        people = getattr(player, "people", (player,))
        return max(self._attendance.of(self._roster.key_of(one.id)) for one in people)

    def close(self, *, switched_off: bool) -> None:
        self._session.listeners.remove(self._follow)
        self._remember(self.room._replace(switched_off=switched_off))
        self._server.stop()
        self._worker.flush(_PATIENCE_SECONDS)

    def lock(self, locked: bool) -> None:
        self._roster.room = self.room._replace(locked=locked)
        self._follow()

    def remove(self, person: str) -> None:
        """Forget a guest's token. Their seat stays, for the TV to play."""
        if key := self._roster.key_of(person):
            self._roster.forget(key)
            self._follow()
            self._server.dismiss(key)

    def allow(self, request_id: int, reply: Reply) -> None:
        """Either way the request is gone."""
        request = self._requests.take(request_id)
        if request is None:
            reply(Refusal(STALE))
            return
        players, seat = self._session.view.players, request.seat
        done = partial(self._seat, request, len(players) if seat is None else seat, reply)
        if seat is None:
            self._session.submit(Join(len(players), Player(request.name, request.pawn)), None, done)
        elif players[seat].computer or players[seat].name != request.name:
            self._session.submit(Takeover(seat, Player(request.name)), None, done)
        else:
            done(None)

    def deny(self, request_id: int) -> None:
        if request := self._requests.take(request_id):
            self._tell(request.key, Refusal("phone.problem.denied"))
            self._follow()

    def pump(self) -> bool:
        """Take what phones sent, and tell them what is new. True if the TV should show it."""
        if (
            self._server.links is not self._links
            or self._language != self._session.settings.language
        ):
            self._links, self._language = self._server.links, self._session.settings.language
            self._follow()
        for _ in range(MESSAGES_A_PUMP):
            if self._server.has_messages:
                self._receive(*self._server.take_message())
        self._send_clock()
        if self._outdated:
            self._outdated = False
            self._send_screens()
        if self._letters:
            self._server.send(self._letters)
            self._letters = []
        before, self._on_tv = self._on_tv, (self.guests, self.ghost, self.requests)
        # Scenes read the ghost and the guests at the start of a frame, so they need one more.
        if before != self._on_tv or self._server.has_messages:
            self._wake()
        return before != self._on_tv

    def _seat(self, request: SeatRequest, seat: int, reply: Reply, refusal: Refusal | None) -> None:
        if refusal:
            self._tell(request.key, refusal)
        else:
            person = self._session.view.players[seat].id
            self._roster.bind(request.key, person)
            if request.replaces:
                self._roster.forget(request.replaces)
                self._server.dismiss(request.replaces)
        self._follow()
        reply(refusal)

    def _follow(self) -> None:
        """Bring everything that depends on the session and the roster up to date."""
        self._roster.follow()
        self._attendance.follow(self._links, self.room.guests)
        self._roster.seen |= self._links.keys() & self.room.guests.keys()
        if not self._session.playing:
            self._requests.by_key.clear()
        self._server.admission.guest_keys = frozenset([*self.room.guests, *self._requests.by_key])
        self._remember(self.room)
        self._outdated = True
        self._wake()

    def _remember(self, room: PhoneRoom) -> None:
        if room != self._remembered:
            self._remembered = room
            self._worker.run(partial(room_file.remember, room), topic="room")

    def _receive(self, link: Link, message: Message) -> None:
        answer = partial(self._answer, link, message)
        try:
            if message.type == "consider":
                self._consider(link.key, message)
            elif message.type in (*PHONE_MOVES, "release"):
                self._play(link.key, message, answer)
            else:
                self._change_seating(link.key, message)
                answer(None)
        except (RuleError, Refusal) as error:
            answer(Refusal.of(error))

    def _answer(self, link: Link, message: Message, refusal: Refusal | None) -> None:
        self._letters.append((link, protocol.answer(message.id, refusal)))
        self._wake()

    def _tell(self, key: str, refusal: Refusal) -> None:
        if link := self._links.get(key):
            self._letters.append((link, protocol.answer(None, refusal)))

    def _turn_of(self, message: Message) -> int:
        """The turn that a message was meant for, or one that never was."""
        return self._session.turn if message.stamp == self._stamp else -1

    @property
    def _stamp(self) -> str:
        return f"{self._epoch}-{self._session.turn}"

    def _consider(self, key: str, message: Message) -> None:
        player, view = self._roster.player(key), self._session.playing and self._session.view
        if player and view and view.phase in GUESS_PHASES and view.seat_of(player.id) == view.turn:
            taken = any(pawn.square == message.square for pawn in view.pawns)
            self._considered = self._turn_of(message), key, None if taken else message.square

    def _change_seating(self, key: str, message: Message) -> None:
        session, roster = self._session, self._roster
        if message.type == "leave":
            if key not in self._server.admission.guest_keys:
                return
            roster.forget(key)
            self._requests.by_key.pop(key, None)
        elif self.room.locked and not roster.player(key):
            raise Refusal("phone.problem.locked")
        elif message.type == "join" and not session.playing:
            joining.join(session.lineup, roster, key, message.name, message.pawn, self._language)
        elif message.type == "claim" and not session.playing:
            joining.claim(roster, key, message.person)
        elif message.type == "ask" and session.playing and not roster.player(key):
            seats = open_seats(session.view, roster, self._links)
            self._requests.add(key, message, session.view, seats, self._language)
        else:
            raise Refusal(STALE)
        self._follow()

    def _play(self, key: str, message: Message, answer: Reply) -> None:
        session, player, sent = self._session, self._roster.player(key), (message.id, message.stamp)
        if player is None:
            raise Refusal("phone.problem.no_seat")
        if self._waiting[key] >= limits.WAITING_MOVES:
            raise Refusal("phone.problem.too_fast")
        seat = session.view.seat_of(player.id) if session.playing else None
        if message.type == ColourHelp.do and seat is None:
            session.lineup.change(player.id, replace(player, colour_help=message.on))
            answer(None)
        elif message.type == ColourHelp.do and player.colour_help == message.on:
            answer(None)
        elif seat is None:
            raise Refusal(STALE)
        elif message.type == "release":
            if self._turn_of(message) == session.turn and message.hold in session.holds:
                session.release(Hold(message.hold))
            answer(None)
        else:
            move = message.move(seat)
            turn = self._turn_of(message) if isinstance(move, TURN_MOVES) else None
            self._waiting[key] += 1
            played = partial(self._played, key, sent, answer)
            session.submit(move, turn, played, overrule=message.overrule)

    def _played(
        self, key: str, sent: tuple[int, str], answer: Reply, refusal: Refusal | None
    ) -> None:
        self._waiting -= Counter([key])
        if refusal is None:
            self._last_played[key] = sent
        # A move that is sent again because its answer was lost has been made all the same.
        answer(None if self._last_played.get(key) == sent else refusal)

    def _send_clock(self) -> None:
        seconds = self._session.countdown.seconds_left
        for link in self._links.values():
            if seconds != (self._clock if link in self._told else None):
                self._letters.append((link, protocol.encode("clock", seconds=seconds)))
        self._clock = seconds

    def _send_screens(self) -> None:
        seats: list[int] = []
        if self._session.playing:
            view = self._session.view
            seats = list(open_seats(view, self._roster, self._links))
            for lapsed in self._requests.take_all_but(seats, latecomers=not view.why_nobody_joins):
                why = view.why_nobody_joins if lapsed.seat is None else None
                self._tell(
                    lapsed.key, Refusal(f"error.{why}" if why else "phone.problem.seat_taken")
                )
        shown = screens.Screens(self._session, self._roster, self._links, seats, self._stamp)
        told = {
            link: protocol.encode(
                "state", language=self._language, **shown.of(key, self._requests.by_key.get(key))
            )
            for key, link in self._links.items()
        }
        # States go before answers, so that a phone never offers a move that it has just made.
        news = [(link, text) for link, text in told.items() if self._told.get(link) != text]
        self._letters[:0], self._told = news, told
