"""The window, and the pointer in it."""

import os
from math import dist

import pygame
from pygame import Surface

from game.formats.settings import Display
from game.tv import CannotOpenError
from game.tv.input.intents import Pixel
from game.tv.render import sprites

_POINTER_SHARE = 72 / 1080
_HIDDEN_REACH = 4  # pointer lengths
_HEADLESS_DRIVERS = ("offscreen", "dummy")


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "hues")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise CannotOpenError("no_display") from error
    # With no display SDL falls back to drawing where nobody can see.
    if pygame.display.get_driver() in _HEADLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise CannotOpenError("no_display")
    pygame.font.init()


class Window:
    def __init__(self, title: str) -> None:
        self._mode: tuple[bool, tuple[int, int], int] | None = None
        self._pointer_shown = True
        self._pointer_side = 0
        self._left_at: Pixel | None = None
        self._taking_text = True
        pygame.display.set_caption(title)
        pygame.display.set_icon(sprites.window_icon())

    def surface(self, settings: Display) -> Surface:
        """The surface to draw on, after opening the window anew if the settings call for it."""
        mode = (settings.fullscreen, settings.size, settings.monitor)
        if mode != self._mode:
            self._mode = mode
            desktops = pygame.display.get_desktop_sizes()
            monitor = settings.monitor - 1 if settings.monitor <= len(desktops) else 0
            try:
                if settings.fullscreen:
                    pygame.display.set_mode(desktops[monitor], pygame.FULLSCREEN, display=monitor)
                else:
                    pygame.display.set_mode(settings.size, pygame.RESIZABLE, display=monitor)
            except pygame.error as error:
                raise CannotOpenError("no_display") from error
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def size_pointer(self, scale: float) -> None:
        side = max(32, round(1080 * scale * _POINTER_SHARE))
        if side != self._pointer_side and pygame.display.get_driver() not in _HEADLESS_DRIVERS:
            self._pointer_side = side
            pygame.mouse.set_cursor(sprites.pointer(side))

    def follow_pointer(self, at: Pixel | None) -> None:
        """Show the pointer for a mouse `at` this place, or hide it for any other device."""
        if at and self._left_at and dist(at, self._left_at) > _HIDDEN_REACH * self._pointer_side:
            self._left_at = None
        shown = at is not None and self._left_at is None
        if shown != self._pointer_shown:
            self._pointer_shown = shown
            pygame.mouse.set_visible(shown)

    def park_pointer(self, at: Pixel) -> None:
        """Take the pointer off wherever it was left.

        Some systems refuse to move it, so it also stays hidden until it is well away from there.
        """
        left_at = pygame.mouse.get_pos()
        far = dist(at, left_at) > _HIDDEN_REACH * self._pointer_side
        self._left_at = left_at if far else None
        pygame.mouse.set_pos(at)
        self.follow_pointer(None)

    def take_text(self, field: pygame.Rect | None) -> None:
        """An input method is active only while there is a field, or it would eat the arrows."""
        if field:
            pygame.key.set_text_input_rect(field)
        if bool(field) != self._taking_text:
            self._taking_text = bool(field)
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()
