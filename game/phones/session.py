"""One spell of phone play, from switching it on to switching it off. Main thread only."""

import socket
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from time import monotonic

from game.engine.errors import RuleError
from game.engine.moves import Do, Move
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES, Phase
from game.phones import protocol, screens
from game.phones.lobby import joining
from game.phones.lobby.requests import Requests, grant, open_seats
from game.phones.lobby.room_file import PhoneRoom, Scribe
from game.phones.lobby.roster import Roster
from game.phones.net import limits
from game.phones.net.admission import Admission
from game.phones.net.link import Link
from game.phones.net.server import Server
from game.phones.protocol import TURN_MOVES, Json, Message, Refusal
from game.phones.turns import Stamp, play_turn
from game.session.party import Party

MESSAGES_A_PUMP = 24
# The TV learns that a round is scored only after the move, and needs time to say `revealing`.
REVEAL_GRACE_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class TvState:
    """What the TV tells the phones' side on every pump."""

    language: str
    referee_on: bool
    paused: bool
    revealing: bool
    seconds_left: int | None


class Session:
    def __init__(
        self,
        party: Party,
        room: PhoneRoom,
        listener: socket.socket,
        tv: TvState,
        wake: Callable[[], None],
    ) -> None:
        self.roster = Roster(party, room.guests, room.game)
        self.room = replace(room, guests=self.roster.guests, game=self.roster.last_game)
        self.requests = Requests()
        self.links: dict[str, Link] = {}
        self.ghost: Square | None = None
        self._party = party
        self._tv = tv
        self._wake = wake
        self._stamp = Stamp()
        self._stamp.follow(party.table)
        self._moves: deque[tuple[Link, Message]] = deque()
        self._waiting: Counter[str] = Counter()  # moves, by key
        self._last_played: dict[str, tuple[int, str]] = {}  # id and stamp, by pawn
        self._letters: list[tuple[Link, str]] = []
        self._told: dict[Link, str] = {}
        self._hold_result_until: float | None = None
        self._outdated = True
        self._party_changed = False
        self._on_tv = self._shown_on_tv()
        self._scribe = Scribe()
        self._scribe.keep(self.room)
        self._server = Server(listener, Admission(room.code, self._guest_keys()), wake)
        party.listeners.append(self._follow_party)
        party.pawn_listeners.append(self.roster.change_pawns)

    def close(self, *, switched_off: bool) -> None:
        if switched_off:
            self._scribe.keep(replace(self.room, switched_off=True))
        self._party.listeners.remove(self._follow_party)
        self._party.pawn_listeners.remove(self.roster.change_pawns)
        self._server.stop()
        self._scribe.close()

    # What the host does

    def lock(self, locked: bool) -> None:
        self.roster.locked = locked
        self._touch()

    def remove(self, pawn: str) -> None:
        if key := self.roster.key_at(pawn):
            self.roster.forget(key)
            self._touch()
            self._server.dismiss(key)

    def allow(self, request_id: int) -> None:
        request, table = self.requests.take(request_id), self._party.table
        if request is None or table is None:
            raise RuleError("stale")
        replaced = None if request.seat is None else self.roster.key_at(request.pawn)
        try:
            grant(request, table, self.roster)
        except RuleError as error:
            self._tell(request.key, Refusal.of(error))
            raise
        finally:
            self._touch()
        if replaced:
            self._server.dismiss(replaced)

    def deny(self, request_id: int) -> None:
        if request := self.requests.take(request_id):
            self._tell(request.key, Refusal("phone.problem.denied"))
            self._touch()

    # The pump

    def pump(self, tv: TvState, take_moves: bool) -> bool:
        self._party_changed = False
        self._follow_tv(tv)
        self._follow_links()
        for _ in range(MESSAGES_A_PUMP):
            if not self._server.has_messages:
                break
            self._receive(*self._server.take_message())
        if take_moves:
            self._play_one_move()
        changed = self._party_changed
        if self._outdated:
            self._outdated = False
            self._update_phones()
        if self._letters:
            self._server.send(self._letters)
            self._letters = []
        before, self._on_tv = self._on_tv, self._shown_on_tv()
        # Scenes read the ghost and the guests at the start of a frame, so they need one more.
        if before != self._on_tv or self._server.has_messages or (take_moves and self._moves):
            self._wake()
        return changed or before != self._on_tv

    def _shown_on_tv(self) -> object:
        guests = [(pawn, key in self.links) for key, pawn in self.roster.pawns.items()]
        return guests, self.ghost, tuple(self.requests.by_key.values())

    def _follow_tv(self, tv: TvState) -> None:
        holding = self._hold_result_until
        if holding is not None and (tv.revealing or monotonic() >= holding):
            self._hold_result_until, self._outdated = None, True
        if tv == self._tv:
            return
        if tv.seconds_left != self._tv.seconds_left:
            clock = protocol.encode("clock", seconds=tv.seconds_left)
            self._letters += [(link, clock) for link in self.links.values()]
        self._tv, self._outdated = tv, True

    def _follow_links(self) -> None:
        links = self._server.links
        if links is self.links:
            return
        if self._tv.seconds_left is not None:
            clock = protocol.encode("clock", seconds=self._tv.seconds_left)
            self._letters += [(link, clock) for link in links.values() if link not in self._told]
        self.links, self._outdated = links, True
        self.roster.seen |= links.keys() & self.roster.pawns.keys()
        self._drop_orphaned_ghost()

    def _follow_party(self) -> None:
        table = self._party.table
        if self._stamp.follow(table):
            self.ghost = self._hold_result_until = None
            if table and table.view().phase is Phase.SCORED:
                self._hold_result_until = monotonic() + REVEAL_GRACE_SECONDS
                self._server.wake_in(REVEAL_GRACE_SECONDS + 0.02)
        if table is None:
            self.requests.by_key.clear()
        self._party_changed = True
        self._touch()

    def _touch(self) -> None:
        """Bring everything that depends on the roster up to date."""
        self.roster.follow()
        self.roster.seen |= self.links.keys() & self.roster.pawns.keys()
        self._drop_orphaned_ghost()
        self._server.admission.guest_keys = self._guest_keys()
        room = replace(self.room, guests=self.roster.guests, game=self.roster.last_game)
        if room != self.room:
            self.room = room
            self._scribe.keep(room)
        if not self._outdated:
            self._outdated = True
            self._wake()

    def _guest_keys(self) -> frozenset[str]:
        return self.roster.awaited_keys.union(self.roster.pawns, self.requests.by_key)

    def _drop_orphaned_ghost(self) -> None:
        if self.ghost and not any(map(self._is_guessing, self.links)):
            self.ghost = None

    def _is_guessing(self, key: str) -> bool:
        view = self._party.table.view() if self._party.table else None
        return bool(view and view.phase in GUESS_PHASES and view.turn == self.roster.seat_of(key))

    # What phones send

    def _receive(self, link: Link, message: Message) -> None:
        if message.type == "consider":
            self._consider(link.key, message)
        elif message.type not in (*TURN_MOVES, "colour_help"):
            self._answer(link, message, self._change_seating)
        elif link.key not in self.roster.pawns:
            self._reply(link, message, Refusal("phone.problem.no_seat"))
        elif self._waiting[link.key] >= limits.WAITING_MOVES:
            self._reply(link, message, Refusal("phone.problem.too_fast"))
        else:
            self._waiting[link.key] += 1
            self._moves.append((link, message))

    def _play_one_move(self) -> None:
        if self._moves:
            link, message = self._moves.popleft()
            self._waiting -= Counter([link.key])
            self._answer(link, message, self._play)

    def _answer(self, link: Link, message: Message, act: Callable[[str, Message], None]) -> None:
        try:
            act(link.key, message)
        except RuleError as error:
            self._reply(link, message, Refusal.of(error))
        except Refusal as refusal:
            self._reply(link, message, refusal)
        else:
            self._reply(link, message, None)

    def _reply(self, link: Link, message: Message, refusal: Refusal | None) -> None:
        self._letters.append((link, protocol.answer(message.id, refusal)))

    def _tell(self, key: str, refusal: Refusal) -> None:
        if link := self.links.get(key):
            self._letters.append((link, protocol.answer(None, refusal)))

    def _consider(self, key: str, message: Message) -> None:
        table = self._party.table
        if table and message.stamp == self._stamp.text and self._is_guessing(key):
            taken = any(pawn.square == message.square for pawn in table.view().pawns)
            self.ghost = None if taken else message.square
            self._drop_orphaned_ghost()

    def _change_seating(self, key: str, message: Message) -> None:
        table, seated = self._party.table, key in self.roster.pawns
        if message.type == "leave":
            if key not in self._guest_keys():
                return
            self.roster.forget(key)
            self.requests.by_key.pop(key, None)
        elif self.roster.locked and not seated:
            raise Refusal("phone.problem.locked")
        elif message.type == "join" and table is None:
            joining.join(
                self._party, self.roster, key, message.name, message.pawn, self._tv.language
            )
        elif message.type == "claim" and table is None:
            joining.claim(self.roster, key, message.pawn)
        elif message.type == "ask" and table and not seated:
            seats = open_seats(table.view(), self.roster, self.links)
            self.requests.add(key, message, table.view(), seats, self._tv.language)
        else:
            raise RuleError("stale")
        self._touch()

    def _play(self, key: str, message: Message) -> None:
        table, seat = self._party.table, self.roster.seat_of(key)
        if seat is None:
            raise Refusal("phone.problem.no_seat")
        if message.type == "colour_help":
            self._switch_colour_help(seat, message.on)
            return
        pawn, sent = self.roster.pawns[key], (message.id, message.stamp)
        if self._last_played.get(pawn) == sent:
            return  # sent again because the answer was lost
        if table is None or message.stamp != self._stamp.text:
            raise RuleError("stale")
        if self._tv.paused:
            raise Refusal("phone.problem.paused")
        if message.type == "next" and self._revealing:
            raise Refusal("phone.problem.revealing")
        play_turn(table, seat, message, self._tv.language if self._tv.referee_on else None)
        self._last_played[pawn] = sent

    def _switch_colour_help(self, seat: int, on: bool) -> None:
        table = self._party.table
        if table is None:
            self._party.change(seat, replace(self._party.lineup[seat], colour_help=on))
        elif table.view().players[seat].colour_help != on:
            table.play(Move(seat, Do.COLOUR_HELP, on=on))

    # What phones are told

    @property
    def _revealing(self) -> bool:
        return self._tv.revealing or self._hold_result_until is not None

    def _update_phones(self) -> None:
        shared = self._shared_parts()
        told = {
            link: protocol.encode("state", language=self._tv.language, **self._screen(key, shared))
            for key, link in self.links.items()
        }
        # States go before answers, so that a phone never offers a move that it has just made.
        news = [(link, text) for link, text in told.items() if self._told.get(link) != text]
        self._letters[:0], self._told = news, told

    def _shared_parts(self) -> Json:
        if self._party.table is None:
            return {"lineup": screens.lineup(self._party, self.roster, self.links)}
        view = self._party.table.view()
        seats = open_seats(view, self.roster, self.links)
        for lapsed in self.requests.take_all_but(seats, latecomers=not view.why_nobody_joins):
            why = view.why_nobody_joins if lapsed.seat is None else None
            self._tell(lapsed.key, Refusal(f"error.{why}" if why else "phone.problem.seat_taken"))
        return {
            "game": screens.game(view, revealing=self._revealing),
            "offer": screens.seats_on_offer(view, seats),
        }

    def _screen(self, key: str, shared: Json) -> Json:
        table, seat = self._party.table, self.roster.seat_of(key)
        if seat is None:
            if request := self.requests.by_key.get(key):
                return {"screen": "asked", "request": screens.request(request)}
            if self.roster.locked:
                return {"screen": "locked"}
            if table:
                return {"screen": "ask", "offer": shared["offer"]}
            return {"screen": "join", "awaited": key in self.roster.awaited_keys, **shared}
        if table is None:
            colour_help = self._party.lineup[seat].colour_help
            return {"screen": "lobby", "seat": seat, "colour_help": colour_help, **shared}
        view = table.view(seat)
        return {
            "screen": "play",
            "seat": seat,
            "colour_help": view.players[seat].colour_help,
            "stamp": self._stamp.text,
            "paused": self._tv.paused,
            "game": shared["game"],
            "secret": screens.secret(view),
        }
