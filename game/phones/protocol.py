"""What a phone may say, and the envelopes for what it is told."""

import json
from dataclasses import dataclass
from types import NoneType
from typing import Any

from game.engine.errors import RuleError
from game.engine.moves import PAWNS
from game.engine.squares import Square, square_named

Json = dict[str, Any]

TURN_MOVES = ("pick", "cue", "guess", "skip", "next")

_TEXT, _TEXT_OR_NULL, _NUMBER, _SWITCH = (str,), (str, NoneType), (int,), (bool,)
_FIELDS: dict[str, dict[str, tuple[type, ...]]] = {
    "hello": {"room": _TEXT, "token": _TEXT_OR_NULL},
    "ping": {},
    "join": {"id": _NUMBER, "name": _TEXT, "pawn": _TEXT},
    "claim": {"id": _NUMBER, "pawn": _TEXT},
    "ask": {"id": _NUMBER, "name": _TEXT, "pawn": _TEXT, "seat": (int, NoneType)},
    "leave": {"id": _NUMBER},
    "colour_help": {"id": _NUMBER, "on": _SWITCH},
    "consider": {"stamp": _TEXT, "square": _TEXT_OR_NULL},
    "pick": {"id": _NUMBER, "stamp": _TEXT, "square": _TEXT},
    "cue": {"id": _NUMBER, "stamp": _TEXT, "text": _TEXT_OR_NULL, "overrule": _SWITCH},
    "guess": {"id": _NUMBER, "stamp": _TEXT, "square": _TEXT},
    "skip": {"id": _NUMBER, "stamp": _TEXT},
    "next": {"id": _NUMBER, "stamp": _TEXT},
}


class Malformed(Exception):
    """Something that the page would never send."""


class Refusal(Exception):
    """A well-formed wish that is not granted. The phone translates `key` with `values`."""

    def __init__(self, key: str, **values: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    @classmethod
    def of(cls, error: RuleError) -> "Refusal":
        return cls(f"error.{error.code}", **error.details)


@dataclass(frozen=True, slots=True, repr=False)  # no repr, so no token in a traceback or log
class Message:
    type: str
    id: int = 0
    room: str = ""
    token: str | None = None
    name: str = ""
    pawn: str = ""
    seat: int | None = None  # the seat that is asked for; never who is speaking
    on: bool = False
    stamp: str = ""
    square: Square | None = None
    text: str | None = None
    overrule: bool = False


def parse(text: str) -> Message:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Malformed from None
    kind = fields.pop("type", None) if isinstance(fields, dict) else None
    if not isinstance(kind, str) or kind not in _FIELDS or fields.keys() != _FIELDS[kind].keys():
        raise Malformed
    if any(type(fields[name]) not in types for name, types in _FIELDS[kind].items()):
        raise Malformed
    if "pawn" in fields and fields["pawn"] not in PAWNS:
        raise Malformed
    if fields.get("square") is not None:
        fields["square"] = square_named(fields["square"])
        if fields["square"] is None:
            raise Malformed
    return Message(kind, **fields)


def encode(kind: str, /, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))


def answer(message_id: int | None, refusal: Refusal | None = None) -> str:
    """The reply to a message, or without an id the late reply to a request for a seat."""
    problem = refusal and {"key": refusal.key, "values": refusal.values}
    return encode("answer", id=message_id, problem=problem)
