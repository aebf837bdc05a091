"""The kinds of move. `do` is a kind's name in records and on phones."""

from dataclasses import dataclass
from typing import ClassVar

from game.engine.seats import Seat
from game.engine.squares import Square


@dataclass(frozen=True)
class Move:
    do: ClassVar[str]
    seat: int


@dataclass(frozen=True)
class Pick(Move):
    """The giver chooses the secret colour. With cues ahead, so may a giver to come."""

    do = "pick"
    square: Square


@dataclass(frozen=True)
class Cue(Move):
    """The giver describes the secret colour. With cues ahead, so may a giver to come."""

    do = "cue"
    text: str | None = None  # None when only said aloud


@dataclass(frozen=True)
class Guess(Move):
    """A guesser places a pawn."""

    do = "guess"
    square: Square


class Double(Move):
    """A guesser whose pawn is due stakes the seat's one double on this round."""

    do = "double"


class Skip(Move):
    do = "skip"


class Timeout(Move):
    do = "timeout"


class Next(Move):
    do = "next"


@dataclass(frozen=True)
class Spell(Move):
    """The earliest cue of this round that was only said aloud is written down."""

    do = "spell"
    text: str


@dataclass(frozen=True)
class Join(Move):
    """A newcomer sits down, and the seat is their number."""

    do = "join"
    player: Seat


class Leave(Move):
    do = "leave"


@dataclass(frozen=True)
class Takeover(Move):
    """Somebody else has this seat, with its pawns and points, from now on."""

    do = "takeover"
    player: Seat


@dataclass(frozen=True)
class Rename(Move):
    """The person with this id takes another name. Without an id, the seat does."""

    do = "rename"
    text: str
    person: str = ""


@dataclass(frozen=True)
class ColourHelp(Move):
    """The person with this id switches colour help. Without an id, all on the seat do."""

    do = "colour_help"
    on: bool
    person: str = ""


class LastLap(Move):
    do = "last_lap"


class End(Move):
    do = "end"


MOVES = {kind.do: kind for kind in Move.__subclasses__()}
# These belong to one turn. The others change who is playing, whoever's turn it is.
TURN_MOVES = (Pick, Cue, Guess, Double, Skip, Timeout, Next)
