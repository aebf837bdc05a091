"""The board as the reveal shows it: through a window, from any distance."""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.colour.board import Board
from game.engine.squares import COLUMNS, ROWS, Square
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout, Point, around
from game.tv.render.motion import between
from game.tv.render.painting import Item, RepeatedRow
from game.tv.render.palette import NIGHT

WINDOW = Rect(32, 190, 1372, 722)
_FARTHEST, _NEAREST = 44, 124  # a square's side
_BEYOND_THE_EDGE = 1.3  # squares that a near camera may see, for the frame hangs over
_UNLIT = (232, 228, 238)  # multiplies the colour
_GAP = 2


class Camera(NamedTuple):
    """`column` and `row` are in squares from the board's corner, and lie mid-window."""

    column: float
    row: float
    cell: float

    def centre(self, square: Square) -> Point:
        return (
            WINDOW.centerx + (square.column + 0.5 - self.column) * self.cell,
            WINDOW.centery + (square.row + 0.5 - self.row) * self.cell,
        )

    def square(self, square: Square, reach: int = 0) -> Rect:
        """The place of a square, together with the squares within `reach` of it."""
        return around(self.centre(square), round(self.cell * (2 * reach + 1)))

    @property
    def board(self) -> Rect:
        return self.square(Square(0, 0)).union(self.square(Square(ROWS - 1, COLUMNS - 1)))

    def toward(self, other: "Camera", progress: float) -> "Camera":
        """Every square travels in a straight line."""
        cell = self.cell + (other.cell - self.cell) * progress
        start = (self.column * self.cell, self.row * self.cell)
        x, y = between(start, (other.column * other.cell, other.row * other.cell), progress)
        return Camera(x / cell, y / cell, cell)


WHOLE_BOARD = Camera(COLUMNS / 2, ROWS / 2, _FARTHEST)


def close_on(target: Square, reach: int) -> Camera:
    """The nearest camera that has every square within `reach` of the target in view."""
    cell = min(_NEAREST, WINDOW.height // (2 * reach + 1.8))

    def middle(place: int, count: int, seen: float) -> float:
        """Near an edge the camera stops, once the frame that hangs over is in view."""
        low = max(-_BEYOND_THE_EDGE, min(0, place - reach - 0.3)) + seen / 2
        high = min(count + _BEYOND_THE_EDGE, max(count, place + reach + 1.3)) - seen / 2
        return min(high, max(low, place + 0.5))

    column = middle(target.column, COLUMNS, WINDOW.width / cell)
    return Camera(column, middle(target.row, ROWS, WINDOW.height / cell), cell)


@lru_cache(maxsize=3)
def _pixels(board: Board, lit: frozenset[Square] | None) -> Surface:
    """The board with one pixel for each square."""
    image, colours = Surface((COLUMNS, ROWS)), board.colours
    if lit is not None:
        image.blit(_pixels(board, None))
        image.fill(_UNLIT, special_flags=pygame.BLEND_RGB_MULT)
    for square in colours if lit is None else lit:
        image.set_at((square.column, square.row), colours[square])
    return image


@lru_cache(maxsize=2)
def _rows_of_squares(
    layout: Layout, board: Board, camera: Camera, lit: frozenset[Square] | None
) -> list[Item]:
    window, cell = Rect(layout.box(WINDOW)), camera.cell * layout.scale
    left, top = window.centerx - camera.column * cell, window.centery - camera.row * cell
    first_column = max(0, floor((window.left - left) / cell))
    columns = min(COLUMNS, ceil((window.right - left) / cell)) - first_column
    first_row = max(0, floor((window.top - top) / cell))
    rows = min(ROWS, ceil((window.bottom - top) / cell)) - first_row
    gap = layout.length(_GAP)
    x, width = round(left + first_column * cell) - window.left, round(columns * cell)
    seen = _pixels(board, lit).subsurface(first_column, first_row, columns, rows)
    lines = Surface((window.width, rows))
    lines.fill(NIGHT)
    lines.blit(pygame.transform.scale(seen, (width, rows)), (x, 0))
    for column in range(1, columns):
        seam = Rect(x + round(column * width / columns) - gap // 2, 0, gap, rows)
        lines.fill(NIGHT, seam.clip(lines.get_rect()))
    items: list[Item] = []
    painted = window.top
    for index in range(rows):
        upper, lower = (round(top + (first_row + index + edge) * cell) for edge in (0, 1))
        upper, lower = max(window.top, upper + gap), min(window.bottom, lower)
        if upper >= lower:
            continue
        items.append((NIGHT, (window.left, painted, window.width, upper - painted)))
        items.append(
            (RepeatedRow.of(lines, index), (window.left, upper, window.width, lower - upper))
        )
        painted = lower
    items.append((NIGHT, (window.left, painted, window.width, window.bottom - painted)))
    return items


def draw_board(
    canvas: DisplayList, board: Board, camera: Camera, lit: frozenset[Square] | None
) -> None:
    """Squares that are not `lit` are a little darker. With None, all have their true colour."""
    canvas.items += _rows_of_squares(canvas.layout, board, camera, lit)
    canvas.solid = canvas.layout.box(WINDOW)


def cut_to_window(canvas: DisplayList, picture: DisplayList) -> None:
    """Adds the part of `picture` that lies within the window."""
    window = Rect(canvas.layout.box(WINDOW))
    canvas.written += [line for line in picture.written if window.contains(line.ink)]
    for what, box in picture.items:
        if window.contains(box):
            canvas.items.append((what, box))
        elif part := window.clip(box):
            cut = (
                what.subsurface(part.move(-box[0], -box[1])) if isinstance(what, Surface) else what
            )
            canvas.items.append((cut, (part.x, part.y, part.width, part.height)))
