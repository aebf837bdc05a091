"""A co-op rating as a row of stars."""

from game.engine.ratings import MOST_STARS
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.palette import GOLD, INK, RAISED

_SIZE = 120


def draw_stars(canvas: DisplayList, centre: Point, earned: int) -> None:
    for index in range(MOST_STARS):
        aside = index - (MOST_STARS - 1) / 2
        x, y = centre[0] + aside * (_SIZE + 16), centre[1] + 7 * aside**2 - 14
        canvas.icon("star", (x, y + 3), _SIZE + 26, INK)
        canvas.icon("star", (x, y), _SIZE, GOLD if index < earned else RAISED)
