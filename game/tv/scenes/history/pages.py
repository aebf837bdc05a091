"""Turning the pages of a long list."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import Rect

from game.tv.render.layout import row
from game.tv.render.palette import MUTED
from game.tv.ui.form import ButtonCanvas

Entry = TypeVar("Entry")
_LEAP = 10  # pages


class Pages:
    def __init__(self, size: int) -> None:
        self.size, self.number = size, 0

    def turn(self, form: ButtonCanvas, entries: Sequence[Entry], hint: str = "") -> Sequence[Entry]:
        """Draws the buttons, or the `hint` if one page holds all. Returns the open page."""
        count = max(1, -(-len(entries) // self.size))
        self.number = min(self.number, count - 1)
        if count > 1:
            far_back, back, middle, on, far_on = row(5, 956, (200, 96))
            form.text(f"{self.number + 1} / {count}", middle, 44, bold=True)
            self._button(form, "earlier", back, -1, count, icon="left")
            self._button(form, "later", on, 1, count, icon="right")
            if count > _LEAP:
                self._button(form, "much_earlier", far_back, -_LEAP, count, f"-{_LEAP}")
                self._button(form, "much_later", far_on, _LEAP, count, f"+{_LEAP}")
        else:
            form.text(hint, Rect(340, 956, 1240, 96), 44, MUTED)
        return entries[self.number * self.size :][: self.size]

    def _button(
        self,
        form: ButtonCanvas,
        key: str,
        rect: Rect,
        step: int,
        count: int,
        label: str = "",
        icon: str | None = None,
    ) -> None:
        # Round the ends, so that the oldest page is one tap away and no button loses the focus.
        go = partial(setattr, self, "number", (self.number + step) % count)
        form.button(key, rect, go, label, icon)
