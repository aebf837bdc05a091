"""Choosing a square on the board by pointer or arrow keys. Nothing is final until confirmed."""

from collections.abc import Callable

from game.engine.squares import COLUMNS, ROWS, Square
from game.tv.parts.board import BOARD
from game.tv.render.layout import Point

_MIDDLE = Square(ROWS // 2, COLUMNS // 2)


class Chooser:
    key = "board"
    rect = BOARD.rect
    leads_to = "confirm"

    def __init__(self, on_move: Callable[[], None]) -> None:
        self.square: Square | None = None
        self._before_press: Square | None = None
        self._on_move = on_move

    def begin(self) -> None:
        self._before_press = self.square

    def point_at(self, point: Point) -> None:
        self._move_to(BOARD.square_at(point))

    def take_back(self) -> None:
        self.square = self._before_press

    def step(self, right: int, down: int) -> bool:
        here = self.square
        there = Square(here.row + down, here.column + right) if here else _MIDDLE
        if there.on_board:
            self._move_to(there)
        return there.on_board

    def _move_to(self, square: Square) -> None:
        if square != self.square:
            self.square = square
            self._on_move()
