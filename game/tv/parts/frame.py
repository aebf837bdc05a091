"""The scoring frame: 3 by 3 squares, marked 2 inside and 1 outside."""

from pygame import Rect

from game.engine.rules import Rules
from game.engine.squares import Square
from game.tv.parts.board import BOARD
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.palette import INK, WHITE

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def marks(rules: Rules, target: Square) -> list[tuple[Square, str]]:
    """The points written on each side of the frame, inside and out."""
    return [
        (Square(target.row + down * steps, target.column + right * steps), str(points))
        for right, down in _SIDES
        for steps, points in enumerate(rules.bands[1:], 1)
    ]


def draw_bar(canvas: DisplayList, rect: Rect, thickness: int) -> None:
    """A ring that lies along the edge of `rect`, half in and half out."""
    canvas.ring(rect.inflate(-thickness - 4, -thickness - 4), thickness)


def draw_flying(canvas: DisplayList, rules: Rules, centre: Point, zoom: float) -> None:
    cell = BOARD.cell * zoom
    draw_bar(canvas, around(centre, round(3 * cell)), 12)
    for (down, right), mark in marks(rules, Square(0, 0)):
        canvas.badge(mark, (centre[0] + right * cell, centre[1] + down * cell), 32, INK, WHITE)


def draw_landed(canvas: DisplayList, rules: Rules, target: Square, taken: set[Square]) -> None:
    middle = BOARD.square(target)
    draw_bar(canvas, middle.inflate(4 * BOARD.cell, 4 * BOARD.cell).clip(BOARD.rect), 2)
    # Here the frame stops at an edge, clear of the labels. The close-up shows it hanging over.
    draw_bar(canvas, middle.inflate(2 * BOARD.cell, 2 * BOARD.cell).clip(BOARD.rect), 8)
    draw_bar(canvas, middle, 2)
    for square, mark in marks(rules, target):
        if square.on_board and square not in taken:
            canvas.badge(mark, BOARD.square(square).center, 32, INK, WHITE)
