"""A picture as a list of fills and sprites, which the screen can compare with the last one."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from pygame import BLEND_RGB_MAX, BLEND_RGB_MIN, Rect, Surface

from game.colour.oklab import Rgb
from game.tv.render import sprites, typeset
from game.tv.render.layout import Box, Layout, Point, around
from game.tv.render.palette import INK, WHITE

Item = tuple[Surface | Rgb, Box]
Align = Literal["left", "centre", "right"]

# Still 28 px on a 1080p TV with the widest margin.
SMALLEST_TEXT = 32
TEXT_SIZES = (160, 120, 88, 64, 52, 44, 36, SMALLEST_TEXT)
_LAST_RESORT_SIZES = (26, 20, 14)
_LINE_HEIGHT = 1.25
_NARROW_FILL = 400


class Written(NamedTuple):
    """A line of text as it came out, for checking that it can be read."""

    text: str
    ink: Box
    size: int
    colour: Rgb
    condensed_to: float


@lru_cache(maxsize=512)
def _rounded(box: Box, colour: Rgb, radius: int) -> tuple[Item, ...]:
    x, y, width, height = box
    r = min(radius, width // 2, height // 2)
    if r < 1:
        return ((colour, box),)
    right, bottom = x + width - r, y + height - r
    spots = ((x, y), (right, y), (x, bottom), (right, bottom))
    return (
        (colour, (x + r, y, width - 2 * r, r)),
        (colour, (x, y + r, width, height - 2 * r)),
        (colour, (x + r, bottom, width - 2 * r, r)),
        *(
            (image, (*at, r, r))
            for image, at in zip(sprites.corners(colour, r), spots, strict=True)
        ),
    )


class DisplayList:
    """Everything is given in stage units. Later things cover earlier ones."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.items: list[Item] = []
        self.written: list[Written] = []

    def add(self, other: "DisplayList") -> None:
        self.items += other.items
        self.written += other.written

    def fill(self, rect: Rect, colour: Rgb) -> None:
        self.items.append((colour, self.layout.box(rect)))

    def panel(self, rect: Rect, colour: Rgb, radius: int = 24) -> None:
        self.items += _rounded(self.layout.box(rect), colour, self.layout.length(radius))

    def outline(self, rect: Rect, colour: Rgb, thickness: int) -> None:
        """A border just outside `rect`."""
        outer = rect.inflate(2 * thickness, 2 * thickness)
        self.fill(Rect(outer.left, outer.top, outer.width, thickness), colour)
        self.fill(Rect(outer.left, rect.bottom, outer.width, thickness), colour)
        self.fill(Rect(outer.left, rect.top, thickness, rect.height), colour)
        self.fill(Rect(rect.right, rect.top, thickness, rect.height), colour)

    def ring(self, rect: Rect, thickness: int) -> None:
        """A white border with dark edges just outside `rect`, which shows on every colour."""
        self.outline(rect, INK, thickness + 4)
        self.outline(rect.inflate(4, 4), WHITE, thickness)

    def sprite(self, image: Surface, centre: Point) -> None:
        x, y = self.layout.pixel(centre)
        width, height = image.size
        self.items.append((image, (x - width // 2, y - height // 2, width, height)))

    def pawn(self, name: str, centre: Point, size: float, number: int = 1) -> None:
        self.sprite(sprites.pawn(name, self.layout.length(size), number), centre)

    def icon(self, name: str, centre: Point, size: float, colour: Rgb = WHITE) -> None:
        self.sprite(sprites.icon(name, self.layout.length(size), colour), centre)

    def measure(self, text: str, size: int, bold: bool = False) -> int:
        return round(typeset.width(text, self.layout.length(size), bold) / self.layout.scale) + 2

    def fitting_size(self, text: str, width: int, size: int, bold: bool = False) -> int:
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
        pixels = self.layout.length(self.fitting_size(text, rect.width, size, bold))
        left, top, room, height = self.layout.box(rect)
        room = max(1, room)
        natural = typeset.width(text, pixels, bold)
        image, rise = typeset.line(text, pixels, bold, colour, room if natural > room else None)
        spare = room - image.width
        x = left + {"left": 0, "centre": spare // 2, "right": spare}[align]
        ink = (x, top + height // 2 - rise, *image.size)
        self.items.append((image, ink))
        self.written.append(Written(text, ink, pixels, colour, min(1, room / max(1, natural))))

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


def paint(surface: Surface, items: list[Item]) -> None:
    clip = surface.get_clip()
    for what, box in items:
        if isinstance(what, Surface):
            surface.blit(what, box)
        elif rect := clip.clip(box):  # pygame would shift a fill that starts off the surface
            if rect.width > _NARROW_FILL:
                surface.fill(what, rect)
            else:
                # SDL's plain fill bypasses the cache, which on short rows is six times as slow.
                surface.fill(what, rect, BLEND_RGB_MIN)
                surface.fill(what, rect, BLEND_RGB_MAX)


def forget() -> None:
    """Free everything cached for a window size that is gone."""
    _rounded.cache_clear()
    sprites.forget()
    typeset.forget()
