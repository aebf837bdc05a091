"""Text as pictures. It is never parsed as markup or looked up as a key, and never cut off."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.colour.oklab import Rgb
from game.tv.render import fonts
from game.tv.render.image_cache import ImageCache

# A line is centred this far above its baseline, as a share of the font size.
_MIDDLE = 0.3
_FOLD = 64  # pixels


class Line(NamedTuple):
    image: Surface  # cropped to the ink
    rise: int  # from the image's top down to the line's middle


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool) -> int:
    return sum(font.size(run)[0] for font, run in fonts.runs(text, size, bold))


def _line(text: str, size: int, bold: bool, colour: Rgb, widest: int | None = None) -> Line:
    """`text` on one line, condensed if it is wider than `widest`."""
    # pygame refuses to render text of no width.
    runs = [(font, run) for font, run in fonts.runs(text, size, bold) if font.size(run)[0]]
    baseline = max((font.get_ascent() for font, _ in runs), default=0)
    pieces = [(font.render(run, True, colour), baseline - font.get_ascent()) for font, run in runs]
    if len(pieces) == 1:
        image = pieces[0][0]
    else:
        height = max((y + piece.height for piece, y in pieces), default=0)
        image = Surface((sum(piece.width for piece, _ in pieces), height), pygame.SRCALPHA)
        x = 0
        for piece, y in pieces:
            x = image.blit(piece, (x, y)).right
    # Searching the whole image for its ink would put a large line over the budget of a 4K frame.
    folded = Surface((_FOLD, image.height), pygame.SRCALPHA)
    folded.fblits([(image, (-x, 0)) for x in range(0, image.width, _FOLD)], pygame.BLEND_RGBA_MAX)
    ink = folded.get_bounding_rect()
    image = image.subsurface(0, ink.top, image.width, ink.height)
    if widest is not None and image.width > widest and ink.height:
        image = pygame.transform.smoothscale(image, (widest, ink.height))
    else:
        image = image.copy()
    return Line(image, baseline - ink.top - round(size * _MIDDLE))


line = ImageCache(_line, lambda line: line.image.width * line.image.height, small=0.25, large=0.2)


@lru_cache(maxsize=256)
def wrap(text: str, size: int, bold: bool, widest: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        current = ""
        for word in paragraph.split(" "):
            longer = f"{current} {word}" if current else word
            if current and width(longer, size, bold) > widest:
                lines.append(current)
                longer = word
            current = longer
            # A long file path has no spaces to break at.
            while width(current, size, bold) > widest * 1.3 and len(current) > 1:
                cut = max(1, len(current) * widest // width(current, size, bold))
                lines.append(current[:cut])
                current = current[cut:]
        lines.append(current)
    return tuple(lines)


def forget() -> None:
    """Free the fonts and lines of a window size that is gone."""
    for cached in (fonts.font, width, wrap):
        cached.cache_clear()
    line.cache_clear()
