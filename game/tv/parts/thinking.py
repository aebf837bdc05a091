"""A computer player at work."""

from math import sin

from pygame import Rect

from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import MUTED


def draw_thinking(canvas: DisplayList, rect: Rect, age: float | None) -> None:
    """`age` drives the dots, or is None to keep them still."""
    canvas.icon("robot", (rect.centerx, rect.centery - 30), 150, MUTED)
    for index in (-1, 0, 1):
        lift = 0 if age is None else 16 * max(0, sin(age * 7 - index))
        canvas.panel(around((rect.centerx + index * 44, rect.centery + 100 - lift), 24), MUTED, 12)
