"""The board's geometry."""

from typing import NamedTuple

ROWS, COLUMNS = 16, 30
ROW_LETTERS = "ABCDEFGHIJKLMNOP"


class Square(NamedTuple):
    """A place on the board. Both numbers count from 0, so C12 is Square(2, 11)."""

    row: int
    column: int

    @property
    def name(self) -> str:
        return f"{ROW_LETTERS[self.row]}{self.column + 1}"

    @property
    def on_board(self) -> bool:
        return 0 <= self.row < ROWS and 0 <= self.column < COLUMNS

    def distance(self, other: "Square") -> int:
        return max(abs(self.row - other.row), abs(self.column - other.column))


SQUARES = tuple(Square(row, column) for row in range(ROWS) for column in range(COLUMNS))
_BY_NAME = {square.name: square for square in SQUARES}


def square_named(name: str) -> Square | None:
    """The square called `name` in any letter case, or None if there is none."""
    return _BY_NAME.get(name.strip().upper())
