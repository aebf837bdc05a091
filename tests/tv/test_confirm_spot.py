"""The button that confirms a pawn keeps the other pawns in view."""

from game.engine.squares import Square
from game.engine.state import Phase
from game.tv.parts.board import BOARD


def test_the_button_steps_aside_for_a_pawn(open_tv):
    tv = open_tv("ABC", {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    tv.guess(Square(5, 10))
    tv.tap_square(Square(8, 10))
    button = tv.app.controls.canvas.buttons["confirm"].rect
    assert not button.colliderect(BOARD.square(Square(5, 10)))
