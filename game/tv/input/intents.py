"""What a player means, whatever the device. Positions are in pixels."""

from enum import Enum, auto
from typing import NamedTuple

Pixel = tuple[int, int]


class Press(NamedTuple):
    at: Pixel
    touch: bool


class Slide(NamedTuple):
    at: Pixel
    touch: bool


class Release(NamedTuple):
    at: Pixel


class Arrow(NamedTuple):
    right: int
    down: int


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method is still working on."""

    text: str


class FieldTap(NamedTuple):
    """A tap in the scene's text field."""

    x: float  # in stage units


class Signal(Enum):
    LET_GO = auto()  # the press under way was no tap
    HAND = auto()  # it was the first contact of a whole hand
    ACCEPT = auto()
    BACK = auto()
    ERASE = auto()
    DELETE = auto()
    HOME = auto()
    END = auto()
    PASTE = auto()
    FULLSCREEN = auto()


Intent = Press | Slide | Release | Arrow | Typed | Composing | FieldTap | Signal
