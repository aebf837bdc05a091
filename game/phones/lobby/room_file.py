"""What lets phones come back after a restart.

A browser keeps its token for one address and port, and only one process can listen there. So
each address and port has a file of its own, and two running games never write the same one.
"""

import json
import os
import tempfile
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.phones.net.tokens import is_room_code
from game.system.paths import newest_first, user_data_folder

_FORMAT = 1
_MOST_ROOMS = 8
_MOST_BYTES = 65_536
_PATIENCE_SECONDS = 2.0
_UNREADABLE = (OSError, ValueError, KeyError, TypeError, RecursionError)

_T = TypeVar("_T")


class Guest(NamedTuple):
    key: str  # the hash of their token
    pawn: str
    name: str


@dataclass(frozen=True, slots=True)
class LastGame:
    seed: int
    guests: tuple[Guest, ...]
    locked: bool


@dataclass(frozen=True, slots=True)
class PhoneRoom:
    code: str
    address: str
    port: int
    asked_port: int  # differs from `port` if it was busy, or 0
    guests: tuple[Guest, ...] = ()
    game: LastGame | None = None
    switched_off: bool = False  # by the host, rather than by the end of the program


def was_in_use(seed: int) -> bool:
    """Whether phones were left on in the game that has this seed."""
    rooms = (room for room in remembered_rooms() if room.game and room.game.seed == seed)
    return next((not room.switched_off for room in rooms), False)


def remembered_rooms() -> list[PhoneRoom]:
    """The latest first. Files that cannot be read are left out."""
    rooms = []
    for file in _room_files(_folder())[:_MOST_ROOMS]:
        with suppress(*_UNREADABLE), file.open("rb") as stream:
            rooms.append(_room(json.loads(stream.read(_MOST_BYTES))))
    return rooms


class Scribe:
    """Writes the latest room on a thread of its own. A failing disk only costs the memory."""

    def __init__(self) -> None:
        self._folder = _folder()
        self._news = threading.Condition()
        self._unwritten: PhoneRoom | None = None
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="phone memory", daemon=True)
        self._thread.start()

    def keep(self, room: PhoneRoom) -> None:
        with self._news:
            self._unwritten = room
            self._news.notify()

    def close(self) -> None:
        with self._news:
            self._closing = True
            self._news.notify()
        self._thread.join(_PATIENCE_SECONDS)

    def _run(self) -> None:
        while True:
            with self._news:
                self._news.wait_for(lambda: self._unwritten or self._closing)
                room, self._unwritten = self._unwritten, None
            if room is None:
                return
            with suppress(OSError):
                _write(self._folder, room)


def _folder() -> Path:
    return user_data_folder() / "phones"


def _room_files(folder: Path) -> list[Path]:
    return newest_first(folder, "*.json")


def _write(folder: Path, room: PhoneRoom) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(suffix=".tmp", dir=folder)  # for the owner only
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as stream:
            json.dump({"format": _FORMAT, **asdict(room)}, stream)
            stream.flush()
            os.fsync(handle)
        Path(draft).replace(folder / f"{room.address}-{room.port}.json")
    finally:
        Path(draft).unlink(missing_ok=True)
    for old in _room_files(folder)[_MOST_ROOMS:]:
        old.unlink()


def _as(kind: type[_T], value: object) -> _T:
    if not isinstance(value, kind):
        raise TypeError(kind)
    return value


def _guests(rows: Any) -> tuple[Guest, ...]:
    return tuple(Guest(*(_as(str, cell) for cell in _as(list, row))) for row in _as(list, rows))


def _room(data: Any) -> PhoneRoom:
    code, port, game = _as(str, data["code"]), _as(int, data["port"]), data["game"]
    if data["format"] != _FORMAT or not is_room_code(code) or not 0 < port < 2**16:
        raise ValueError("not a room")
    if game is not None:
        game = LastGame(_as(int, game["seed"]), _guests(game["guests"]), _as(bool, game["locked"]))
    address = str(IPv4Address(_as(str, data["address"])))
    asked_port, switched_off = _as(int, data["asked_port"]), _as(bool, data["switched_off"])
    return PhoneRoom(code, address, port, asked_port, _guests(data["guests"]), game, switched_off)
