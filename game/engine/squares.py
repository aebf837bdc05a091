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

    @property
    def ordinal(self) -> int:
        """The square's place in SQUARES."""
        return self.row * COLUMNS + self.column

    def within(self, steps: int) -> list["Square"]:
        """The board's squares this near or nearer, row by row."""
        reach = range(-steps, steps + 1)
        near = (Square(self.row + down, self.column + right) for down in reach for right in reach)
        return [square for square in near if square.on_board]

    def distance(self, other: "Square") -> int:
        return max(abs(self.row - other.row), abs(self.column - other.column))


SQUARES = tuple(Square(row, column) for row in range(ROWS) for column in range(COLUMNS))
_BY_NAME = {square.name: square for square in SQUARES}


def square_named(name: str) -> Square | None:
    """The square called `name` in any letter case, or None if there is none."""
    return _BY_NAME.get(name.strip().upper())
