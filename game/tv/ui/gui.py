"""pygame_gui, in our theme and at the window's scale, fed by our own pointer handling."""

import json
from typing import Any

import pygame
import pygame_gui
from pygame import Rect, Surface
from pygame_gui.core import UIElement
from pygame_gui.elements import UIButton

from game.system.paths import ASSETS
from game.tv.render import boxes
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout, Point

_FONT = ASSETS / "fonts" / "Baloo2-ExtraBold.ttf"
# theme.json gives these in stage units.
_LENGTHS = (
    "size",
    "border_width",
    "shape_corner_radius",
    "list_item_height",
    "sliding_button_width",
)
# A drop-down acts on these events of its own parts, which pygame_gui posts to pygame's queue.
_EVENTS_OF_PARTS = (pygame_gui.UI_BUTTON_PRESSED, pygame_gui.UI_SELECTION_LIST_NEW_SELECTION)
_NOWHERE = (-10_000, -10_000)
# In a smaller window a slider would have no room to move in.
_SMALLEST_SCALE = 0.1


def _theme(layout: Layout) -> dict[str, Any]:
    def scaled(block: dict[str, Any]) -> dict[str, Any]:
        for key in _LENGTHS:
            if int(block.get(key, 0)):
                block[key] = str(layout.length(int(block[key])))
        if "name" in block:
            block["regular_path"] = str(_FONT)
        return block

    theme: dict[str, Any] = json.loads((ASSETS / "theme.json").read_bytes(), object_hook=scaled)
    return theme


class Gui(pygame_gui.UIManager):
    """Manages the widgets in one part of the stage. Its own methods take stage units."""

    def __init__(self, layout: Layout, area: Rect) -> None:
        self.layout = layout
        self._box = layout.box(area)
        scale = max(layout.scale, _SMALLEST_SCALE)
        self._within = Layout(layout.size, scale, -area.left * scale, -area.top * scale)
        self._pointer = _NOWHERE
        super().__init__(
            self.pixels(area).size, _theme(self._within), enable_live_theme_updates=False
        )

    def get_mouse_position(self) -> tuple[int, int]:
        """pygame_gui would ask the mouse, which knows nothing of a finger."""
        return self._pointer

    def pixel(self, point: Point) -> tuple[int, int]:
        return self._within.pixel(point)

    def pixels(self, rect: Rect) -> Rect:
        return Rect(self._within.box(rect))

    def move_pointer(self, point: Point | None) -> None:
        self._pointer = self.pixel(point) if point else _NOWHERE
        self.update(0)

    def hover(self, point: Point) -> bool:
        """Returns whether any widget looks different now."""
        widgets = [one for one in self.get_sprite_group().sprites() if isinstance(one, UIElement)]
        before = [widget.hovered for widget in widgets]
        self.move_pointer(point)
        return before != [widget.hovered for widget in widgets]

    def press(self, point: Point) -> None:
        self.move_pointer(point)
        self._send(pygame.MOUSEBUTTONDOWN)

    def release(self) -> None:
        self._send(pygame.MOUSEBUTTONUP)
        self.move_pointer(None)

    def click(self, point: Point) -> None:
        self.press(point)
        self.release()

    def draw(self, canvas: DisplayList) -> None:
        self.update(0)
        image = Surface(self._box[2:], pygame.SRCALPHA)
        self.draw_ui(image)
        # pygame_gui's own rounded shapes put the first frame of Settings over its budget.
        for one in self.get_sprite_group().sprites():
            if isinstance(one, UIButton) and one.visible and one.shape == "rectangle":
                boxes.cut_corners(image, Rect(one.rect), one.shape_corner_radius[0])
        canvas.items.append((image, self._box))

    def _send(self, kind: int) -> None:
        events = [pygame.Event(kind, pos=self._pointer, button=pygame.BUTTON_LEFT)]
        while events:
            for event in events:
                self.process_events(event)
            self.update(0)
            events = pygame.event.get(_EVENTS_OF_PARTS, pump=False)
