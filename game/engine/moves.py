"""The kinds of move. Records and phones take each kind's name and fields from here."""

from dataclasses import dataclass, fields
from typing import ClassVar

from game.engine.setup import Player
from game.engine.squares import Square


@dataclass(frozen=True)
class Move:
    do: ClassVar[str]
    seat: int

    @classmethod
    def own_fields(cls) -> list[str]:
        return [field.name for field in fields(cls) if field.name != "seat"]


@dataclass(frozen=True)
class Pick(Move):
    do = "pick"
    square: Square


@dataclass(frozen=True)
class Cue(Move):
    do = "cue"
    text: str | None = None  # None when only said aloud


@dataclass(frozen=True)
class Guess(Move):
    do = "guess"
    square: Square


class Skip(Move):
    do = "skip"


class Timeout(Move):
    do = "timeout"


class Next(Move):
    do = "next"


@dataclass(frozen=True)
class Spell(Move):
    do = "spell"
    text: str  # the earliest cue of this round that was only said aloud


@dataclass(frozen=True)
class Join(Move):
    do = "join"
    player: Player  # the seat is the newcomer's number


class Leave(Move):
    do = "leave"


@dataclass(frozen=True)
class Takeover(Move):
    do = "takeover"
    player: Player  # who has this seat, with its pawns and points, from now on


@dataclass(frozen=True)
class Rename(Move):
    do = "rename"
    text: str


@dataclass(frozen=True)
class ColourHelp(Move):
    do = "colour_help"
    on: bool


class LastLap(Move):
    do = "last_lap"


class End(Move):
    do = "end"


MOVES = {kind.do: kind for kind in Move.__subclasses__()}
# These belong to one turn. The others change who is playing, whoever's turn it is.
TURN_MOVES = (Pick, Cue, Guess, Skip, Timeout, Next)
