"""Choosing a square on the board by pointer, arrow keys or its name."""

from game.engine.squares import COLUMNS, ROW_LETTERS, ROWS, Square
from game.tv.parts.board import BOARD
from game.tv.render.layout import Point
from game.tv.ui.canvas import DragArea

MIDDLE = Square(ROWS // 2, COLUMNS // 2)


class Chooser(DragArea):
    """Keeps the square that is chosen. Something else makes the choice final."""

    key = "board"
    rect = BOARD.rect
    leads_to: str = "confirm"
    longest_stride = 2

    def __init__(self) -> None:
        self.square: Square | None = None
        self._before_press: Square | None = None
        self._digits = ""

    def first_square(self) -> Square:
        """Where the arrows start."""
        return MIDDLE

    def press(self, point: Point, *, touch: bool) -> None:
        self._before_press = self.square
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self.rect.collidepoint(point):
            self.move_to(BOARD.square_at(point))

    def take_back(self) -> None:
        self.square = self._before_press

    def step(self, right: int, down: int) -> bool:
        here = self.square
        there = Square(here.row + down, here.column + right) if here else self.first_square()
        if there.on_board:
            self.move_to(there)
        return there.on_board

    def accept(self) -> bool:
        chosen = self.square is not None
        self.move_to(self.square or self.first_square())
        return chosen

    def type(self, text: str) -> bool:
        """A letter goes to its row and digits to their column. False if it has neither."""
        keys = [key for key in text.upper() if key in ROW_LETTERS or key in "0123456789"]
        for key in keys:
            row, column = self.square or self.first_square()
            if key in ROW_LETTERS:
                row, self._digits = ROW_LETTERS.index(key), ""
            else:
                longer = self._digits[-1:] + key
                self._digits = longer if int(longer) <= COLUMNS else key
                column = int(self._digits) - 1 if int(self._digits) else column
            self.move_to(Square(row, column))
        return bool(keys) and self.accept()

    def move_to(self, square: Square) -> None:
        self.square = square
