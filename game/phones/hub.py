"""The TV's one door to phone play. Use it from the main thread only."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.errors import RuleError
from game.engine.squares import Square
from game.phones.lobby import room_file
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.room_file import PhoneRoom
from game.phones.net import addresses, site, tokens
from game.phones.net.addresses import PhoneProblem
from game.phones.session import Session, TvState
from game.session.party import Party
from game.words.i18n.locale import languages, translate
from game.words.referee.judging import load_lists

__all__ = ["PhoneHub", "PhoneProblem", "SeatRequest", "warm_up"]


def warm_up() -> None:
    """Load what would otherwise hold up a frame later. Any thread may call it."""
    site.files()
    for language in languages():
        load_lists(language)


class PhoneHub:
    """`wake` is called, from any thread, when there is something to `pump`.

    Phones hear of `paused`, `revealing` and `seconds_left` at the next pump.
    """

    def __init__(
        self,
        party: Party,
        *,
        referee_on: Callable[[], bool],
        language: Callable[[], str],
        wake: Callable[[], None],
    ) -> None:
        self.addresses: tuple[str, ...] = ()
        self._party = party
        self._referee_on = referee_on
        self._language = language
        self._wake = wake
        self._paused = False
        self._revealing = False
        self._seconds_left: int | None = None
        self._session: Session | None = None
        self._earlier_rooms: list[PhoneRoom] = []  # of this run, in case the disk has failed
        self._busy_port: int | None = None

    def start(self, host: str, port: int) -> None:
        """Listen on `host`, or for "" on the likeliest home network. Raises PhoneProblem."""
        self.stop()
        self.addresses = addresses.home_addresses()
        named = addresses.named_address(host)
        candidates = (named,) if named else self.addresses
        if not candidates:
            raise PhoneProblem("no_network")
        rooms = [room for room in self._known_rooms() if room.address in candidates]
        last = next((room for room in rooms if room.asked_port == port), None)
        address = last.address if last else candidates[0]
        listener = addresses.listen(address, port, self._port_to_return_to(last))
        got = listener.getsockname()[1]
        self._busy_port = port if port and got != port else None
        room = next((room for room in rooms if (room.address, room.port) == (address, got)), None)
        room = room or PhoneRoom(tokens.new_room_code(), address, got, port)
        room = replace(room, asked_port=port, switched_off=False)
        if self._referee_on():
            load_lists(self._language())
        self._session = Session(self._party, room, listener, self._tv_state(), self._wake)

    def stop(self, *, switched_off: bool = False) -> None:
        """Unless `switched_off` by the host, phones start again when the game is continued."""
        if session := self._session:
            self._session = None
            session.close(switched_off=switched_off)
            self._earlier_rooms.insert(0, session.room)

    def pump(self, take_moves: bool = True) -> bool:
        """Apply what phones sent, at most one game move, and tell them what has changed.

        True if anything that the TV shows has changed.
        """
        return self._session is not None and self._session.pump(self._tv_state(), take_moves)

    @property
    def running(self) -> bool:
        return self._session is not None

    @property
    def address(self) -> str:
        return self._session.room.address if self._session else ""

    @property
    def room_code(self) -> str:
        return self._session.room.code if self._session else ""

    @property
    def short_address(self) -> str:
        return f"{self.address}:{self._session.room.port}" if self._session else ""

    @property
    def join_url(self) -> str:
        return f"http://{self.short_address}/{self.room_code}" if self._session else ""

    def advice(self, language: str) -> str | None:
        """What the host may need to know if phones cannot get in."""
        if self._session is None:
            return None
        notes = []
        if self._busy_port:
            notes.append("moved_port")
        if addresses.is_loopback(self.address):
            notes.append("loopback")
        elif len(self.addresses) > 1:
            notes.append("several_networks")
        ports = {"busy": self._busy_port, "port": self._session.room.port}
        return " ".join(translate(language, f"phone_host.{n}", **ports) for n in notes) or None

    @property
    def paused(self) -> bool:
        return self._paused

    @paused.setter
    def paused(self, paused: bool) -> None:
        self._wake_if(paused != self._paused)
        self._paused = paused

    @property
    def revealing(self) -> bool:
        return self._revealing

    @revealing.setter
    def revealing(self, revealing: bool) -> None:
        self._wake_if(revealing != self._revealing)
        self._revealing = revealing

    @property
    def seconds_left(self) -> int | None:
        return self._seconds_left

    @seconds_left.setter
    def seconds_left(self, seconds: int | None) -> None:
        self._wake_if(seconds != self._seconds_left)
        self._seconds_left = seconds

    @property
    def guests(self) -> dict[str, bool]:
        """For each pawn that has a phone, whether it is connected now."""
        if not (session := self._session):
            return {}
        return {pawn: key in session.links for key, pawn in session.roster.pawns.items()}

    @property
    def ghost(self) -> Square | None:
        """The square that the present guesser is considering."""
        return self._session.ghost if self._session else None

    @property
    def locked(self) -> bool:
        return self._session is not None and self._session.roster.locked

    @locked.setter
    def locked(self, locked: bool) -> None:
        if self._session:
            self._session.lock(locked)

    @property
    def requests(self) -> tuple[SeatRequest, ...]:
        return tuple(self._session.requests.by_key.values()) if self._session else ()

    def remove(self, pawn: str) -> None:
        """Forget a guest's token. Their seat stays, for the TV to play."""
        if self._session:
            self._session.remove(pawn)

    def allow(self, request_id: int) -> None:
        """Raises RuleError if it cannot be granted any more. Either way the request is gone."""
        if self._session is None:
            raise RuleError("stale")
        self._session.allow(request_id)

    def deny(self, request_id: int) -> None:
        if self._session:
            self._session.deny(request_id)

    def _tv_state(self) -> TvState:
        return TvState(
            self._language(), self._referee_on(), self._paused, self._revealing, self._seconds_left
        )

    def _wake_if(self, changed: bool) -> None:
        if changed and self._session:
            self._wake()

    def _known_rooms(self) -> list[PhoneRoom]:
        """That of the game on the table first, and then the latest first."""
        rooms = self._earlier_rooms + room_file.remembered_rooms()
        latest = {(room.address, room.port): room for room in reversed(rooms)}
        rooms = [room for room in rooms if latest[room.address, room.port] is room]
        seed = self._party.table.setup.seed if self._party.table else None
        return sorted(rooms, key=lambda room: not (room.game and room.game.seed == seed))

    @staticmethod
    def _port_to_return_to(room: PhoneRoom | None) -> int | None:
        """Phones look for the game where they last saw it."""
        return room.port if room and (room.guests or room.game) else None
