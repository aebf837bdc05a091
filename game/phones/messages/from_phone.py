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
    move_id: str  # of the pick or the pawn that it is for
    square: NamedSquare | None


class Draft(Schema):
    """The cue that a member of a team has typed so far."""

    type: Literal["draft"]
    form_id: str
    text: str
    restored: bool  # it comes from the page's storage, and gives way to any that the game has


class Speak(Schema):
    """The phone's language. It becomes its person's if they have none, or if it is `by_hand`."""

    type: Literal["speak"]
    language: str
    by_hand: bool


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


class BeTheCard(Request):
    """Asks the host to make this phone the table's card."""

    type: Literal["be_the_card"]


class Withdraw(Request):
    """Takes back a wish that waits for the host."""

    type: Literal["withdraw"]


class Leave(Request):
    type: Literal["leave"]


class SetColourHelp(Request):
    type: Literal["colour_help"]
    on: bool


class Preparation(Request):
    """A move for a hand whose round was still to come, whatever the turn is by now."""

    hand: int


class PickAhead(Preparation):
    type: Literal["pick_ahead"]
    square: NamedSquare

    def move(self, seat: int) -> moves.Pick:
        return moves.Pick(seat, self.square)


class CueAhead(Preparation):
    type: Literal["cue_ahead"]
    target: NamedSquare  # the colour that it describes, in case a team-mate has picked another
    text: str
    overrule: bool

    def move(self, seat: int) -> moves.Cue:
        return moves.Cue(seat, self.text)


class HostPress(Request):
    """The press of a button on the host's panel."""

    type: Literal["host"]
    button: str


class TurnRequest(Request):
    """A request that is refused once the turn that it names is over."""

    turn_id: str


class Release(TurnRequest):
    """Ends whatever holds the game, such as a pause."""

    type: Literal["release"]
    hold: str


class HoldCount(TurnRequest):
    """Stops the count to the next round."""

    type: Literal["hold_count"]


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

    type: Literal["skip", "next", "double"]

    def move(self, seat: int) -> moves.Move:
        return moves.MOVES[self.type](seat)


AnySeatWish = Join | JoinTeam | Claim
SeatMessage = AnySeatWish | BeTheCard | Withdraw | Leave
MoveMessage = Pick | Cue | Guess | BareMove | PickAhead | CueAhead
Unanswered = Consider | Draft | Speak
FromPhone = (
    Hello
    | Ping
    | Unanswered
    | SetColourHelp
    | Release
    | HoldCount
    | HostPress
    | SeatMessage
    | MoveMessage
)

_READER = TypeAdapter[FromPhone](Annotated[FromPhone, Field(discriminator="type")])


class Malformed(Exception):
    """Something that the page would never send."""


def parse(text: str) -> FromPhone:
    # Python's parser takes the half of an emoji that a keyboard can leave, and pydantic's does not.
    try:
        return _READER.validate_python(json.loads(text))
    except (ValueError, RecursionError):
        raise Malformed from None
