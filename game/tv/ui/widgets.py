"""Our pygame_gui buttons.

pygame_gui keeps their hover, press and release, and reads their theme. Their faces are drawn onto
the page like everything else: its own shapes take longer than a frame to build for a keyboard.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import pygame
from pygame_gui import UI_BUTTON_PRESSED, UIManager
from pygame_gui.elements import UIButton

from game.colour.oklab import Rgb
from game.system.paths import ASSETS
from game.tv.render.layout import Box

_NOWHERE = (-1, -1)


class Look(NamedTuple):
    face: Rgb
    lip: Rgb
    ink: Rgb
    pressed: bool


class _Shape:
    """The little that UIButton asks of its shape."""

    def __init__(self, button: UIButton) -> None:
        self._button = button
        self.state = "normal"

    def set_active_state(self, state: str) -> None:
        self.state = state

    def collide_point(self, point: tuple[float, float]) -> bool:
        return bool(self._button.rect.collidepoint(point))


class _Button(UIButton):
    def __init__(self, manager: UIManager) -> None:
        super().__init__(pygame.Rect(0, 0, 1, 1), "", manager=manager)
        self.face = _Shape(self)
        self.drawable_shape = self.face  # type: ignore[assignment]
        self.visible = self.clicked = False

    def rebuild_from_changed_theme_data(self) -> None:
        """Nothing to build: Widgets.look reads the theme."""

    def on_self_event(self, event: int, data: dict[str, Any] | None = None) -> None:
        self.clicked = event == UI_BUTTON_PRESSED

    def on_hovered(self) -> None:
        self.face.set_active_state("hovered")

    def on_unhovered(self) -> None:
        if not self.held:
            self.face.set_active_state("normal")

    def let_go(self) -> None:
        self.held = self.hovered = self.clicked = False
        self.face.set_active_state("normal")


class Widgets:
    """The buttons now on screen, by key. Positions are in pixels."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._manager = UIManager(size, ASSETS / "theme.json", enable_live_theme_updates=False)
        self._shown: dict[str, _Button] = {}
        self._spare: list[_Button] = []
        self._colours: dict[tuple[str, str], Rgb] = {}

    def resize(self, size: tuple[int, int]) -> None:
        self._manager.window_resolution = size
        assert self._manager.root_container is not None
        self._manager.root_container.rect.size = size

    def add_spare(self, up_to: int) -> None:
        if len(self._shown) + len(self._spare) < up_to:
            self._spare.append(_Button(self._manager))

    def show(self, boxes: dict[str, Box]) -> None:
        for key in self._shown.keys() - boxes.keys():
            button = self._shown.pop(key)
            button.let_go()
            button.visible = False
            self._spare.append(button)
        for key, box in boxes.items():
            if key not in self._shown:
                self._shown[key] = self._spare.pop() if self._spare else _Button(self._manager)
                self._shown[key].visible = True
            self._shown[key].rect = pygame.Rect(box)

    def look(self, key: str, style: str, enabled: bool) -> Look:
        state = self._shown[key].face.state if key in self._shown else "normal"
        base = "normal" if enabled else "disabled"
        return Look(
            self._colour(style, f"{state if enabled else base}_bg"),
            self._colour(style, f"{base}_border"),
            self._colour(style, f"{base}_text"),
            enabled and state == "active",
        )

    def hover(self, pixel: tuple[int, int] | None) -> bool:
        """Returns whether any button looks different now."""
        before = self._states()
        self._manager.mouse_position = pixel or _NOWHERE
        for button in self._shown.values():
            button.check_hover(0, False)
        return before != self._states()

    def press(self, pixel: tuple[int, int]) -> None:
        self._send(pygame.MOUSEBUTTONDOWN, pixel)

    def release(self, pixel: tuple[int, int]) -> str | None:
        """The key of the button that was both pressed and released, if any."""
        self._send(pygame.MOUSEBUTTONUP, pixel)
        clicked = next((key for key, button in self._shown.items() if button.clicked), None)
        self.let_go()
        return clicked

    def let_go(self) -> None:
        for button in self._shown.values():
            button.let_go()

    def _states(self) -> Iterable[str]:
        return [button.face.state for button in self._shown.values()]

    def _send(self, kind: int, pixel: tuple[int, int]) -> None:
        self._manager.process_events(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))

    def _colour(self, style: str, name: str) -> Rgb:
        if (style, name) not in self._colours:
            colour = self._manager.get_theme().get_colour(name, [f"@{style}"])
            self._colours[style, name] = (colour.r, colour.g, colour.b)
        return self._colours[style, name]
