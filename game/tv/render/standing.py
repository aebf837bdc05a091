"""Pawns that stand on a square of the board like pins, leaving its colour in view."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.squares import Square
from game.tv.render import sprites
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.sprites import Face

# In squares. Heights are from the square's middle.
LYING_SIZE = 0.82  # any larger, and it would hide more than half of its square
_ALONE, _SHARING, _SHARING_LOW = 1.14, 0.92, 0.68
_RISE, _FOOT_DROP, _FOOT, _STEM = 0.67, 0.1, 0.24, 0.05
_SPACING, _WIDEST_ROW = 0.72, 2.8  # in pawns


class Figure(NamedTuple):
    name: str
    number: int = 1
    face: Face = "waiting"
    lift: float = 0  # units above its place, while it drops or jumps


def must_duck(square: Square, taken: Collection[Square]) -> bool:
    """Standing, a pawn would seem to be on the square above, and hide whose that is."""
    return Square(square.row - 1, square.column) in taken


def figure_size(square: Rect, count: int = 1, *, ducking: bool = False) -> float:
    alone, sharing = (LYING_SIZE, _SHARING_LOW) if ducking else (_ALONE, _SHARING)
    return square.width * (alone if count == 1 else sharing)


def figure_centres(square: Rect, count: int = 1, *, ducking: bool = False) -> list[Point]:
    """Side by side, and closer together in a crowd."""
    size = figure_size(square, count, ducking=ducking)
    spacing = min(_SPACING, _WIDEST_ROW / max(1, count - 1)) * size
    y = square.centery - (0 if ducking else _RISE * square.width)
    return [(square.centerx + (index - (count - 1) / 2) * spacing, y) for index in range(count)]


@lru_cache(maxsize=16)
def _pin(cell: int, scale: float, heads: tuple[Point, ...] | None) -> Surface:
    """The square's outline, and a foot with a stem to each head. One sprite, for speed."""
    wide, high = max([cell / 2 + 5, *(abs(x) + 5 for x, _ in heads or ())]), _RISE * cell + 5
    half, drop = cell / 2 + 1.5, _FOOT_DROP * cell
    parts = []
    for ink, extra in (("#000", 4), ("#fff", 0)):
        parts.append(
            f'<rect x="{-half}" y="{-half}" width="{2 * half}" height="{2 * half}" rx="6.5"'
            f' stroke="{ink}" stroke-width="{3 + extra / 2}"/>'
        )
        if heads is not None:
            stems = "".join(f"M0 {drop}L{x} {y}" for x, y in heads)
            parts += [
                f'<circle cy="{drop}" r="{(_FOOT * cell - 4 + extra) / 2}" fill="{ink}"/>',
                f'<path d="{stems}" stroke="{ink}" stroke-width="{_STEM * cell + extra}"/>',
            ]
    x, y = round(wide * scale), round(high * scale)
    group = f'transform="translate({x} {y}) scale({scale})" fill="none" stroke-linecap="round"'
    return sprites.from_svg(f"<g {group}>{''.join(parts)}</g>", (2 * x, 2 * y))


def draw_standing(
    canvas: DisplayList, square: Rect, figures: Sequence[Figure], *, ducking: bool = False
) -> None:
    """Everybody on one square. Draw upper rows first, so that nearer pawns stand in front."""
    size = figure_size(square, len(figures), ducking=ducking)
    placed = list(zip(figures, figure_centres(square, len(figures), ducking=ducking), strict=True))
    heads = tuple(
        (round(x - square.centerx, 1), round(y - square.centery, 1))
        for figure, (x, y) in placed
        if figure.lift < size / 4
    )
    pin = _pin(square.width, canvas.layout.scale, None if ducking else heads)
    canvas.sprite(pin, square.center)
    for figure, (x, y) in placed:
        canvas.pawn(figure.name, (x, y - figure.lift), size, figure.number, figure.face)
