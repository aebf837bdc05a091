"""The window, and the pointer in it."""

import os
from contextlib import suppress
from math import dist
from typing import NamedTuple

import pygame
from pygame import Surface

from game.formats.settings import Display
from game.tv import CannotOpenError
from game.tv.display.screens import Size, count_on_macos, screen_index, screen_sizes
from game.tv.display.surfaces import WindowSurface, open_surface
from game.tv.input.intents import Pixel
from game.tv.render import sprites

_POINTER_SHARE = 72 / 1080
_HIDDEN_REACH = 4  # pointer lengths
_HEADLESS_DRIVERS = ("offscreen", "dummy")
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_COUNT_EVERY_SECONDS, _CONFINED_SECONDS = 1, 2


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "hues"  # pygame has put the script's name there
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    os.environ.setdefault("SDL_MAC_BACKGROUND_APP", "0")  # the default is 1 from macOS 14 on
    try:
        pygame.display.init()
    except pygame.error as error:
        raise CannotOpenError("no_display") from error
    # With no display SDL falls back to drawing where nobody can see.
    if pygame.display.get_driver() in _HEADLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise CannotOpenError("no_display")
    pygame.font.init()


class _Mode(NamedTuple):
    fullscreen: bool
    size: Size
    screen: int
    # A system leaves a fullscreen window anywhere when its screens change.
    screens: int


class Window:
    def __init__(self, title: str, settings: Display) -> None:
        self._title = title
        self._macos_screens = count_on_macos() if pygame.display.get_driver() == "cocoa" else None
        self._count_at = 0.0
        self._pointer_elsewhere, self._free_pointer_at = False, float("inf")
        self.dragged_to: int | None = None  # a screen's index
        self.screens = screen_sizes()
        self._open(settings)

    @property
    def surface(self) -> Surface:
        return self._opened.surface

    def show(self, changed: pygame.Rect) -> None:
        self._opened.show(changed)

    def events(self) -> list[pygame.Event]:
        """What has happened, with positions in the surface's pixels."""
        events = pygame.event.get()
        for event in events:
            if event.type in _POINTER_EVENTS:
                event.pos = self._in_pixels(event.pos)
            elif event.type == pygame.WINDOWDISPLAYCHANGED and not self._mode.fullscreen:
                self.dragged_to = event.display_index
        return events

    def fit(self, settings: Display, now: float) -> None:
        """Open the window anew if the settings or the screens call for it."""
        self._fetch_pointer(now)
        self.screens = screen_sizes()
        if not self.screens:  # the only one is unplugged, so there is nowhere to go
            return
        if not self._macos_screens_changed(now) and self._wanted(settings) == self._mode:
            return
        # `set_mode` neither moves a window to another screen nor reliably leaves fullscreen.
        key_repeat = pygame.key.get_repeat()
        self._opened.close()
        pygame.display.quit()
        start_video()
        pygame.key.set_repeat(*key_repeat)
        self.screens = screen_sizes()
        self._open(settings)

    def _fetch_pointer(self, now: float) -> None:
        """Confining it for a moment brings it over from the screen that it was left on."""
        if self._pointer_elsewhere:
            self._pointer_elsewhere, self._free_pointer_at = False, now + _CONFINED_SECONDS
            self._opened.confine_pointer(True)
        elif now >= self._free_pointer_at:
            self._free_pointer_at = float("inf")
            self._opened.confine_pointer(False)

    def _macos_screens_changed(self, now: float) -> bool:
        if self._macos_screens is None or now < self._count_at:
            return False
        before, self._count_at = self._macos_screens, now + _COUNT_EVERY_SECONDS
        self._macos_screens = count_on_macos() or before
        return self._macos_screens != before

    def _wanted(self, settings: Display) -> _Mode:
        screen = screen_index(settings.monitor, self.screens)
        if not settings.fullscreen:
            return _Mode(False, settings.size, screen, 0)
        return _Mode(True, self.screens[screen], screen, len(self.screens))

    def _open(self, settings: Display) -> None:
        self._mode = mode = self._wanted(settings)
        try:
            self._opened = self._open_surface(mode, settings.size)
        except pygame.error as error:
            raise CannotOpenError("no_display") from error
        self.dragged_to = None
        self._pointer_elsewhere, self._free_pointer_at = mode.screens > 1, float("inf")
        self._pointer_shown = True
        self._pointer_side = 0
        self._left_at: Pixel | None = None
        self._taking_text = True
        pygame.mouse.set_visible(True)

    def _open_surface(self, mode: _Mode, window_size: Size) -> WindowSurface:
        if mode.fullscreen:
            # macOS refuses fullscreen during another window's transition. A window will do.
            with suppress(pygame.error):
                return open_surface(self._title, mode.size, mode.screen, fullscreen=True)
        return open_surface(self._title, window_size, mode.screen, fullscreen=False)

    def _in_pixels(self, point: Pixel) -> Pixel:
        density = self._opened.pixels_per_point
        return round(point[0] * density), round(point[1] * density)

    def _in_points(self, pixel: Pixel) -> Pixel:
        density = self._opened.pixels_per_point
        return round(pixel[0] / density), round(pixel[1] / density)

    def size_pointer(self, scale: float) -> None:
        side = max(32, round(1080 * scale * _POINTER_SHARE))
        if side != self._pointer_side and pygame.display.get_driver() not in _HEADLESS_DRIVERS:
            self._pointer_side = side
            pygame.mouse.set_cursor(sprites.pointer(round(side / self._opened.pixels_per_point)))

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
        left_at = self._in_pixels(pygame.mouse.get_pos())
        far = dist(at, left_at) > _HIDDEN_REACH * self._pointer_side
        self._left_at = left_at if far else None
        pygame.mouse.set_pos(self._in_points(at))
        self.follow_pointer(None)

    def take_text(self, field: pygame.Rect | None) -> None:
        """An input method is active only while there is a field, or it would eat the arrows."""
        if field:
            pygame.key.set_text_input_rect(
                (self._in_points(field.topleft), self._in_points(field.size))
            )
        if bool(field) != self._taking_text:
            self._taking_text = bool(field)
            (pygame.key.start_text_input if field else pygame.key.stop_text_input)()
