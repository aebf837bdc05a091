"""What a picture is made of: fills and sprites, each with its box in pixels."""

from collections.abc import Iterable

from pygame import BLEND_RGB_MAX, BLEND_RGB_MIN, Surface

from game.colour.oklab import Rgb
from game.tv.render.layout import Box

_NARROW_FILL, _BAND_HEIGHT = 500, 6  # pixels


class RepeatedRow(Surface):
    """A low sprite that is repeated down its box: many times quicker than a row of fills."""

    @classmethod
    def of(cls, lines: Surface, y: int = 0) -> "RepeatedRow":
        band = cls((lines.width, _BAND_HEIGHT))
        line = (0, y, lines.width, 1)
        band.blits([(lines, (0, at), line) for at in range(_BAND_HEIGHT)], doreturn=False)
        return band


Item = tuple[Surface | Rgb, Box]


def paint(surface: Surface, items: Iterable[Item]) -> None:
    area, fill = surface.get_clip(), surface.fill
    for what, box in items:
        if not (rect := area.clip(box)):
            continue
        if isinstance(what, RepeatedRow):
            surface.set_clip(rect)
            surface.fblits([(what, (box[0], y)) for y in range(rect.top, rect.bottom, what.height)])
            surface.set_clip(area)
        elif not isinstance(what, tuple):
            surface.blit(what, box)
        elif rect.width > _NARROW_FILL:
            fill(what, rect)  # clipped, as pygame would shift a fill that starts off the surface
        else:
            # SDL's plain fill bypasses the cache, which on short rows is six times as slow.
            fill(what, rect, BLEND_RGB_MIN)
            fill(what, rect, BLEND_RGB_MAX)
