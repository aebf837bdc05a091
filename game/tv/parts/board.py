"""The board: where its squares are, and drawing them with their labels, pawns and regions."""

from collections.abc import Callable, Collection, Iterable
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from pygame import Rect, Surface

from game.colour.board import Board
from game.engine.scoring import PlacedPawn
from game.engine.squares import COLUMNS, ROW_LETTERS, ROWS, SQUARES, Square
from game.engine.views import View
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render import sprites
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout, Point, around
from game.tv.render.motion import bounce
from game.tv.render.painting import Item, paint
from game.tv.render.palette import BACKGROUND, INK, MUTED, WHITE
from game.tv.render.standing import StandingPawn, draw_standing
from game.words.descriptions import hue_region, region_label_squares
from game.words.i18n.locale import translate

_GAP_SHARE, _CORNER_SHARE = 0.05, 0.14  # of a square
_GHOST_SHARE = 0.8
_DROP = 110


class Grid(NamedTuple):
    """Serves both drawing and hit-testing."""

    left: int
    top: int
    cell: int

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, COLUMNS * self.cell, ROWS * self.cell)

    @property
    def ghost_size(self) -> float:
        return self.cell * _GHOST_SHARE

    def square(self, square: Square) -> Rect:
        row, column = square
        return Rect(self.left + column * self.cell, self.top + row * self.cell, *[self.cell] * 2)

    def square_at(self, point: Point) -> Square:
        """The nearest square, if the point is off the board."""
        row, column = (point[1] - self.top) // self.cell, (point[0] - self.left) // self.cell
        return Square(int(min(ROWS - 1, max(0, row))), int(min(COLUMNS - 1, max(0, column))))


BOARD = Grid(48, 178, 50)
# Grey, since a colour looks different beside another. It also holds the strip under the board.
CABINET = Rect(2, 138, 1592, 940)


@lru_cache(maxsize=2)
def _squares(layout: Layout, board: Board, grid: Grid) -> list[Item]:
    """All the squares as one sprite."""
    left, top, *size = whole = layout.box(grid.rect)
    tiles = DisplayList(layout._replace(left=layout.left - left, top=layout.top - top))
    gap, radius = grid.cell * _GAP_SHARE, grid.cell * _CORNER_SHARE
    for square, colour in board.colours.items():
        tiles.tile(grid.square(square), colour, gap, radius)
    image = Surface(size)
    paint(image, tiles.items)
    return [(image, whole)]


def draw_cabinet(canvas: DisplayList) -> None:
    """The stage, and on it the grey case that the big board lies in."""
    draw_wallpaper(canvas)
    with canvas.in_greys():
        canvas.card(CABINET, BACKGROUND, 28, depth=4)


def draw_squares(
    canvas: DisplayList,
    board: Board,
    grid: Grid = BOARD,
    *,
    regions_in: str | None = None,
    busy: Iterable[Rect] = (),
) -> None:
    """`regions_in` is the language of colour help, whose names keep clear of what is `busy`."""
    canvas.items += _squares(canvas.layout, board, grid)
    if not regions_in:
        return
    canvas.add(_region_borders(canvas.layout, board, grid))
    with canvas.in_greys():
        for name, spot in region_names(canvas, board, regions_in, busy, grid).items():
            canvas.badge(name, spot.center, 32, INK, WHITE)


def _label_slots(label: str) -> list[Rect]:
    area = BOARD.rect
    if label in ROW_LETTERS:
        y = BOARD.square(Square(ROW_LETTERS.index(label), 0)).centery
        return [around((x, y), 36, 42) for x in (area.left - 22, area.right + 22)]
    x = BOARD.square(Square(0, int(label) - 1)).centerx
    return [around((x, area.top - 17), 48, 30)]


@lru_cache(maxsize=2)
def _plain_labels(layout: Layout, lit: tuple[str, ...]) -> DisplayList:
    canvas = DisplayList(layout)
    for label in (*ROW_LETTERS, *map(str, range(1, COLUMNS + 1))):
        for slot in () if label in lit else _label_slots(label):
            canvas.text(label, slot, colour=MUTED)
    return canvas


def draw_labels(canvas: DisplayList, marked: Square | None = None) -> None:
    canvas.add(_plain_labels(canvas.layout, _labels_of(marked) if marked else ()))
    if marked:
        draw_lit_labels(canvas, marked)


def _labels_of(square: Square) -> tuple[str, str]:
    return square.name[0], square.name[1:]


def draw_lit_labels(canvas: DisplayList, square: Square) -> None:
    for label in _labels_of(square):
        canvas.add(_lit_label(canvas.layout, label))


@lru_cache(maxsize=ROWS + COLUMNS)
def _lit_label(layout: Layout, label: str) -> DisplayList:
    canvas = DisplayList(layout)
    for slot in _label_slots(label):
        canvas.panel(slot, WHITE, 10)
        canvas.text(label, slot, colour=INK, bold=True)
    return canvas


@lru_cache(maxsize=2)
def _region_borders(layout: Layout, board: Board, grid: Grid) -> DisplayList:
    runs: dict[tuple[bool, tuple[int, int]], Rect] = {}  # by direction, and where each ends
    for square in SQUARES:
        rect, (row, column) = grid.square(square), square
        for upright, other, border in (
            (True, Square(row, column + 1), Rect(rect.right, rect.top, 0, rect.height)),
            (False, Square(row + 1, column), Rect(rect.left, rect.bottom, rect.width, 0)),
        ):
            if other.on_board and hue_region(board, other) != hue_region(board, square):
                run = runs.pop((upright, border.topleft), border).union(border)
                runs[upright, run.bottomright] = run
    canvas = DisplayList(layout)
    for colour, thickness in ((INK, 7), (WHITE, 3)):
        for border in runs.values():
            canvas.fill(border.inflate(thickness, thickness), colour)
    return canvas


@cache
def label_spots(board: Board, region: str) -> list[Square]:
    """Squares under which the region's name can stand, the best first."""
    best = region_label_squares(board)[region]
    inside = (
        square
        for square in SQUARES
        if square.row < ROWS - 1
        and hue_region(board, square)
        == hue_region(board, Square(square.row + 1, square.column))
        == region
    )
    return sorted(inside, key=lambda square: dist(square, best))


def room_for(square: Square, grid: Grid = BOARD) -> Rect:
    """What a ring round the square may cover."""
    return grid.square(square).inflate(20, 20)


def region_names(
    canvas: DisplayList, board: Board, language: str, busy: Iterable[Rect], grid: Grid = BOARD
) -> dict[str, Rect]:
    """Where each region's name goes, out of the way of all that is `busy`."""
    places, busy = {}, list(busy)
    for region in region_label_squares(board):
        name = translate(language, f"region.{region}")
        width = canvas.measure(name, 32, True) + 16
        for square in label_spots(board, region):
            # On a grid line, so that it hides no square of the big board whole.
            spot = around(grid.square(square).midbottom, width, 40).clamp(grid.rect)
            if spot.collidelist(busy) < 0:
                busy.append(spot)
                places[name] = spot
                break
    return places


def draw_pawns(
    canvas: DisplayList,
    view: View,
    on: Callable[[Square], bool] = lambda _: True,
    falling: Collection[PlacedPawn] = (),
    progress: float = 1,
) -> None:
    """The `falling` ones drop and bounce. None has its number, which would read as a count."""
    by_square: dict[Square, list[StandingPawn]] = {}
    for pawn in view.pawns:
        lift = _DROP * (1 - bounce(progress)) if pawn in falling else 0
        by_square.setdefault(pawn.square, []).append(
            StandingPawn(view.seats[pawn.seat].pawn, lift=lift)
        )
    for square in filter(on, sorted(by_square)):
        draw_standing(canvas, BOARD.square(square), by_square[square])


def draw_ghost(canvas: DisplayList, square: Square, name: str) -> None:
    """A pawn that is not placed yet."""
    image = sprites.ghost(name, canvas.layout.length(BOARD.ghost_size))
    canvas.sprite(image, BOARD.square(square).center)


def draw_ring(canvas: DisplayList, square: Square, grid: Grid = BOARD) -> None:
    """Marks a square from outside, so that its own colour stays whole."""
    canvas.ring(grid.square(square), 5 if grid is BOARD else 9)  # harder to find on the small one


def busy_places(view: View, target: Square | None) -> list[Rect]:
    """What the names of the regions must leave clear."""
    frames = [_frame_round(target)] if target else []
    return [*(room_for(pawn.square) for pawn in view.pawns), *frames]


def _frame_round(square: Square) -> Rect:
    return BOARD.square(square).inflate(2 * BOARD.cell, 2 * BOARD.cell).clip(BOARD.rect)


def draw_target(canvas: DisplayList, square: Square) -> None:
    """The giver's own square, with the frame in which pawns score for them."""
    frame = _frame_round(square)
    with canvas.in_greys():
        canvas.border(frame, INK, 7, 12)
        canvas.border(frame.inflate(-4, -4), WHITE, 3, 10)
    draw_ring(canvas, square)
