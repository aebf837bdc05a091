"""What lets phones come back after a restart.

A browser keeps its token for one address and port, and only one process can listen there. So
each address and port has a file of its own, and two running games never write the same one.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, TypeAdapter

from game.engine.seats import id_from_name
from game.formats.json_files import open_document
from game.formats.schema import Schema, read, read_value
from game.formats.values import Integer, Switch, between
from game.phones.net.tokens import CODE_PATTERN
from game.storage.disk import write_atomically
from game.storage.reading import read_text
from game.system.paths import newest_first
from game.words.i18n.notices import Notice, Warnings

_FORMAT = 2
_MOST_ROOMS = 8
_Code = Annotated[str, Field(pattern=CODE_PATTERN)]
_Address = Annotated[str, AfterValidator(lambda text: str(IPv4Address(text)))]
_Port = Annotated[Integer, between(1, 65535)]
_NamedGuest = tuple[str, str, str]  # a phone's id, a pawn and a name


@dataclass(frozen=True)
class PhoneRoom:
    """The file's fields, in the newest format."""

    code: _Code
    address: _Address
    port: _Port
    asked_port: Integer  # differs from `port` if it was busy, or 0
    guests: dict[str, str]  # each person's id, by their phone's
    seed: Integer | None = None  # of the last game
    awaited: tuple[str, ...] = ()  # the people who had phones in that game, should it be continued
    locked: Switch = False
    switched_off: Switch = False  # by the host, rather than by the end of the program
    address_chosen: Switch = False  # by the host, rather than by the game


class _GameOfFormat1(Schema):
    seed: Integer | None = None
    guests: tuple[_NamedGuest, ...] = ()
    locked: Switch = False


class _RoomOfFormat1(Schema):
    """Format 1 knew guests by name, as the line-ups and saves of its time do."""

    code: _Code
    address: _Address
    port: _Port
    asked_port: Integer
    guests: tuple[_NamedGuest, ...]
    game: _GameOfFormat1 = _GameOfFormat1()
    switched_off: Switch = False

    def migrated(self) -> PhoneRoom:
        game = self.game
        guests = {phone_id: id_from_name(name) for phone_id, _, name in self.guests + game.guests}
        awaited = tuple(guests[phone_id] for phone_id, _, _ in game.guests)
        place = self.code, self.address, self.port, self.asked_port
        return PhoneRoom(*place, guests, game.seed, awaited, game.locked, self.switched_off)


def was_in_use(folder: Path, seed: int) -> bool:
    """Whether phones were left on in the game that has this seed."""
    rooms = (room for room in remembered_rooms(folder) if room.seed == seed)
    return next((not room.switched_off for room in rooms), False)


def remembered_rooms(folder: Path) -> list[PhoneRoom]:
    """The rooms on disk, the latest first. Files that cannot be read are left out."""
    rooms = []
    for file in newest_first(folder, "*.json")[:_MOST_ROOMS]:
        with suppress(Notice):
            rooms.append(_read_room(read_text(file)))
    return rooms


def remember(folder: Path, room: PhoneRoom) -> None:
    """If the disk fails, guests have to join afresh after a restart, and nothing else is lost."""
    with suppress(OSError):
        text = json.dumps({**asdict(room), "format": _FORMAT})
        write_atomically(folder / f"{room.address}-{room.port}.json", text, private=True)
        for old in newest_first(folder, "*.json")[_MOST_ROOMS:]:
            old.unlink()


def _read_room(text: str) -> PhoneRoom:
    document, version = open_document(text, _FORMAT, Warnings())
    if version == 1:
        return read(_RoomOfFormat1, document, Warnings()).migrated()
    given = {key: value for key, value in document.items() if value is not None}
    return read_value(_room_reader(), given, "")


@cache
def _room_reader() -> TypeAdapter[PhoneRoom]:
    return TypeAdapter(PhoneRoom)
