"""What a guesser is to do, in the magnifier's place while that has nothing to show."""

from pygame import Rect

from game.colour.board import Board
from game.engine.squares import Square
from game.tv.parts import side
from game.tv.parts.own_language import Said, draw_said
from game.tv.parts.people import MEDIUM
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import INK, WHITE

ROOM = side.slot(616, 450)
_BUBBLE = Rect(side.LEFT + 20, 616, side.WIDTH - 20, 300)  # its tail points at the board
_SAMPLES = [Square(row, column) for row in (3, 8, 13) for column in (5, 15, 25)]


def draw_prompt(canvas: DisplayList, said: Said, room: Rect = ROOM) -> None:
    bubble = _BUBBLE.move_to(h=room.height) if said.beneath else _BUBBLE
    draw_bubble(canvas, bubble)
    draw_said(canvas, said, bubble.inflate(-36, -28), 44, INK)


def draw_picture_prompt(canvas: DisplayList, board: Board, pawn: str, icon: str) -> None:
    """Shows a child who cannot read that their pawn goes on a colour, by the device in `icon`."""
    draw_bubble(canvas, _BUBBLE)
    places = grid(len(_SAMPLES), 3, _BUBBLE, (80, 80), 6)
    for square, place in zip(_SAMPLES, places, strict=True):
        canvas.panel(place, board.colours[square], 14)
    middle = places[len(places) // 2]
    canvas.ring(middle, 5)
    canvas.pawn(pawn, middle.center, MEDIUM, face="delighted")
    spot = middle.move(34, 34).bottomright
    canvas.disc(spot, 104, INK, edge=WHITE)
    canvas.icon(icon, spot, 64)
