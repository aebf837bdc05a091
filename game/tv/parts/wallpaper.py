"""The board in the dark, behind screens on which nobody is judging a colour."""

from functools import lru_cache
from math import ceil

from pygame import Rect

from game.colour.board import board_colours
from game.colour.oklab import mix
from game.engine.squares import COLUMNS, ROWS, Square
from game.tv.render.display_list import DisplayList, Item
from game.tv.render.layout import HEIGHT, WIDTH, Layout
from game.tv.render.palette import BACKGROUND

_TILE, _GAP = 120, 6
_STRENGTH_AT_THE_EDGE, _STRENGTH_IN_THE_MIDDLE = 0.26, 0.015


@lru_cache(maxsize=1)
def _tiles(layout: Layout) -> list[Item]:
    # Past the stage, to the edges of a window of any shape.
    beyond_x, beyond_y = (ceil(side / layout.scale / _TILE) for side in (layout.left, layout.top))
    across, down = WIDTH // _TILE + 2 * beyond_x, HEIGHT // _TILE + 2 * beyond_y
    canvas = DisplayList(layout)
    for row in range(down):
        for column in range(across):
            x, y = (column + 0.5) / across, (row + 0.5) / down
            square = Square(round(2 + y * (ROWS - 5)), round(3 + x * (COLUMNS - 7)))
            outwards = min(1, ((2 * x - 1) ** 4 + 0.6 * (2 * y - 1) ** 4))
            strength = _STRENGTH_IN_THE_MIDDLE + outwards * _STRENGTH_AT_THE_EDGE
            tile = Rect((column - beyond_x) * _TILE, (row - beyond_y) * _TILE, _TILE, _TILE)
            canvas.fill(
                tile.inflate(-_GAP, -_GAP), mix(BACKGROUND, board_colours()[square], strength)
            )
    return canvas.items


def draw_wallpaper(canvas: DisplayList) -> None:
    canvas.items += _tiles(canvas.layout)
