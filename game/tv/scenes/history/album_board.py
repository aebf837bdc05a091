"""The album's board: a pin on every square that has a cue, and as many words as have room."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.colour.board import CLASSIC
from game.colour.oklab import Rgb, mix
from game.engine.squares import SQUARES, Square
from game.history.album import Album, AlbumCue
from game.tv.parts.board import Grid
from game.tv.render.captions import ink_on
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Box, Layout, Point, around
from game.tv.render.palette import BACKGROUND, INK, PAPER
from game.tv.ui.canvas import DragArea

GRID = Grid(52, 180, 46)
_TEXT, _TAG_HEIGHT, _PADDING, _RISE = 32, 46, 28, 38
_MOST_TAGS, _MOST_TRIED = 32, 160
_MOST_DOTS = len(SQUARES) // 2  # past that, a tap finds a cue anywhere


class Tag(NamedTuple):
    cue: AlbumCue
    rect: Rect


def _pin(square: Square) -> Point:
    return GRID.square(square).center


def _places(canvas: DisplayList, cue: AlbumCue, rise: int = _RISE) -> Iterator[Rect]:
    """The places for a cue's tag: above its pin or below it, in the middle or to one side."""
    x, y = _pin(cue.target)
    width = min(GRID.rect.width, canvas.measure(cue.text, _TEXT, True) + _PADDING)
    aside = max(0, width / 2 - _TAG_HEIGHT / 2)
    return (
        around((x + right, y + down), width, _TAG_HEIGHT).clamp(GRID.rect)
        for right in (0, aside, -aside)
        for down in (-rise, rise)
        if GRID.rect.top <= y + down - _TAG_HEIGHT / 2 <= GRID.rect.bottom - _TAG_HEIGHT
    )


def tag_clear_of(canvas: DisplayList, cue: AlbumCue, busy: list[Rect]) -> list[Tag]:
    """The tag as near to its pin as it can be, or none if the whole column is busy."""
    rises = range(_RISE + 16, GRID.rect.height, GRID.cell // 2)
    places = (rect for rise in rises for rect in _places(canvas, cue, rise))
    return [
        Tag(cue, rect) for rect in islice((one for one in places if one.collidelist(busy) < 0), 1)
    ]


def lay_out(canvas: DisplayList, cues: Sequence[AlbumCue]) -> tuple[list[Tag], list[AlbumCue]]:
    """Tags for the first cues that have room, and the cues that are left for later pages."""
    tags: list[Tag] = []
    taken: list[Rect] = []
    pins: list[Rect] = []
    left: list[AlbumCue] = []
    tried = 0
    while tried < min(len(cues), _MOST_TRIED) and len(tags) < _MOST_TAGS:
        cue, tried = cues[tried], tried + 1
        pin = around(_pin(cue.target), 16)
        places = () if pin.collidelist(taken) >= 0 else _places(canvas, cue)
        if rect := next((one for one in places if one.collidelist(taken + pins) < 0), None):
            tags.append(Tag(cue, rect))
            taken.append(rect.inflate(12, 10))
            pins.append(pin)
        else:
            left.append(cue)
    return tags, [*left, *cues[tried:]]


@lru_cache(maxsize=2)
def _square_boxes(layout: Layout) -> dict[Square, Box]:
    return {square: layout.box(GRID.square(square).inflate(-2, -2)) for square in SQUARES}


def draw_board(canvas: DisplayList, album: Album, lit: Container[Square] | None = None) -> None:
    """Squares that are not `lit` are dimmed."""
    canvas.card(GRID.rect.inflate(40, 50).move(0, 5), BACKGROUND, 28)
    boxes = _square_boxes(canvas.layout)
    for square, colour in album.board.colours.items():
        shade = colour if lit is None or square in lit else mix(BACKGROUND, colour, 0.5)
        canvas.items.append((shade, boxes[square]))
    if len(album.by_square) <= _MOST_DOTS:
        for square in album.by_square:
            canvas.fill(around(_pin(square), 10), INK)


def draw_tags(canvas: DisplayList, tags: Iterable[Tag], face: Rgb = PAPER) -> None:
    ink = ink_on(face)
    for cue, rect in tags:
        x, y = _pin(cue.target)
        canvas.fill(around((x, (y + rect.centery) / 2), 6, abs(y - rect.centery)), INK)
        canvas.disc((x, y), 20, face, INK)
        canvas.panel(rect, INK, 18)
        canvas.panel(rect.inflate(-6, -6), face, 15)
        canvas.text(cue.text, rect.inflate(8 - _PADDING, 0), _TEXT, ink, bold=True)


class CueChooser(DragArea):
    """The board as something to point at. It only ever chooses a square that has a cue.

    Hovering chooses nothing, or the mouse could not get from a word to its buttons.
    """

    key, rect, leads_to = "board", GRID.rect, "recap"

    def __init__(self) -> None:
        self.album = Album(CLASSIC, {}, [])
        self.tags: Sequence[Tag] = ()  # those on show
        self.cue: AlbumCue | None = None
        self._before_press: AlbumCue | None = None
        self._pointed_at: Point = (0, 0)  # the words move on a press, so a tremble must not count

    def press(self, point: Point, *, touch: bool) -> None:
        self._before_press = self.cue
        self._point_at(point)

    def drag(self, point: Point) -> None:
        if self.rect.collidepoint(point) and dist(point, self._pointed_at) > GRID.cell / 2:
            self._point_at(point)

    def take_back(self) -> None:
        self.cue = self._before_press

    def _point_at(self, point: Point) -> None:
        """A word, or else a pin close by. Anywhere else lets go."""
        self._pointed_at = point
        tag = next((one for one in self.tags if one.rect.collidepoint(point)), None)
        here = GRID.square_at(point)
        nearest = min(self.album.by_square, key=lambda square: dist(square, here))
        self.cue = tag.cue if tag else self._on(nearest) if nearest.distance(here) <= 1 else None

    def accept(self) -> bool:
        chosen = self.cue is not None
        if not chosen:
            self.step(0, 0)
        return chosen

    def step(self, right: int, down: int) -> bool:
        if self.cue is None:
            self.cue = self.tags[0].cue if self.tags else self.album.cues[0]
            return True
        here = self.cue.target
        costs = [
            (ahead + 2 * abs(rows * right + columns * down), square)
            for square in self.album.by_square
            for rows, columns in [(square.row - here.row, square.column - here.column)]
            if (ahead := rows * down + columns * right) > 0
        ]
        if costs:
            self.cue = self._on(min(costs)[1])
        return bool(costs)

    def _on(self, square: Square) -> AlbumCue:
        tagged = (tag.cue for tag in self.tags if tag.cue.target == square)
        return next(tagged, self.album.by_square[square][0])
