"""Turning the pages of a long list."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from pygame import Rect

from game.tv.render.layout import row
from game.tv.render.palette import MUTED
from game.tv.ui.canvas import ButtonCanvas

Entry = TypeVar("Entry")
_LEAP = 10  # pages


class Pages:
    """They go round the ends, so the last is one tap away and no button loses the focus."""

    def __init__(self, number: int = 0, count: int = 1) -> None:
        self.number, self.count = number, count

    def turn(self, step: int = 1) -> None:
        self.number = (self.number + step) % self.count

    def of(self, entries: Sequence[Entry], size: int) -> Sequence[Entry]:
        """The entries on the open page."""
        self.count = max(1, ceil(len(entries) / size))
        self.number = min(self.number, self.count - 1)
        return entries[self.number * size :][:size]

    def fitted(self, entries: Sequence[Entry], places: int) -> Sequence[Entry]:
        """The entries to show. If not all fit, the last place stays free for a "more" button."""
        return self.of(entries, places - (len(entries) > places))

    def draw_buttons(self, canvas: ButtonCanvas, earlier: Rect, later: Rect) -> None:
        canvas.button("earlier", earlier, partial(self.turn, -1), icon="left")
        canvas.button("later", later, self.turn, icon="right")

    def draw_footer(self, canvas: ButtonCanvas, hint: str = "") -> None:
        """The buttons, or the `hint` if one page holds all."""
        if self.count == 1:
            canvas.text(hint, Rect(340, 956, 1240, 96), 44, MUTED)
            return
        far_back, back, middle, on, far_on = row(5, 956, (200, 96))
        canvas.text(f"{self.number + 1} / {self.count}", middle, 44, bold=True)
        self.draw_buttons(canvas, back, on)
        if self.count > _LEAP:
            canvas.button("much_earlier", far_back, partial(self.turn, -_LEAP), f"-{_LEAP}")
            canvas.button("much_later", far_on, partial(self.turn, _LEAP), f"+{_LEAP}")
