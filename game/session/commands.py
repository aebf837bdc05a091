"""What a host can ask of the session, and who may ask it. `Session.run` carries these out."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from game.engine.errors import Refusal
from game.engine.rules import Rules
from game.engine.seats import Person, Seat

STALE = "error.stale"  # the refusal of whatever was meant for an earlier state of the game

Reply = Callable[[Refusal | None], object]  # is told None once a command or a move is carried out


def ignore(_refusal: Refusal | None) -> None:
    pass


class Command:
    pass


@dataclass(frozen=True)
class ChooseGame(Command):
    name: str  # one of the named games


@dataclass(frozen=True)
class ChooseBoard(Command):
    name: str


@dataclass(frozen=True)
class StartGame(Command):
    first_giver: int | None = None  # None: by chance
    replacing: bool = False  # otherwise an unfinished game stays, to be continued another time
    rules: Rules | None = None  # None: the chosen ones


class StartPractice(Command):
    """A round that counts for nothing. After it, or on LeaveGame, the lobby is back."""


@dataclass(frozen=True)
class StartPuzzle(Command):
    """Starts a puzzle, or continues it if these people have begun it. The line-up stays."""

    day: date
    guessers: tuple[Seat, ...]


class ContinueGame(Command):
    pass


class PlayAgain(Command):
    """Starts a game of the same people and rules. The first cue passes to the next seat."""


class LeaveGame(Command):
    """Goes back to the lobby. A game that is not over can be continued."""


class Pause(Command):
    pass


class Resume(Command):
    pass


class Undo(Command):
    pass


class HoldCount(Command):
    """Stops the count to the next round."""


class FinishThisLap(Command):
    pass


class EndGame(Command):
    pass


@dataclass(frozen=True)
class MoveOn(Command):
    """Moves past a seat whose phone is asleep. A pick or first cue goes to the TV or a computer."""

    seat: int
    by_computer: bool = False


@dataclass(frozen=True)
class AddSeat(Command):
    seat: Seat


@dataclass(frozen=True)
class RemoveSeat(Command):
    pawn: str


@dataclass(frozen=True)
class HandOver(Command):
    """The seat with this pawn goes to the people or the computer of `to`."""

    pawn: str
    to: Seat


@dataclass(frozen=True)
class NameSeat(Command):
    """Names a team or a computer."""

    pawn: str
    title: str


@dataclass(frozen=True)
class JoinTeam(Command):
    pawn: str
    person: Person


@dataclass(frozen=True)
class ChangePerson(Command):
    """`to` takes this person's place. With the same id, it is their new name or needs."""

    person_id: str
    to: Person


@dataclass(frozen=True)
class RemovePerson(Command):
    """Takes a person out of their team, or with their seat if they have it to themselves."""

    person_id: str


SeatChange = AddSeat | RemoveSeat | HandOver | NameSeat | JoinTeam | ChangePerson | RemovePerson
_OF_A_GUEST = (Resume, HoldCount)
_OF_A_HOSTS_PHONE = (
    *_OF_A_GUEST, ChooseGame, ChooseBoard, StartGame, StartPuzzle, ContinueGame, PlayAgain,
    LeaveGame, Pause, Undo, FinishThisLap, EndGame, MoveOn,
)  # fmt: skip


class Role(Enum):
    """The role of whoever sends a command."""

    TV = auto()
    HOSTS_PHONE = auto()
    GUEST = auto()

    def may(self, command: Command) -> bool:
        allowed = _OF_A_HOSTS_PHONE if self is Role.HOSTS_PHONE else _OF_A_GUEST
        return self is Role.TV or isinstance(command, allowed)
