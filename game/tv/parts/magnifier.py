"""A square enlarged among its eight neighbours."""

from pygame import Rect

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.views import View
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import BACKGROUND, PANEL
from game.tv.render.standing import StandingPawn, draw_crowd

_GAP, _RIM = 4, 12


def cells(rect: Rect, centre: Square) -> dict[Square, Rect]:
    """The middle square is the largest. Squares off the board are included."""
    rect = rect.inflate(-2 * _RIM, -2 * _RIM)
    side = rect.width * 27 // 100
    starts = (0, side, rect.width - side, rect.width)
    return {
        Square(centre.row + row - 1, centre.column + column - 1): Rect(
            rect.left + starts[column],
            rect.top + starts[row],
            starts[column + 1] - starts[column],
            starts[row + 1] - starts[row],
        )
        for row in range(3)
        for column in range(3)
    }


def draw_magnifier(canvas: DisplayList, rect: Rect, centre: Square, view: View) -> None:
    """It shows who stands on each square, also where the board has only a count."""
    places, colours = cells(rect, centre), board_of(view).colours
    with canvas.in_greys():
        canvas.border(rect, BACKGROUND, _RIM + 1, 24)
        for square, cell in places.items():
            canvas.tile(cell, colours.get(square, PANEL), _GAP, 12)
    canvas.solid = canvas.layout.box(rect.inflate(-2 * _RIM, -2 * _RIM))
    canvas.ring(places[centre].inflate(-_GAP, -_GAP), 5)
    for square, cell in places.items():
        here = [pawn for pawn in view.pawns if pawn.square == square]
        if here:
            draw_crowd(
                canvas, cell, [StandingPawn(view.seats[one.seat].pawn, one.number) for one in here]
            )
