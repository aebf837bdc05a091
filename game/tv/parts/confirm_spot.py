"""Where the button that confirms a pawn goes: right beside it, and clear of the hand."""

from collections.abc import Sequence

from pygame import Rect

from game.engine.squares import Square
from game.tv.parts.board import BOARD
from game.tv.render.layout import around

# From the square's middle. The squares next to the pawn stay in view, and can still be tapped.
_CLEARANCE = 88


def confirm_spot(
    square: Square, size: tuple[int, int], busy: list[Rect], pawns: Sequence[Rect] = ()
) -> Rect:
    """Where it hides the fewest `pawns`, and then above the square, as a hand comes from below."""
    x, y = BOARD.square(square).center
    across, up = _CLEARANCE + size[0] / 2, _CLEARANCE + size[1] / 2
    centres = ((x, y - up), (x - across, y), (x + across, y), (x, y + up))
    spots = (around(centre, *size).clamp(BOARD.rect) for centre in centres)
    near = around((x, y), 2 * _CLEARANCE - 4)
    clear = [spot for spot in spots if not spot.colliderect(near)]
    return min(
        clear, key=lambda spot: (spot.collidelist(busy) >= 0, len(spot.collidelistall(pawns)))
    )
