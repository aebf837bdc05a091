"""What a phone may say, and the envelopes for what it is told."""

import json
from dataclasses import dataclass
from types import NoneType
from typing import Any

from game.engine.moves import TURN_MOVES, ColourHelp, Cue, Guess, Move, Next, Pick, Skip
from game.engine.setup import PAWNS
from game.engine.squares import Square, square_named
from game.session.refusal import Refusal

Json = dict[str, Any]
_to_json = json.JSONEncoder(separators=(",", ":")).encode

PHONE_MOVES: dict[str, type[Move]] = {
    kind.do: kind for kind in (Pick, Cue, Guess, Skip, Next, ColourHelp)
}

_TEXT, _TEXT_OR_NULL, _NUMBER, _SWITCH = (str,), (str, NoneType), (int,), (bool,)
_FIELDS: dict[str, dict[str, tuple[type, ...]]] = {
    "hello": {"room": _TEXT, "token": _TEXT_OR_NULL},
    "ping": {},
    "join": {"id": _NUMBER, "name": _TEXT, "pawn": _TEXT, "namesake": _SWITCH},
    "team": {"id": _NUMBER, "name": _TEXT, "person": _TEXT, "namesake": _SWITCH},
    "claim": {"id": _NUMBER, "name": _TEXT, "person": _TEXT, "namesake": _SWITCH},
    "leave": {"id": _NUMBER},
    "consider": {"stamp": _TEXT, "square": _TEXT_OR_NULL},
    "release": {"id": _NUMBER, "stamp": _TEXT, "hold": _TEXT},
}
_OF_MOVES = {"square": _TEXT, "text": _TEXT_OR_NULL, "on": _SWITCH}
for _do, _kind in PHONE_MOVES.items():
    _FIELDS[_do] = {"id": _NUMBER, **{name: _OF_MOVES[name] for name in _kind.own_fields()}}
    _FIELDS[_do] |= {"stamp": _TEXT} if _kind in TURN_MOVES else {}
_FIELDS[Cue.do]["overrule"] = _SWITCH


class Malformed(Exception):
    """Something that the page would never send."""


@dataclass(frozen=True, slots=True, repr=False)  # no repr, so no token in a traceback or log
class Message:
    type: str
    id: int = 0
    room: str = ""
    token: str | None = None
    name: str = ""
    pawn: str = ""
    person: str = ""  # whose seat or team is asked for; never who is speaking
    namesake: bool = False  # the guest says that they are not the one who has this name
    hold: str = ""
    on: bool = False
    stamp: str = ""
    square: Square | None = None
    text: str | None = None
    overrule: bool = False

    def move(self, seat: int) -> Move:
        kind = PHONE_MOVES[self.type]
        return kind(seat, *(getattr(self, name) for name in kind.own_fields()))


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


class Encoded(str):
    """A field that many messages share, and that is turned into JSON only once."""

    @classmethod
    def of(cls, value: object) -> "Encoded":
        return cls(_to_json(value))


def encode(kind: str, /, **fields: object) -> str:
    own = {name: value for name, value in fields.items() if not isinstance(value, Encoded)}
    shared = (f',"{name}":{value}' for name, value in fields.items() if name not in own)
    return f"{_to_json({'type': kind, **own})[:-1]}{''.join(shared)}}}"


def answer(message_id: int, refusal: Refusal | None = None) -> str:
    problem = refusal and {"key": refusal.key, "values": refusal.values}
    return encode("answer", id=message_id, problem=problem)
