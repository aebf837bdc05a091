"""The boards: each gives a colour to the 480 squares, and is read from assets/boards/NAME.csv."""

from dataclasses import dataclass
from functools import cached_property
from math import dist

from game.colour.oklab import Lab, Rgb, from_hex, oklab
from game.engine.squares import SQUARES, Square
from game.engine.views import View
from game.system.paths import ASSETS


@dataclass(frozen=True)
class Board:
    """Boards are equal, and hash, by name. A released board's colours never change."""

    name: str

    @cached_property
    def colours(self) -> dict[Square, Rgb]:
        lines = (ASSETS / "boards" / f"{self.name}.csv").read_text(encoding="utf-8").split()
        by_name = dict(line.split(",") for line in lines)
        return {square: from_hex(by_name[square.name]) for square in SQUARES}

    @cached_property
    def labs(self) -> dict[Square, Lab]:
        return {square: oklab(rgb) for square, rgb in self.colours.items()}

    @cached_property
    def squares_by_lab(self) -> dict[Lab, Square]:
        return {lab: square for square, lab in self.labs.items()}

    def nearest(self, colour: Lab) -> Square:
        return min(SQUARES, key=lambda square: dist(self.labs[square], colour))


BOARDS = CLASSIC, SEA, DUSK = Board("classic"), Board("sea"), Board("dusk")
BOARD_NAMES = tuple(board.name for board in BOARDS)


def board_named(name: str) -> Board:
    """Raises KeyError unless `name` is one of BOARD_NAMES."""
    return {board.name: board for board in BOARDS}[name]


def board_of(view: View) -> Board:
    return board_named(view.rules.board)
