"""Cuts a line of text into runs that one font can shape, in the order that they are drawn."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame_gui

from game.system.paths import ASSETS

_OWN, _OF_GUI = ASSETS / "fonts", Path(pygame_gui.__file__).parent / "data"
_TEXT_FONT, _DISPLAY_FONT = _OWN / "Baloo2-SemiBold.ttf", _OWN / "Baloo2-ExtraBold.ttf"
_EMOJI_FONT = _OWN / "NotoEmoji-SemiBold.ttf"
_FALLBACK_FONTS = (
    _OF_GUI / "NotoSans-Bold.ttf",
    _EMOJI_FONT,
    _OF_GUI / "NotoSansSC-Bold.otf",
    _OF_GUI / "NotoSansKR-Bold.ttf",
    _OF_GUI / "NotoSansGeorgian-Bold.ttf",
    _OF_GUI / "NotoSansArabic-Bold.ttf",  # for its digits, whose names begin otherwise
)
# By the first word of a letter's Unicode name: the ISO 15924 code that HarfBuzz shapes it by,
# and its font.
_SCRIPTS = {
    "ARABIC": ("Arab", _OF_GUI / "NotoSansArabic-Bold.ttf"),
    "ARMENIAN": ("Armn", _OWN / "scripts" / "NotoSansArmenian-Bold.ttf"),
    "BENGALI": ("Beng", _OWN / "scripts" / "NotoSansBengali-Bold.ttf"),
    "DEVANAGARI": ("Deva", _OF_GUI / "NotoSans-Bold.ttf"),
    "ETHIOPIC": ("Ethi", _OWN / "scripts" / "NotoSansEthiopic-Bold.ttf"),
    "GUJARATI": ("Gujr", _OWN / "scripts" / "NotoSansGujarati-Bold.ttf"),
    "GURMUKHI": ("Guru", _OWN / "scripts" / "NotoSansGurmukhi-Bold.ttf"),
    "HEBREW": ("Hebr", _OF_GUI / "NotoSansHebrew-Bold.ttf"),
    "KANNADA": ("Knda", _OWN / "scripts" / "NotoSansKannada-Bold.ttf"),
    "KHMER": ("Khmr", _OWN / "scripts" / "NotoSansKhmer-Bold.ttf"),
    "LAO": ("Laoo", _OWN / "scripts" / "NotoSansLao-Bold.ttf"),
    "MALAYALAM": ("Mlym", _OWN / "scripts" / "NotoSansMalayalam-Bold.ttf"),
    "MYANMAR": ("Mymr", _OWN / "scripts" / "NotoSansMyanmar-Bold.ttf"),
    "SINHALA": ("Sinh", _OWN / "scripts" / "NotoSansSinhala-Bold.ttf"),
    "TAMIL": ("Taml", _OWN / "scripts" / "NotoSansTamil-Bold.ttf"),
    "TELUGU": ("Telu", _OWN / "scripts" / "NotoSansTelugu-Bold.ttf"),
    "THAI": ("Thai", _OWN / "scripts" / "NotoSansThai-Bold.ttf"),
}
_NO_GLYPH, _JOINER, _KEYCAP = "\uffff", "\u200d", "\u20e3"

# Each cluster gets a letter: L and R for the two directions of writing, N for a digit, S for what
# may stand inside a number, and a space for the rest. The game's own sentences run left to right.
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N", "CS": "S"}
_STRETCH = re.compile(r"R(?:[^L]*[RN])?|[^R]+")
_NUMBER_OR_WORDS = re.compile(r"N+(?:SN+)*|[^N]+")


class Typeface(NamedTuple):
    file: Path
    script: str | None = None
    right_to_left: bool = False


@lru_cache(maxsize=32)
def font(typeface: Typeface, size: int) -> pygame.Font:
    """One for each size, since resizing a font would drop its glyphs."""
    opened = pygame.Font(typeface.file, size)
    if typeface.script:
        opened.set_script(typeface.script)
    if typeface.right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def runs(text: str, size: int, bold: bool) -> list[tuple[pygame.Font, str]]:
    """The runs of a line from left to right, each with its font."""
    own = Typeface(_DISPLAY_FONT if bold else _TEXT_FONT)
    found: list[tuple[pygame.Font, str]] = []
    for clusters, right_to_left in _one_way_stretches(_clusters(text)):
        stretch = [
            (font((typeface or own)._replace(right_to_left=right_to_left), size), "".join(run))
            for typeface, run in groupby(clusters, _other_typeface)
        ]
        found += reversed(stretch) if right_to_left else stretch
    return found


def _clusters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji with those that are joined to it."""
    clusters: list[str] = []
    for character in text:
        attaches = character == _JOINER or unicodedata.category(character).startswith("M")
        if clusters and (attaches or clusters[-1].endswith(_JOINER)):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _one_way_stretches(clusters: list[str]) -> Iterator[tuple[list[str], bool]]:
    """The stretches from left to right, each with whether it is written from right to left."""
    kinds = "".join(_DIRECTIONS.get(unicodedata.bidirectional(one[0]), " ") for one in clusters)
    for stretch in _STRETCH.finditer(kinds):
        if not stretch[0].startswith("R"):
            yield clusters[slice(*stretch.span())], False
            continue
        for part in reversed(list(_NUMBER_OR_WORDS.finditer(kinds, *stretch.span()))):
            yield clusters[slice(*part.span())], not part[0].startswith("N")


@lru_cache(maxsize=1024)
def _other_typeface(cluster: str) -> Typeface | None:
    """None if the game's own font is the one to draw it."""
    if cluster.isascii():
        return None
    if _KEYCAP in cluster or _JOINER in cluster:
        return Typeface(_EMOJI_FONT)
    if script := _SCRIPTS.get(unicodedata.name(cluster[0], "").partition(" ")[0]):
        return Typeface(script[1], script[0])
    for needed in (cluster, cluster[0]):
        for file in (_TEXT_FONT, *_FALLBACK_FONTS):
            if all(_has_glyph(file, character) for character in needed):
                return None if file == _TEXT_FONT else Typeface(file)
    return None


def _has_glyph(file: Path, character: str) -> bool:
    opened = font(Typeface(file), 100)
    return opened.metrics(character) != opened.metrics(_NO_GLYPH)
