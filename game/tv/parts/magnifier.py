"""A square enlarged among its eight neighbours."""

from pygame import Rect

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import PANEL

_GAP = 4


def cells(rect: Rect, centre: Square) -> dict[Square, Rect]:
    """The middle square is the largest. Squares off the board are included."""
    side = rect.width * 27 // 100
    starts = (0, side, rect.width - side, rect.width)
    return {
        Square(centre.row + row - 1, centre.column + column - 1): Rect(
            rect.left + starts[column],
            rect.top + starts[row],
            starts[column + 1] - starts[column],
            starts[row + 1] - starts[row],
        ).inflate(-_GAP, -_GAP)
        for row in range(3)
        for column in range(3)
    }


def draw_magnifier(canvas: DisplayList, rect: Rect, centre: Square, view: View) -> None:
    places = cells(rect, centre)
    for square, cell in places.items():
        canvas.fill(cell, board_of(view).colours.get(square, PANEL))
    canvas.ring(places[centre], 5)
    near = [pawn for pawn in view.pawns if pawn.square in places]
    for square in sorted({pawn.square for pawn in near}):
        here, cell = [pawn for pawn in near if pawn.square == square], places[square]
        step = min(SMALL * 0.7, (cell.width - SMALL) / max(1, len(here) - 1))
        for index, pawn in enumerate(here):
            x = cell.centerx + (index - (len(here) - 1) / 2) * step
            canvas.pawn(view.seats[pawn.seat].pawn, (x, cell.centery), SMALL, pawn.number)
