"""A computer player at work."""

from math import sin

from pygame import Rect

from game.tv.layout import around
from game.tv.page import Page
from game.tv.palette import MUTED


def draw_thinking(page: Page, rect: Rect, age: float | None) -> None:
    """`age` drives the dots, or is None to keep them still."""
    page.icon("robot", (rect.centerx, rect.centery - 30), 150, MUTED)
    for index in (-1, 0, 1):
        lift = 0 if age is None else 16 * max(0, sin(age * 7 - index))
        page.panel(around((rect.centerx + index * 44, rect.centery + 100 - lift), 24), MUTED, 12)
