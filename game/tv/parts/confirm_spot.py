"""Where the button that confirms a pawn goes: right beside it, and clear of the hand."""

from collections.abc import Sequence
from itertools import product
from math import dist

from pygame import Rect

from game.engine.squares import Square
from game.tv.parts.board import BOARD
from game.tv.render.layout import around

# From the square's middle. The squares next to the pawn stay in view, and can still be tapped.
_CLEARANCE = 88
_GAP = 8


def confirm_spot(
    square: Square, size: tuple[int, int], busy: list[Rect], pawns: Sequence[Rect] = ()
) -> Rect:
    """A place clear of all that is `busy`, even if that takes it further from the square.

    It goes where it hides the fewest `pawns`, and then above, as a hand comes from below.
    """
    x, y = BOARD.square(square).center
    across, up = _CLEARANCE + size[0] / 2, _CLEARANCE + size[1] / 2
    centres = ((x, y - up), (x - across, y), (x + across, y), (x, y + up))
    beside = [around(centre, *size).clamp(BOARD.rect) for centre in centres]
    blocked = [around((x, y), 2 * _CLEARANCE - 4), *(rect.inflate(_GAP, _GAP) for rect in busy)]
    if clear := [spot for spot in beside if spot.collidelist(blocked) < 0]:
        return min(clear, key=lambda spot: len(spot.collidelistall(pawns)))
    area = BOARD.rect
    corners = product(
        range(area.left, area.right - size[0], BOARD.cell),
        range(area.top, area.bottom - size[1], BOARD.cell),
    )
    anywhere = (Rect(corner, size) for corner in corners)
    return min(
        anywhere, key=lambda spot: (spot.collidelist(blocked) >= 0, dist(spot.center, (x, y)))
    )
