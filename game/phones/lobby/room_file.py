"""What lets phones come back after a restart.

A browser keeps its token for one address and port, and only one process can listen there. So
each address and port has a file of its own, and two running games never write the same one.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, TypeAdapter, ValidationError

from game.engine.seats import id_from_name
from game.phones.net.tokens import CODE_PATTERN
from game.storage.disk import write_atomically
from game.storage.reading import read_text
from game.system.paths import newest_first, user_data_folder
from game.words.i18n.notices import Notice

_MOST_ROOMS = 8
_Code = Annotated[str, Field(pattern=CODE_PATTERN)]
_Address = Annotated[str, AfterValidator(lambda text: str(IPv4Address(text)))]
_Port = Annotated[int, Field(gt=0, lt=2**16)]
_NamedGuest = tuple[str, str, str]  # a phone's id, a pawn and a name


@dataclass(frozen=True)
class PhoneRoom:
    """The file's fields, in the newest format."""

    code: _Code
    address: _Address
    port: _Port
    asked_port: int  # differs from `port` if it was busy, or 0
    guests: dict[str, str]  # each person's id, by their phone's
    seed: int | None = None  # of the last game
    awaited: tuple[str, ...] = ()  # the people who had phones in that game, should it be continued
    locked: bool = False
    switched_off: bool = False  # by the host, rather than by the end of the program
    address_chosen: bool = False  # by the host, rather than by the game
    format: Literal[2] = 2


class _GameOfFormat1(BaseModel):
    seed: int | None = None
    guests: list[_NamedGuest] = []
    locked: bool = False


class _RoomOfFormat1(BaseModel):
    """Format 1 knew guests by name, as the line-ups and saves of its time do."""

    format: Literal[1]
    code: _Code
    address: _Address
    port: _Port
    asked_port: int
    guests: list[_NamedGuest]
    game: _GameOfFormat1 | None
    switched_off: bool

    def migrated(self) -> PhoneRoom:
        game = self.game or _GameOfFormat1()
        guests = {phone_id: id_from_name(name) for phone_id, _, name in self.guests + game.guests}
        awaited = tuple(guests[phone_id] for phone_id, _, _ in game.guests)
        place = self.code, self.address, self.port, self.asked_port
        return PhoneRoom(*place, guests, game.seed, awaited, game.locked, self.switched_off)


_READER = TypeAdapter[PhoneRoom | _RoomOfFormat1](PhoneRoom | _RoomOfFormat1)


def was_in_use(seed: int) -> bool:
    """Whether phones were left on in the game that has this seed."""
    return next((not room.switched_off for room in remembered_rooms() if room.seed == seed), False)


def remembered_rooms() -> list[PhoneRoom]:
    """The latest first. Files that cannot be read are left out."""
    rooms = []
    for file in newest_first(_folder(), "*.json")[:_MOST_ROOMS]:
        with suppress(Notice, ValidationError):
            room = _READER.validate_json(read_text(file), strict=True)
            rooms.append(room if isinstance(room, PhoneRoom) else room.migrated())
    return rooms


def remember(room: PhoneRoom) -> None:
    """A failing disk only costs the memory."""
    with suppress(OSError):
        text = json.dumps(asdict(room))
        write_atomically(_folder() / f"{room.address}-{room.port}.json", text, private=True)
        for old in newest_first(_folder(), "*.json")[_MOST_ROOMS:]:
            old.unlink()


def _folder() -> Path:
    return user_data_folder() / "phones"
