"""Pawns that stand on a square of the board like pins, leaving its colour in view."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.palette import BLACK, WHITE
from game.tv.render.remembered import remembered
from game.tv.render.sprites import Face

# In squares. Heights are from the square's middle.
_ALONE, _SHARING = 1.14, 0.92
_RISE, _FOOT_DROP, _FOOT, _STEM = 0.67, 0.1, 0.24, 0.05
_SPACING, _WIDEST_ROW = 0.66, 2.6


class Figure(NamedTuple):
    name: str
    number: int = 1
    face: Face = "waiting"
    lift: float = 0  # units above its place, while it drops or jumps


def figure_size(square: Rect, count: int = 1) -> float:
    return square.width * (_ALONE if count == 1 else _SHARING)


def figure_centres(square: Rect, count: int = 1) -> list[Point]:
    """Side by side above the square, and closer together in a crowd."""
    spacing = min(_SPACING, _WIDEST_ROW / max(1, count - 1)) * square.width
    y = square.centery - _RISE * square.width
    return [(square.centerx + (index - (count - 1) / 2) * spacing, y) for index in range(count)]


@remembered
def draw_standing(canvas: DisplayList, square: Rect, figures: Sequence[Figure]) -> None:
    """Everybody on one square. Draw upper rows first, so that nearer pawns stand in front."""
    if not figures:
        return
    cell, size = square.width, figure_size(square, len(figures))
    placed = list(zip(figures, figure_centres(square, len(figures)), strict=True))
    foot = (square.centerx, square.centery + _FOOT_DROP * cell)
    canvas.border(square.inflate(8, 8), BLACK, 5, 9)
    canvas.border(square.inflate(6, 6), WHITE, 3, 8)
    for colour, extra in ((BLACK, 4), (WHITE, 0)):
        canvas.disc(foot, _FOOT * cell - 4 + extra, colour)
        for figure, centre in placed:
            if figure.lift < size / 4:
                canvas.line(foot, centre, colour, _STEM * cell + extra)
    for figure, (x, y) in placed:
        canvas.pawn(figure.name, (x, y - figure.lift), size, figure.number, figure.face)
