"""The squares that score, enlarged, so that a crowd of pawns and their points can be read."""

from collections.abc import Iterable

from pygame import Rect

from game.colour.board import board_colours
from game.colour.oklab import Rgb, contrast
from game.engine.scoring import ScoredPawn
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts.board import BOARD
from game.tv.parts.frame import draw_bar, marks
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.palette import BLACK, GOLD, INK, PANEL, WHITE

_CELL, _BORDER = 112, 14
_SIDE = 5 * _CELL + 2 * _BORDER


class CloseUp:
    def __init__(self, target: Square, pawns: list[Square]) -> None:
        self._target = target
        self.rect = _clearest_place(target, [BOARD.square(square) for square in pawns])
        self._hidden = [square for square in pawns if self.rect.colliderect(BOARD.square(square))]

    def shown_at(self, square: Square) -> Point:
        """Where a pawn on `square` is seen: on the rim, if the close-up covers its place."""
        if square not in self._hidden:
            return BOARD.square(square).center
        step = min(SMALL + 14, _SIDE // len(self._hidden))
        return self.rect.left + 40 + step * self._hidden.index(square), self.rect.bottom + 10

    def cell(self, square: Square) -> Rect:
        down, right = square.row - self._target.row, square.column - self._target.column
        return around(self.rect.center, _CELL).move(right * _CELL, down * _CELL)

    def draw(self, canvas: DisplayList, view: View, counted: Iterable[ScoredPawn]) -> None:
        target = self._target
        canvas.panel(self.rect.inflate(10, 10), WHITE, 28)
        canvas.panel(self.rect, INK, 24)
        taken = {pawn.square for pawn in view.pawns}
        steps = range(-view.rules.scoring_reach, view.rules.scoring_reach + 1)
        squares = [
            Square(target.row + down, target.column + right) for down in steps for right in steps
        ]
        for square in squares:
            canvas.fill(self.cell(square).inflate(-4, -4), board_colours().get(square, PANEL))
        draw_bar(canvas, self.cell(target).inflate(2 * _CELL, 2 * _CELL), 10)
        draw_bar(canvas, self.cell(target), 3)
        if target not in taken:
            canvas.icon("target", self.cell(target).center, 64, _ink_on(target))
        for square, mark in marks(view.rules, target):
            if square.on_board and square not in taken:
                canvas.text(mark, self.cell(square), 52, _ink_on(square), bold=True)
        for pawn in view.pawns:
            # Without a second pawn's badge, which would read as points here.
            name = view.players[pawn.seat].pawn
            if view.rules.points(pawn.square, target):
                canvas.pawn(name, self.cell(pawn.square).move(10, 14).center, MEDIUM)
            elif pawn.square in self._hidden:
                canvas.panel(around(self.shown_at(pawn.square), SMALL + 12), INK, 16)
                canvas.pawn(name, self.shown_at(pawn.square), SMALL)
        for scored in counted:
            if scored.points:
                spot = self.cell(scored.pawn.square).move(-24, -32).center
                canvas.panel(
                    around(spot, canvas.measure(f"+{scored.points}", 36, True) + 24, 51), INK
                )
                canvas.badge(f"+{scored.points}", spot, 36, GOLD, INK)


def _ink_on(square: Square) -> Rgb:
    return max((BLACK, WHITE), key=lambda ink: contrast(ink, board_colours()[square]))


def _clearest_place(target: Square, pawns: list[Rect]) -> Rect:
    """Over the board, clear of the frame, hiding the fewest pawns, and otherwise far away."""
    area, middle = BOARD.rect.inflate(-40, -80), BOARD.square(target)
    frame = middle.inflate(5 * BOARD.cell, 5 * BOARD.cell)
    places = [
        Rect(left, top, _SIDE, _SIDE)
        for top in (area.centery - _SIDE // 2, area.top, area.bottom - _SIDE)
        for left in range(area.left, area.right - _SIDE + 1, (area.width - _SIDE) // 8)
    ]
    return min(
        (place for place in places if not place.colliderect(frame)),
        key=lambda place: (len(place.collidelistall(pawns)), -abs(place.centerx - middle.centerx)),
    )
