"""The tour's stops for a computer with several screens."""

from collections.abc import Iterator
from unittest.mock import patch

import pygame

from game.tv.scenes.overlays.which_screen import WhichScreenScene
from tests.drivers.tv import Driver


def screen_stops(tv: Driver) -> Iterator[str]:
    size, set_mode = tv.window.size, pygame.display.set_mode
    screens = [size, (3840, 2160)]
    with (
        patch("pygame.display.get_desktop_sizes", lambda: list(screens)),
        patch("pygame.display.set_mode", lambda *_, display: set_mode(size)),
    ):
        tv.wait()
        yield "a screen was plugged in"
        tv.tap("move")
        yield "trying a screen"
        tv.tap("undo")
        tv.ui.stack.push(WhichScreenScene(tv.ui))
        tv.wait()
        yield "which screen"
        tv.tap("screen:1")
        screens.pop()
        tv.wait()
