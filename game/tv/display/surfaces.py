"""The two ways to get a window with a surface of the screen's own pixels."""

from typing import Protocol

import pygame
from pygame import Rect, Surface

from game.tv.render import sprites

# These systems measure windows in points, and `set_mode` gets one pixel for each.
_DRIVERS_WITH_POINTS = ("cocoa", "wayland")
# SDL's position for the middle of a screen, once the screen's index is added.
_CENTRED = pygame.WINDOWPOS_CENTERED


class WindowSurface(Protocol):
    @property
    def surface(self) -> Surface: ...

    @property
    def pixels_per_point(self) -> float:
        """The pointer's position is in points."""

    def show(self, changed: Rect) -> None: ...

    def confine_pointer(self, confined: bool) -> None: ...

    def close(self) -> None: ...


class _InPixels:
    """Windows and X11, where only what changed is sent to the screen."""

    pixels_per_point = 1.0

    def __init__(self, title: str, size: tuple[int, int], screen: int, fullscreen: bool) -> None:
        pygame.display.set_caption(title)
        pygame.display.set_icon(sprites.window_icon())
        flags = pygame.FULLSCREEN if fullscreen else pygame.RESIZABLE
        pygame.display.set_mode(size, flags, display=screen)

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        if surface is None:
            raise pygame.error("the window is closed")
        return surface

    def show(self, changed: Rect) -> None:
        pygame.display.update(changed)

    def confine_pointer(self, confined: bool) -> None:
        pygame.event.set_grab(confined)

    def close(self) -> None:
        """This window closes when SDL's video is stopped."""


class _InPoints:
    """macOS and Wayland. `pygame.Window` is sharp there, but can only show a whole picture."""

    def __init__(self, title: str, size: tuple[int, int], screen: int, fullscreen: bool) -> None:
        middle = (_CENTRED + screen, _CENTRED + screen)
        self._window = pygame.Window(title, size, middle, resizable=True, allow_high_dpi=True)
        self._window.set_icon(sprites.window_icon())
        try:
            self._window.get_surface()  # SDL makes the window again for it, without fullscreen
            self._window.focus()  # macOS leaves a new window behind the terminal
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
        except pygame.error:
            self.close()
            raise

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def pixels_per_point(self) -> float:
        return self.surface.width / self._window.size[0]

    def show(self, changed: Rect) -> None:
        self._window.flip()

    def confine_pointer(self, confined: bool) -> None:
        self._window.grab_mouse = confined

    def close(self) -> None:
        self._window.destroy()


def open_surface(title: str, size: tuple[int, int], screen: int, fullscreen: bool) -> WindowSurface:
    kind = _InPoints if pygame.display.get_driver() in _DRIVERS_WITH_POINTS else _InPixels
    return kind(title, size, screen, fullscreen)
