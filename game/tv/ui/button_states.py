"""Which of our own buttons is under the pointer or held down, and the colours that it then has."""

import json
from functools import cache
from typing import NamedTuple

from pygame import Rect

from game.colour.oklab import Rgb, from_hex
from game.system.paths import ASSETS
from game.tv.render.layout import Box


class Look(NamedTuple):
    face: Rgb
    lip: Rgb
    ink: Rgb
    pressed: bool
    pointed_at: bool


@cache
def _styles() -> dict[str, dict[str, Rgb]]:
    styles = json.loads((ASSETS / "buttons.json").read_bytes())
    return {
        style: {part: from_hex(colour) for part, colour in colours.items()}
        for style, colours in styles.items()
    }


class ButtonStates:
    """The buttons now on screen, by key. Positions are in pixels."""

    def __init__(self) -> None:
        self._boxes: dict[str, Box] = {}
        self._hovered: str | None = None
        self._held: str | None = None

    def show(self, boxes: dict[str, Box]) -> None:
        self._boxes = boxes

    def look(self, key: str, style: str, enabled: bool) -> Look:
        base = state = "normal" if enabled else "disabled"
        if enabled:
            state = "active" if key == self._held else "hovered" if key == self._hovered else base
        colours = _styles()[style]
        return Look(
            colours[f"{state}_bg"],
            colours[f"{base}_border"],
            colours[f"{base}_text"],
            pressed=state == "active",
            pointed_at=state != base,
        )

    def hover(self, pixel: tuple[int, int] | None) -> bool:
        """Returns whether any button looks different now."""
        before, self._hovered = self._hovered, self._key_at(pixel) if pixel else None
        return before != self._hovered

    def press(self, pixel: tuple[int, int]) -> None:
        self._held = self._key_at(pixel)

    def release(self, pixel: tuple[int, int]) -> str | None:
        """The key of the button that was both pressed and released, if any."""
        return self._held if self._held == self._key_at(pixel) else None

    def let_go(self) -> None:
        self._held = self._hovered = None

    def _key_at(self, pixel: tuple[int, int]) -> str | None:
        """Where buttons overlap, the one that is drawn last."""
        under = (key for key, box in reversed(self._boxes.items()) if Rect(box).collidepoint(pixel))
        return next(under, None)
