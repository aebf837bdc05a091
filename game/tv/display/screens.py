"""The screens that the computer has, and which of them has just been plugged in."""

import ctypes
import sys

import pygame

Size = tuple[int, int]


def screen_sizes() -> list[Size]:
    return pygame.display.get_desktop_sizes()


def screen_index(monitor: int, sizes: list[Size]) -> int:
    """Where the setting `display.monitor` puts the game: on the first, if its own is gone."""
    return monitor - 1 if monitor <= len(sizes) else 0


def added_screen(before: list[Size], after: list[Size]) -> int | None:
    if len(after) <= len(before):
        return None
    # The last one whose absence explains the list, since equal sizes cannot be told apart.
    places = reversed(range(len(after)))
    return next((at for at in places if after[:at] + after[at + 1 :] == before), len(after) - 1)


def count_on_macos() -> int | None:
    """There SDL lists screens only when video starts, so the system has to be asked."""
    if sys.platform != "darwin":
        return None

    count = ctypes.c_uint32()
    try:
        graphics = ctypes.cdll["/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"]
        failed = graphics.CGGetActiveDisplayList(0, None, ctypes.byref(count))
    except (OSError, AttributeError):
        return None
    return None if failed else count.value
