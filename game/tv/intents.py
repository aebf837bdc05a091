"""What a player means, whatever the device. Positions are in pixels."""

from dataclasses import dataclass
from enum import Enum, auto

Pixel = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Press:
    at: Pixel
    touch: bool


@dataclass(frozen=True, slots=True)
class Slide:
    at: Pixel
    touch: bool


@dataclass(frozen=True, slots=True)
class Release:
    at: Pixel


@dataclass(frozen=True, slots=True)
class Arrow:
    right: int
    down: int


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """What an input method is still working on."""

    text: str


class Signal(Enum):
    LET_GO = auto()  # the press under way was no tap
    ACCEPT = auto()
    BACK = auto()
    ERASE = auto()
    PASTE = auto()
    FULLSCREEN = auto()


Intent = Press | Slide | Release | Arrow | Typed | Composing | Signal
