"""What a player means, whatever the device. Positions are in pixels."""

from enum import Enum, auto
from typing import NamedTuple

Pixel = tuple[int, int]
Finger = tuple[int, int] | None  # the touchscreen's id and the finger's; None for the mouse


class Press(NamedTuple):
    at: Pixel
    finger: Finger

    @property
    def touch(self) -> bool:
        return self.finger is not None


class Slide(NamedTuple):
    at: Pixel
    finger: Finger

    @property
    def touch(self) -> bool:
        return self.finger is not None


class Release(NamedTuple):
    at: Pixel
    finger: Finger
    tap: bool = True  # False after a finger has rested, or dragged for long


class Arrow(NamedTuple):
    right: int
    down: int
    repeats: int = 0  # how often it has repeated since it was pressed


class Wheel(NamedTuple):
    down: int  # notches


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method is still working on."""

    text: str


class FieldTap(NamedTuple):
    """A tap in the scene's text field."""

    x: float  # in stage units


class Signal(Enum):
    HAND = auto()  # the press under way was the first contact of a whole hand
    ACCEPT = auto()
    BACK = auto()
    ERASE = auto()
    DELETE = auto()
    HOME = auto()
    END = auto()
    PASTE = auto()
    FULLSCREEN = auto()


class Device(Enum):
    """Each value lists the wordings of hints that suit it, for a `Translator`."""

    TOUCH = ()
    MOUSE = ("mouse",)
    KEYS = ("arrows",)  # also a remote's
    PAD = ("pad", "arrows")


Intent = Press | Slide | Release | Arrow | Wheel | Typed | Composing | FieldTap | Signal
