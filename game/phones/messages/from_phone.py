"""What a phone may say. No message says who sent it: the connection's token does."""

import json
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, TypeAdapter

from game.engine import moves
from game.engine.seats import PAWNS
from game.phones.messages.base import NamedSquare, Schema


def _pawn(name: str) -> str:
    if name not in PAWNS:
        raise ValueError("not a pawn")
    return name


class Hello(Schema):
    """The first message of every connection."""

    type: Literal["hello"]
    room: str
    token: str | None = Field(repr=False)


class Ping(Schema):
    type: Literal["ping"]


class Consider(Schema):
    """The square that the guest has chosen and not yet confirmed."""

    type: Literal["consider"]
    turn_id: str
    square: NamedSquare | None


class Request(Schema):
    """A message that gets an Answer with the same id."""

    id: int


class SeatWish(Request):
    name: str
    namesake: bool  # the guest says that they are not the known person of this name
    same_person: bool | None  # the answer to "Is it still ...?", once that has been asked


class Join(SeatWish):
    type: Literal["join"]
    pawn: Annotated[str, AfterValidator(_pawn)]
    pawn_chosen: bool  # otherwise somebody who has a usual pawn keeps it


class JoinTeam(SeatWish):
    type: Literal["team"]
    person: str  # the id of somebody in the team


class Claim(SeatWish):
    type: Literal["claim"]
    person: str  # the id of whoever has the seat, or the pawn of a computer


class Withdraw(Request):
    """Takes back a wish that waits for the host."""

    type: Literal["withdraw"]


class Leave(Request):
    type: Literal["leave"]


class SetColourHelp(Request):
    type: Literal["colour_help"]
    on: bool


class TurnRequest(Request):
    """A request that is refused once the turn that it names is over."""

    turn_id: str


class Release(TurnRequest):
    """Ends whatever holds the game, such as a pause."""

    type: Literal["release"]
    hold: str


class Pick(TurnRequest):
    type: Literal["pick"]
    square: NamedSquare

    def move(self, seat: int) -> moves.Move:
        return moves.Pick(seat, self.square)


class Cue(TurnRequest):
    type: Literal["cue"]
    text: str | None  # None for a cue that was said aloud
    overrule: bool

    def move(self, seat: int) -> moves.Move:
        return moves.Cue(seat, self.text)


class Guess(TurnRequest):
    type: Literal["guess"]
    square: NamedSquare

    def move(self, seat: int) -> moves.Move:
        return moves.Guess(seat, self.square)


class BareMove(TurnRequest):
    """A move that has nothing but its name."""

    type: Literal["skip", "next"]

    def move(self, seat: int) -> moves.Move:
        return moves.MOVES[self.type](seat)


AnySeatWish = Join | JoinTeam | Claim
SeatMessage = AnySeatWish | Withdraw | Leave
MoveMessage = Pick | Cue | Guess | BareMove
FromPhone = Hello | Ping | Consider | SetColourHelp | Release | SeatMessage | MoveMessage

_READER = TypeAdapter[FromPhone](Annotated[FromPhone, Field(discriminator="type")])


class Malformed(Exception):
    """Something that the page would never send."""


def parse(text: str) -> FromPhone:
    # Python's parser takes the half of an emoji that a keyboard can leave, and pydantic's does not.
    try:
        return _READER.validate_python(json.loads(text))
    except (ValueError, RecursionError):
        raise Malformed from None
