"""The board: where its squares are, and drawing them with their labels, pawns and regions."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

import pygame
from pygame import Rect

from game.colour.board import board_colours
from game.colour.oklab import mix
from game.engine.scoring import PlacedPawn
from game.engine.setup import Player
from game.engine.squares import COLUMNS, ROW_LETTERS, ROWS, SQUARES, Square
from game.tv.render import sprites
from game.tv.render.display_list import DisplayList, Item
from game.tv.render.layout import Layout, Point, around
from game.tv.render.motion import arc
from game.tv.render.palette import BACKGROUND, INK, MUTED, WHITE
from game.words.descriptions import hue_region, region_label_squares
from game.words.i18n.locale import translate

# Any larger, and a pawn would hide more than half of its square.
_PAWN_SHARE = 0.82
_GAP = 1.5
_DIMMED_TO = 0.36
_FALL_SHARE = 0.5


class Grid(NamedTuple):
    """Serves both drawing and hit-testing."""

    left: int
    top: int
    cell: int

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, COLUMNS * self.cell, ROWS * self.cell)

    @property
    def pawn_size(self) -> float:
        return self.cell * _PAWN_SHARE

    def square(self, square: Square) -> Rect:
        row, column = square
        return Rect(self.left + column * self.cell, self.top + row * self.cell, *[self.cell] * 2)

    def square_at(self, point: Point) -> Square:
        """The nearest square, if the point is off the board."""
        row, column = (point[1] - self.top) // self.cell, (point[0] - self.left) // self.cell
        return Square(int(min(ROWS - 1, max(0, row))), int(min(COLUMNS - 1, max(0, column))))


BOARD = Grid(48, 146, 50)
CARD_BOARD = Grid(18, 548, 32)  # the small one under the card


@lru_cache(maxsize=3)
def _squares(layout: Layout, grid: Grid) -> list[Item]:
    gap = layout.length(_GAP)
    items: list[Item] = []
    for square, colour in board_colours().items():
        x, y, width, height = layout.box(grid.square(square))
        items.append((colour, (x + gap // 2, y + gap // 2, width - gap, height - gap)))
    return items


def draw_squares(canvas: DisplayList, grid: Grid = BOARD) -> None:
    canvas.items += _squares(canvas.layout, grid)


def draw_spotlit(canvas: DisplayList, lit: set[Square]) -> None:
    """The board with every other square dimmed. Not for while anybody is choosing."""
    bright, dim = _squares(canvas.layout, BOARD), _dimmed(canvas.layout)
    canvas.items += [bright[at] if square in lit else dim[at] for at, square in enumerate(SQUARES)]


@lru_cache(maxsize=1)
def _dimmed(layout: Layout) -> list[Item]:
    boxes = (box for _, box in _squares(layout, BOARD))
    colours = (mix(BACKGROUND, colour, _DIMMED_TO) for colour in board_colours().values())
    return list(zip(colours, boxes, strict=True))


def _label_slots(label: str) -> list[Rect]:
    area = BOARD.rect
    if label in ROW_LETTERS:
        y = BOARD.square(Square(ROW_LETTERS.index(label), 0)).centery
        return [around((x, y), 38, 42) for x in (area.left - 24, area.right + 24)]
    x = BOARD.square(Square(0, int(label) - 1)).centerx
    return [around((x, y), 48, 32) for y in (area.top - 19, area.bottom + 19)]


@lru_cache(maxsize=1)
def labels(layout: Layout) -> dict[str, DisplayList]:
    pages = {}
    for label in (*ROW_LETTERS, *map(str, range(1, COLUMNS + 1))):
        pages[label] = DisplayList(layout)
        for slot in _label_slots(label):
            pages[label].text(label, slot, colour=MUTED)
    return pages


def draw_labels(canvas: DisplayList, marked: Square | None) -> None:
    lit = (marked.name[0], marked.name[1:]) if marked else ()
    for label, plain in labels(canvas.layout).items():
        if label not in lit:
            canvas.add(plain)
            continue
        for slot in _label_slots(label):
            canvas.panel(slot, WHITE, 10)
            canvas.text(label, slot, colour=INK, bold=True)


@lru_cache(maxsize=2)
def _region_borders(layout: Layout, grid: Grid) -> DisplayList:
    borders = []
    for square in SQUARES:
        rect, (row, column) = grid.square(square), square
        for other, border in (
            (Square(row, column + 1), Rect(rect.right, rect.top, 0, rect.height)),
            (Square(row + 1, column), Rect(rect.left, rect.bottom, rect.width, 0)),
        ):
            if other.on_board and hue_region(other) != hue_region(square):
                borders.append(border)
    canvas = DisplayList(layout)
    for colour, thickness in ((INK, 7), (WHITE, 3)):
        for border in borders:
            canvas.fill(border.inflate(thickness, thickness), colour)
    return canvas


@cache
def label_spots(region: str) -> list[Square]:
    """Squares under which the region's name can stand, the best first."""
    best = region_label_squares()[region]
    inside = (
        square
        for square in SQUARES
        if square.row < ROWS - 1
        and hue_region(square) == hue_region(Square(square.row + 1, square.column)) == region
    )
    return sorted(inside, key=lambda square: dist(square, best))


def draw_regions(
    canvas: DisplayList, language: str, in_use: list[Square], grid: Grid = BOARD
) -> None:
    """The names keep out of the way of the squares `in_use`."""
    canvas.add(_region_borders(canvas.layout, grid))
    busy = [grid.square(square).inflate(16, 16) for square in in_use]
    for region in region_label_squares():
        name = translate(language, f"region.{region}")
        width = canvas.measure(name, 32, True) + 16
        for square in label_spots(region):
            # On a grid line, so that it hides no square of the big board whole.
            spot = around(grid.square(square).midbottom, width, 40).clamp(grid.rect)
            if spot.collidelist(busy) < 0:
                busy.append(canvas.badge(name, spot.center, 32, INK, WHITE))
                break


def draw_pawns(
    canvas: DisplayList,
    pawns: Iterable[PlacedPawn],
    players: tuple[Player, ...],
    grid: Grid = BOARD,
) -> None:
    for pawn in pawns:
        canvas.pawn(
            players[pawn.seat].pawn, grid.square(pawn.square).center, grid.pawn_size, pawn.number
        )


def draw_landing(canvas: DisplayList, pawn: PlacedPawn, name: str, progress: float) -> None:
    """A pawn that drops onto its square, squashes, and springs back."""
    image = sprites.pawn(name, canvas.layout.length(BOARD.pawn_size), pawn.number)
    x, y = BOARD.square(pawn.square).center
    if progress < _FALL_SHARE:
        height = 1 - (progress / _FALL_SHARE) ** 2
        wide, tall, lift = 1 + 0.7 * height, 1 + 0.9 * height, 70 * height
    else:
        squash = 0.32 * arc((progress - _FALL_SHARE) / (1 - _FALL_SHARE))
        wide, tall, lift = 1 + squash, 1 - squash, -squash * BOARD.pawn_size / 2
    size = max(1, round(image.width * wide)), max(1, round(image.height * tall))
    canvas.sprite(pygame.transform.smoothscale(image, size), (x, y - lift))


def draw_ring(canvas: DisplayList, square: Square, grid: Grid = BOARD) -> None:
    """Marks a square from outside, so that its own colour stays whole."""
    canvas.ring(grid.square(square), 5 if grid is BOARD else 9)  # harder to find on the small one
