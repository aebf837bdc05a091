"""A picture as a list of fills and sprites, which the screen can compare with the last one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from game.colour.oklab import Rgb, mix
from game.tv.render import boxes, sprites, typeset
from game.tv.render.layout import Box, Layout, Point, around
from game.tv.render.painting import Item
from game.tv.render.palette import BACKGROUND, BLACK, INK, PANEL, RAISED, WHITE, Mood, in_mood
from game.tv.render.sprites import Face

Align = Literal["left", "centre", "right"]

# Still 28 px on a 1080p TV with the widest margin.
SMALLEST_TEXT = 32
TEXT_SIZES = (160, 120, 88, 64, 52, 44, 36, SMALLEST_TEXT)
_LAST_RESORT_SIZES = (26, 20, 14)
_LINE_HEIGHT = 1.25
_EDGE, _SHINE = 4, 4


class Written(NamedTuple):
    """A line of text as it came out, for checking that it can be read."""

    text: str
    ink: Box
    size: int
    colour: Rgb
    condensed_to: float


class DisplayList:
    """Everything is given in stage units. Later things cover earlier ones.

    The palette's roles, such as PANEL and MUTED, come out in the colours of the `mood`.
    """

    def __init__(self, layout: Layout, mood: Mood = Mood.NEUTRAL) -> None:
        self.layout = layout
        self.mood = mood
        self.items: list[Item] = []
        self.written: list[Written] = []
        self.solid: Box = (0, 0, 0, 0)  # every pixel of it is painted by the items

    def add(self, other: "DisplayList") -> None:
        self.items += other.items
        self.written += other.written

    def _centred(self, centre: Point, width: int, height: int) -> Box:
        x, y = self.layout.pixel(centre)
        return x - width // 2, y - height // 2, width, height

    @contextmanager
    def in_greys(self) -> Iterator[None]:
        """Draws in greys whatever the mood, for what touches a colour that is being judged."""
        mood, self.mood = self.mood, Mood.NEUTRAL
        try:
            yield
        finally:
            self.mood = mood

    def tone(self, colour: Rgb) -> Rgb:
        return in_mood(colour, self.mood)

    def fill(self, rect: Rect, colour: Rgb) -> None:
        self.items.append((self.tone(colour), self.layout.box(rect)))

    def panel(self, rect: Rect, colour: Rgb, radius: int = 24) -> None:
        box = self.layout.box(rect)
        self.items += boxes.rounded(box, self.tone(colour), self.layout.length(radius))

    def tile(self, rect: Rect, colour: Rgb, gap: float, radius: float) -> None:
        """A swatch on the grey background. It is quicker than a panel of a new colour."""
        box, length = self.layout.box(rect), self.layout.length
        mask = boxes.tile_mask(box[2:], length(gap), length(radius), BACKGROUND)
        self.items += [(colour, box), (mask, box)]

    def card(
        self,
        rect: Rect,
        colour: Rgb = PANEL,
        radius: int = 36,
        *,
        depth: int = 10,
        lip: Rgb | None = None,
    ) -> Rect:
        """A panel with an edge, a shine and a lip, all within `rect`. Returns its face."""
        length, face = self.layout.length, self.tone(colour)
        shine = mix(face, WHITE, 0.5 if max(face) > 200 else 0.16)
        lip = lip or mix(face, self.tone(RAISED) if max(face) > 200 else BLACK, 0.34)
        sizes = length(_EDGE), length(_SHINE), length(depth)
        relief = boxes.Relief(self.tone(INK), shine, face, lip, *sizes)
        self.items += boxes.raised(self.layout.box(rect), relief, length(radius))
        return Rect(rect.left, rect.top, rect.width, rect.height - depth)

    def border(self, rect: Rect, colour: Rgb, thickness: int, radius: int = 24) -> None:
        """A rounded line just inside `rect`, which leaves the middle as it is."""
        box, length = self.layout.box(rect), self.layout.length
        self.items += boxes.hollow(box, self.tone(colour), length(radius), length(thickness))

    def disc(self, centre: Point, size: float, colour: Rgb, edge: Rgb | None = None) -> None:
        radius = self.layout.length(size / 2)
        x, y = self.layout.pixel(centre)
        inner = max(1, radius - self.layout.length(_EDGE))
        for shade, r in ((edge, radius), (colour, inner)) if edge else ((colour, radius),):
            self.items += boxes.rounded((x - r, y - r, 2 * r, 2 * r), self.tone(shade), r)

    def line(self, start: Point, end: Point, colour: Rgb, thickness: float) -> None:
        """A smooth line with round ends. It is one sprite, so keep it short."""
        (x, y), (to_x, to_y) = self.layout.pixel(start), self.layout.pixel(end)
        if (x, y) == (to_x, to_y):  # SDL draws nothing for a path of no length
            self.disc(start, thickness, colour)
            return
        stroke = self.layout.length(thickness)
        pad = stroke // 2 + 2
        left, top = min(x, to_x) - pad, min(y, to_y) - pad
        size = abs(to_x - x) + 2 * pad, abs(to_y - y) + 2 * pad
        path = f"M{x - left} {y - top}L{to_x - left} {to_y - top}"
        self.items.append(
            (sprites.shape(path, size, self.tone(colour), stroke), (left, top, *size))
        )

    def polygon(self, points: Sequence[Point], colour: Rgb) -> None:
        """A smooth polygon. It is one sprite, so keep it small."""
        xs, ys = zip(*map(self.layout.pixel, points), strict=True)
        left, top = min(xs), min(ys)
        size = max(xs) - left + 1, max(ys) - top + 1
        path = "M" + "L".join(f"{x - left} {y - top}" for x, y in zip(xs, ys, strict=True)) + "Z"
        self.items.append((sprites.shape(path, size, self.tone(colour)), (left, top, *size)))

    def ring(self, rect: Rect, thickness: int) -> None:
        """A white border with dark edges just outside `rect`, which shows on every colour."""
        with self.in_greys():
            for colour, reach, width in ((INK, 4, 4), (WHITE, 2, 0)):
                outer = rect.inflate(2 * (thickness + reach), 2 * (thickness + reach))
                self.border(outer, colour, thickness + width, thickness + reach + 3)

    def sprite(self, image: Surface, centre: Point) -> None:
        self.items.append((image, self._centred(centre, *image.size)))

    def pawn(
        self, name: str, centre: Point, size: float, number: int = 1, face: Face = "waiting"
    ) -> None:
        side = self.layout.length(size)
        image = sprites.pawn(sprites.pawn_file(name, number, face), side, self.layout)
        self.items.append((image, self._centred(centre, side, side)))

    def picture(self, name: str, centre: Point, width: float) -> None:
        """One of assets/pictures, which are two thirds as high as they are wide."""
        pixels = self.layout.length(width)
        box = self._centred(centre, pixels, ceil(pixels * 2 / 3))
        self.items.append((sprites.drawing(f"pictures/{name}", pixels), box))

    def icon(self, name: str, centre: Point, size: float, colour: Rgb = WHITE) -> None:
        self.sprite(sprites.icon(name, self.layout.length(size), self.tone(colour)), centre)

    def measure(self, text: str, size: int, bold: bool = False) -> int:
        return round(typeset.width(text, self.layout.length(size), bold) / self.layout.scale) + 2

    def line_count(self, text: str, width: int) -> int:
        """How many lines `paragraph` needs for this text at the smallest size."""
        length = self.layout.length
        return len(typeset.wrap(text, length(SMALLEST_TEXT), False, length(width - 4)))

    def fitting_size(self, text: str, width: int, size: int, bold: bool = False) -> int:
        if self.measure(text, size, bold) <= width:
            return size
        return _largest(size, TEXT_SIZES, lambda s: self.measure(text, s, bold) <= width)

    def text(
        self,
        text: str,
        rect: Rect,
        size: int = SMALLEST_TEXT,
        colour: Rgb = WHITE,
        align: Align = "centre",
        *,
        bold: bool = False,
    ) -> None:
        """One line, made smaller and then condensed until it fits the width of `rect`."""
        if not text:
            return
        colour = in_mood(colour, self.mood, text=True)
        pixels = self.layout.length(self.fitting_size(text, rect.width, size, bold))
        left, top, room, height = self.layout.box(rect)
        room = max(1, room)
        natural = typeset.width(text, pixels, bold)
        widest = room if natural > room else None
        image, rise = typeset.line(text, pixels, bold, colour, widest)
        spare = room - image.width
        x = left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        ink = (x, top + height // 2 - rise, *image.size)
        self.items.append((image, ink))
        self.written.append(Written(text, ink, pixels, colour, min(1, room / max(1, natural))))

    def headline(self, text: str, rect: Rect, size: int = 88, colour: Rgb = WHITE) -> None:
        """One bold line with a dark outline and a drop, which reads on anything."""
        if not text:
            return
        self.text(text, rect, size, colour, bold=True)
        letters, (x, y, width, height) = front = self.items.pop()
        reach = max(2, round(self.written[-1].size * 0.07))
        behind = (x - reach, y - reach, width + 2 * reach, height + 3 * reach)
        self.items.append((sprites.outline_of(letters, reach, reach, self.tone(INK)), behind))
        self.items.append(front)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: int = SMALLEST_TEXT,
        colour: Rgb = WHITE,
        align: Align = "centre",
        *,
        bold: bool = False,
        from_top: bool = False,
    ) -> None:
        """Wrapped text, made smaller until it fits `rect`."""

        def lines_at(size: int) -> tuple[str, ...]:
            widest = self.layout.length(rect.width - 4)
            return typeset.wrap(text, self.layout.length(size), bold, widest)

        size = _largest(
            size,
            TEXT_SIZES + _LAST_RESORT_SIZES,
            lambda size: len(lines_at(size)) * size * _LINE_HEIGHT <= rect.height,
        )
        lines, step = lines_at(size), round(size * _LINE_HEIGHT)
        top = rect.top if from_top else rect.centery - len(lines) * step // 2
        for index, one in enumerate(lines):
            slot = Rect(rect.left, top + index * step, rect.width, step)
            self.text(one, slot, size, colour, align, bold=bold)

    def badge(self, text: str, centre: Point, size: int, face: Rgb, ink: Rgb) -> Rect:
        """Short text on a pill that is just big enough."""
        height = round(size * 1.25)
        rect = around(centre, max(height, self.measure(text, size, True) + size // 2), height)
        self.panel(rect, face, height // 2)
        self.text(text, rect, size, ink, bold=True)
        return rect


def _largest(size: int, ladder: tuple[int, ...], fits: Callable[[int], bool]) -> int:
    sizes = [size, *(smaller for smaller in ladder if smaller < size)]
    return next((size for size in sizes[:-1] if fits(size)), sizes[-1])


def forget() -> None:
    """Free everything cached for a window size that is gone."""
    boxes.forget()
    sprites.forget()
    typeset.forget()
