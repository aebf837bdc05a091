"""`hues board`: prints the board as CSV."""

from game.board import board_colours
from game.colour import to_hex
from game.console import say


def show_board() -> int:
    rows = (f"{square.name},{to_hex(rgb)}" for square, rgb in board_colours().items())
    say("\n".join(["square,hex", *rows]))
    return 0
