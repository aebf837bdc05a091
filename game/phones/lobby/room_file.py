"""What lets phones come back after a restart.

A browser keeps its token for one address and port, and only one process can listen there. So
each address and port has a file of its own, and two running games never write the same one.
"""

import json
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.setup import id_from_name
from game.formats.validators import INTEGER, LIST, OBJECT, SWITCH, TEXT, whole_number
from game.phones.net.tokens import is_room_code
from game.storage.disk import write_atomically
from game.storage.reading import read_text
from game.system.paths import newest_first, user_data_folder
from game.words.i18n.notices import Notice

_FORMAT = 2
_MOST_ROOMS = 8
_UNREADABLE = (Notice, ValueError, KeyError, TypeError, RecursionError)


class PhoneRoom(NamedTuple):
    code: str
    address: str
    port: int
    asked_port: int  # differs from `port` if it was busy, or 0
    guests: dict[str, str]  # each person's id, by the hash of their phone's token
    seed: int | None = None  # of the last game
    awaited: tuple[str, ...] = ()  # the people who had phones in that game, should it be continued
    locked: bool = False
    switched_off: bool = False  # by the host, rather than by the end of the program
    address_chosen: bool = False  # by the host, rather than by the game


def was_in_use(seed: int) -> bool:
    """Whether phones were left on in the game that has this seed."""
    return next((not room.switched_off for room in remembered_rooms() if room.seed == seed), False)


def remembered_rooms() -> list[PhoneRoom]:
    """The latest first. Files that cannot be read are left out."""
    rooms = []
    for file in newest_first(_folder(), "*.json")[:_MOST_ROOMS]:
        with suppress(*_UNREADABLE):
            rooms.append(_room(json.loads(read_text(file))))
    return rooms


def remember(room: PhoneRoom) -> None:
    """A failing disk only costs the memory."""
    with suppress(OSError):
        text = json.dumps({"format": _FORMAT, **room._asdict()})
        write_atomically(_folder() / f"{room.address}-{room.port}.json", text, private=True)
        for old in newest_first(_folder(), "*.json")[_MOST_ROOMS:]:
            old.unlink()


def _folder() -> Path:
    return user_data_folder() / "phones"


def _from_format_1(old: Any) -> dict[str, Any]:
    """It knew guests by name, as the line-ups and saves of its time do."""
    game = old["game"] or {"seed": None, "guests": [], "locked": False}
    rows = [*old["guests"], *game["guests"]]
    guests = {key: id_from_name(TEXT.read("name", name)) for key, _pawn, name in rows}
    awaited = [guests[key] for key, _pawn, _name in game["guests"]]
    return {**old, **game, "format": _FORMAT, "guests": guests, "awaited": awaited}


def _room(data: Any) -> PhoneRoom:
    data = _from_format_1(data) if data["format"] == 1 else data
    if data["format"] != _FORMAT or not is_room_code(TEXT.read("code", data["code"])):
        raise ValueError("not a room")
    return PhoneRoom(
        data["code"],
        str(IPv4Address(TEXT.read("address", data["address"]))),
        whole_number(1, 2**16 - 1).read("port", data["port"]),
        INTEGER.read("asked_port", data["asked_port"]),
        {key: TEXT.read(key, one) for key, one in OBJECT.read("guests", data["guests"]).items()},
        INTEGER.convert(data["seed"]),
        tuple(TEXT.read("awaited", one) for one in LIST.read("awaited", data["awaited"])),
        SWITCH.read("locked", data["locked"]),
        SWITCH.read("switched_off", data["switched_off"]),
        SWITCH.read("address_chosen", data.get("address_chosen", False)),
    )
