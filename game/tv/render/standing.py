"""Pawns on a square. Each stays within it, and leaves some of its colour in view."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from pygame import Rect

from game.tv.render.display_list import SMALLEST_TEXT, DisplayList
from game.tv.render.layout import around, grid
from game.tv.render.palette import INK, WHITE
from game.tv.render.sprites import Face

# Of a square's side.
_PAWN_SHARE, _BASE_SHARE, _TOKEN_SHARE = 0.66, 0.86, 0.76
_LARGEST_IN_A_CROWD = 76


class StandingPawn(NamedTuple):
    name: str
    number: int = 1
    face: Face = "waiting"
    lift: float = 0  # units above its place, while it drops or jumps


def draw_standing(canvas: DisplayList, square: Rect, pawns: Sequence[StandingPawn]) -> None:
    """One pawn, or for several a token with their count."""
    x, y = square.centerx, square.centery - max(pawn.lift for pawn in pawns)
    with canvas.in_greys():
        if len(pawns) == 1:
            (pawn,) = pawns
            # From across the room, only the dark base tells a red pawn from its red square.
            canvas.disc((x, y), square.width * _BASE_SHARE, INK)
            canvas.pawn(pawn.name, (x, y), square.width * _PAWN_SHARE, pawn.number, pawn.face)
            return
        size = square.width * _TOKEN_SHARE
        rise = size / 12
        for lift in (-rise, rise):  # a pile of two
            canvas.disc((x, y - lift), size, WHITE)
            canvas.disc((x, y - lift), size - 5, INK)
        place = around((x, y - rise), round(size))
        canvas.text(str(len(pawns)), place, max(SMALLEST_TEXT, round(size * 0.7)), bold=True)


def draw_crowd(canvas: DisplayList, square: Rect, pawns: Sequence[StandingPawn]) -> None:
    """Every pawn in rows, for a square that is shown large."""
    columns = ceil(sqrt(len(pawns)))
    size = min(_LARGEST_IN_A_CROWD, int(min(square.size) * (0.9 / columns if columns > 1 else 0.7)))
    places = grid(len(pawns), columns, square, (size, size), 0)
    for pawn, place in zip(pawns, places, strict=True):
        centre = place.centerx, place.centery - pawn.lift
        canvas.pawn(pawn.name, centre, size, pawn.number, pawn.face)
