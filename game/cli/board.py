"""`hues board`: prints the board as CSV."""

from game.cli.console import say
from game.colour.board import board_colours
from game.colour.oklab import to_hex


def show_board() -> int:
    rows = (f"{square.name},{to_hex(rgb)}" for square, rgb in board_colours().items())
    say("\n".join(["square,hex", *rows]))
    return 0
