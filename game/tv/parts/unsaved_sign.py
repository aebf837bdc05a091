"""A crossed-out disk, on every screen while something is not saved. Grey, for the board's sake."""

from game.tv.render.display_list import DisplayList
from game.tv.render.palette import BLACK, WHITE

_X, _Y = 1556, 52
_REACH = 22


def draw_unsaved_sign(canvas: DisplayList) -> None:
    canvas.disc((_X, _Y), 68, WHITE, BLACK)
    canvas.icon("disk", (_X, _Y), 42, BLACK)
    ends = (_X - _REACH, _Y + _REACH), (_X + _REACH, _Y - _REACH)
    canvas.line(*ends, WHITE, 8)
    canvas.line(*ends, BLACK, 4)
