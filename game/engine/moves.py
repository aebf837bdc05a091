"""The kinds of move. Records and phones take each kind's name and fields from here."""

from dataclasses import dataclass, fields
from typing import ClassVar

from game.engine.setup import Player
from game.engine.squares import Square


@dataclass(frozen=True, eq=False, repr=False)
class Move:
    """Compares and prints every kind, since generating that for each would slow the launch."""

    do: ClassVar[str]
    seat: int

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((self.do, *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"

    @classmethod
    def own_fields(cls) -> list[str]:
        return [field.name for field in fields(cls) if field.name != "seat"]


@dataclass(frozen=True, eq=False, repr=False)
class Pick(Move):
    """The giver chooses the secret colour."""

    do = "pick"
    square: Square


@dataclass(frozen=True, eq=False, repr=False)
class Cue(Move):
    """The giver describes it."""

    do = "cue"
    text: str | None = None  # None when only said aloud


@dataclass(frozen=True, eq=False, repr=False)
class Guess(Move):
    """A guesser places a pawn."""

    do = "guess"
    square: Square


class Skip(Move):
    do = "skip"


class Timeout(Move):
    do = "timeout"


class Next(Move):
    do = "next"


@dataclass(frozen=True, eq=False, repr=False)
class Spell(Move):
    """The earliest cue of this round that was only said aloud is written down."""

    do = "spell"
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class Join(Move):
    """A newcomer sits down, and the seat is their number."""

    do = "join"
    player: Player


class Leave(Move):
    do = "leave"


@dataclass(frozen=True, eq=False, repr=False)
class Takeover(Move):
    """Somebody else has this seat, with its pawns and points, from now on."""

    do = "takeover"
    player: Player


@dataclass(frozen=True, eq=False, repr=False)
class Rename(Move):
    """A seat takes another name."""

    do = "rename"
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class ColourHelp(Move):
    """A seat switches its colour help."""

    do = "colour_help"
    on: bool


class LastLap(Move):
    do = "last_lap"


class End(Move):
    do = "end"


MOVES = {kind.do: kind for kind in Move.__subclasses__()}
# These belong to one turn. The others change who is playing, whoever's turn it is.
TURN_MOVES = (Pick, Cue, Guess, Skip, Timeout, Next)
