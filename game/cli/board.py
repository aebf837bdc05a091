"""`hues board`: prints a board as CSV."""

from game.cli.console import say
from game.colour.board import Board
from game.colour.oklab import to_hex


def show_board(board: Board) -> int:
    rows = (f"{square.name},{to_hex(rgb)}" for square, rgb in board.colours.items())
    say("\n".join(["square,hex", *rows]))
    return 0
