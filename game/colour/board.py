"""The colours of the 480 squares, read from assets/board.csv."""

from functools import cache

from game.colour.oklab import Lab, Rgb, from_hex, oklab
from game.engine.squares import SQUARES, Square
from game.system.paths import ASSETS


@cache
def board_colours() -> dict[Square, Rgb]:
    lines = (ASSETS / "board.csv").read_text(encoding="utf-8").split()
    by_name = dict(line.split(",") for line in lines)
    return {square: from_hex(by_name[square.name]) for square in SQUARES}


@cache
def board_labs() -> dict[Square, Lab]:
    return {square: oklab(rgb) for square, rgb in board_colours().items()}
