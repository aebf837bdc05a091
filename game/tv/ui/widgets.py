"""Our pygame_gui buttons.

pygame_gui finds the one under the pointer and reads their theme. They are elements of our own,
drawn with everything else, because its UIButton takes several frames to build for a keyboard.
"""

from typing import NamedTuple

import pygame
from pygame_gui import UIManager
from pygame_gui.core import IncrementalThreadedResourceLoader, UIElement

from game.colour.oklab import Rgb
from game.system.paths import ASSETS
from game.tv.render.layout import Box

_NOWHERE = (-1, -1)


class Look(NamedTuple):
    face: Rgb
    lip: Rgb
    ink: Rgb
    pressed: bool
    pointed_at: bool


class _Manager(UIManager):
    """Hovers where it is told to, since a finger that has left the screen is nowhere."""

    pointer = _NOWHERE

    def get_mouse_position(self) -> tuple[int, int]:
        return self.pointer


class _Button(UIElement):
    def __init__(self, manager: UIManager) -> None:
        super().__init__((0, 0, 1, 1), manager, None, starting_height=1, layer_thickness=1)
        self.box = pygame.Rect(0, 0, 0, 0)
        self.covered_by: list[Box] = []  # of later buttons that overlap it
        self.held = False

    def hover_point(self, hover_x: float, hover_y: float) -> bool:
        return self.box.collidepoint(hover_x, hover_y) and not any(
            pygame.Rect(box).collidepoint(hover_x, hover_y) for box in self.covered_by
        )

    def process_event(self, event: pygame.Event) -> bool:
        self.held = event.type == pygame.MOUSEBUTTONDOWN and self.hover_point(*event.pos)
        return self.held


class Widgets:
    """The buttons now on screen, by key. Positions are in pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        # It is never started, since the theme has only colours and its threads slow the launch.
        loader = IncrementalThreadedResourceLoader()  # type: ignore[no-untyped-call]
        self._manager = _Manager(
            size, ASSETS / "theme.json", enable_live_theme_updates=False, resource_loader=loader
        )
        self._manager.get_theme().shape_cache.cache_surfaces.clear()  # 4 MB, for its own drawing
        self._shown: dict[str, _Button] = {}
        self._spare: list[_Button] = []  # since making a keyboard's worth takes milliseconds
        self._colours: dict[tuple[str, str], Rgb] = {}

    def show(self, boxes: dict[str, Box]) -> None:
        for key in self._shown.keys() - boxes.keys():
            button = self._shown.pop(key)
            button.box.size, button.held, button.hovered = (0, 0), False, False
            self._spare.append(button)
        in_order = list(boxes.values())
        for index, (key, box) in enumerate(boxes.items()):
            if key not in self._shown:
                self._shown[key] = self._spare.pop() if self._spare else _Button(self._manager)
            button, later = self._shown[key], in_order[index + 1 :]
            button.box = pygame.Rect(box)
            button.covered_by = [later[at] for at in button.box.collidelistall(later)]

    def look(self, key: str, style: str, enabled: bool) -> Look:
        button, base = self._shown.get(key), "normal" if enabled else "disabled"
        state = base
        if enabled and button:
            state = "active" if button.held else "hovered" if button.hovered else base
        return Look(
            self._colour(style, f"{state}_bg"),
            self._colour(style, f"{base}_border"),
            self._colour(style, f"{base}_text"),
            state == "active",
            state != base,
        )

    def hover(self, pixel: tuple[int, int] | None) -> bool:
        """Returns whether any button looks different now."""
        self._manager.pointer = pixel or _NOWHERE
        buttons = self._shown.values()
        return [one.hovered for one in buttons] != [one.check_hover(0, False) for one in buttons]

    def press(self, pixel: tuple[int, int]) -> None:
        press = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT)
        self._manager.process_events(press)

    def release(self, pixel: tuple[int, int]) -> str | None:
        """The key of the button that was both pressed and released, if any."""
        held = (key for key, button in self._shown.items() if button.held)
        return next((key for key in held if self._shown[key].hover_point(*pixel)), None)

    def let_go(self) -> None:
        for button in self._shown.values():
            button.held = button.hovered = False

    def _colour(self, style: str, name: str) -> Rgb:
        if (style, name) not in self._colours:
            colour = self._manager.get_theme().get_colour(name, [f"@{style}"])
            self._colours[style, name] = (colour.r, colour.g, colour.b)
        return self._colours[style, name]
