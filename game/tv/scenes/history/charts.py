"""Two pictures of a person's play: over time, and across the board."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil

from pygame import Rect

from game.colour.board import board_colours
from game.engine.squares import SQUARES, Square
from game.history.figures import ChartPoint
from game.tv.parts.board import Grid
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import BACKGROUND, GOLD, INK, MUTED, RAISED, WHITE
from game.tv.scenes.history.base import day_of
from game.words.i18n.locale import Translator

_UNKNOWN = (84, 84, 84)
_SMALLEST_SHARE = 0.25


def draw_chart(canvas: DisplayList, room: Rect, chart: Sequence[ChartPoint], t: Translator) -> None:
    plot = Rect(room.left + 52, room.top + 18, room.width - 72, room.height - 80)
    highest = max(1, ceil(max(point.points_per_pawn for point in chart)))
    for points in range(highest + 1):
        y = plot.bottom - plot.height * points // highest
        canvas.fill(Rect(plot.left - 12, y - 1, plot.width + 24, 3), RAISED)
        canvas.text(str(points), around((room.left + 14, y), 30, 40), 32, MUTED)
    spots = [
        (
            plot.left + plot.width * index / (len(chart) - 1),
            plot.bottom - plot.height * point.points_per_pawn / highest,
        )
        for index, point in enumerate(chart)
    ]
    for start, end in pairwise(spots):
        canvas.line(start, end, GOLD, 8)
    for spot in spots:
        canvas.disc(spot, 24, WHITE, INK)
    dates = Rect(plot.left - 12, room.bottom - 42, plot.width + 24, 42)
    canvas.text(day_of(chart[0].started, t), dates, 32, MUTED, "left")
    canvas.text(day_of(chart[-1].started, t), dates, 32, MUTED, "right")


def draw_accuracy(canvas: DisplayList, grid: Grid, accuracy: Mapping[Square, float]) -> None:
    """The board with each square as big as the person is good there, and a dot where unknown."""
    canvas.panel(grid.rect.inflate(20, 20), BACKGROUND, 16)
    best = max(accuracy.values(), default=0) or 1
    for square in SQUARES:
        centre = grid.square(square).center
        if square in accuracy:
            share = _SMALLEST_SHARE + (1 - _SMALLEST_SHARE) * accuracy[square] / best
            side = round(share * (grid.cell - 1))
            canvas.fill(around(centre, side), board_colours()[square])
        else:
            canvas.fill(around(centre, 3), _UNKNOWN)
