"""Text as pictures. It is never parsed as markup or looked up as a key, and never cut off."""

from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame_gui
from pygame import Surface

from game.colour.oklab import Rgb
from game.system.paths import ASSETS
from game.tv.render.image_cache import ImageCache

_TEXT_FONT = ASSETS / "fonts" / "Baloo2-SemiBold.ttf"
_DISPLAY_FONT = ASSETS / "fonts" / "Baloo2-ExtraBold.ttf"
_GUI_FONTS = Path(pygame_gui.__file__).parent / "data"
_FALLBACK_FONTS = (
    _GUI_FONTS / "NotoSans-Bold.ttf",
    ASSETS / "fonts" / "NotoEmoji-SemiBold.ttf",
    _GUI_FONTS / "NotoSansSC-Bold.otf",
    _GUI_FONTS / "NotoSansKR-Bold.ttf",
    _GUI_FONTS / "NotoSansHebrew-Bold.ttf",
    _GUI_FONTS / "NotoSansArabic-Bold.ttf",
)
_NO_GLYPH = "\uffff"
# A line is centred this far above its baseline, as a share of the font size.
_MIDDLE = 0.3


class Line(NamedTuple):
    image: Surface  # cropped to the ink
    rise: int  # from the image's top down to the line's middle


@lru_cache(maxsize=32)
def _font(file: Path, size: int) -> pygame.Font:
    """One for each size, since resizing a font would drop its glyphs."""
    return pygame.Font(file, size)


@lru_cache(maxsize=1024)
def _fallback_for(character: str) -> Path | None:
    if character.isascii():
        return None
    for file in (_TEXT_FONT, *_FALLBACK_FONTS):
        font = _font(file, 100)
        if font.metrics(character) != font.metrics(_NO_GLYPH):
            return None if file == _TEXT_FONT else file
    return None


def _runs(text: str, size: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    own = _DISPLAY_FONT if bold else _TEXT_FONT
    runs = [(file or own, "".join(run)) for file, run in groupby(text, _fallback_for)]
    return [(_font(file, size), run) for file, run in runs]


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, size, bold))


def _line(text: str, size: int, bold: bool, colour: Rgb, widest: int | None = None) -> Line:
    """`text` on one line, condensed if it is wider than `widest`."""
    # pygame refuses to render text of no width.
    runs = [(font, run) for font, run in _runs(text, size, bold) if font.size(run)[0]]
    baseline = max((font.get_ascent() for font, _ in runs), default=0)
    pieces = [(font.render(run, True, colour), baseline - font.get_ascent()) for font, run in runs]
    if len(pieces) == 1:
        image = pieces[0][0]
    else:
        image = Surface((sum(piece.width for piece, _ in pieces), 2 * size), pygame.SRCALPHA)
        x = 0
        for piece, y in pieces:
            x = image.blit(piece, (x, y)).right
    ink = image.get_bounding_rect()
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
    for cached in (_font, width, wrap):
        cached.cache_clear()
    line.cache_clear()
