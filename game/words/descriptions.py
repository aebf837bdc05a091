"""Plain words for the board's colours, for players who cannot tell some of them apart."""

from bisect import bisect
from collections import Counter
from functools import cache
from math import atan2, degrees, dist, hypot
from typing import NamedTuple

from game.colour.board import Board
from game.colour.oklab import Lab
from game.engine.squares import SQUARES, Square
from game.words.i18n.locale import translate


class _ColourName(NamedTuple):
    """A colour name, and the OKLCh colour that needs no other word."""

    name: str
    region: str
    lightness: float
    chroma: float
    hue: float


# Lightness is part of a name: a dark orange is brown, a dark yellow olive, a light red pink.
_SHADES = (
    _ColourName("red", "red", 54, 20, 27),
    _ColourName("orange_red", "red", 62, 19, 34),
    _ColourName("pink_red", "red", 61, 21, 14),
    _ColourName("red_brown", "brown", 44, 12, 37),
    _ColourName("orange_brown", "brown", 51, 13, 53),
    _ColourName("brown", "brown", 43, 10, 57),
    _ColourName("golden_brown", "brown", 61, 13, 77),
    _ColourName("red_orange", "orange", 61, 17, 45),
    _ColourName("orange", "orange", 69, 15, 58),
    _ColourName("yellow_orange", "orange", 80, 15, 75),
    _ColourName("peach", "orange", 87, 10, 50),
    _ColourName("mustard", "yellow", 75, 16, 98),
    _ColourName("golden_yellow", "yellow", 86, 15, 90),
    _ColourName("yellow", "yellow", 91, 16, 106),
    _ColourName("yellow_green", "green", 86, 18, 121),
    _ColourName("olive", "green", 60, 15, 120),
    _ColourName("lime", "green", 85, 19, 134),
    _ColourName("green", "green", 66, 18, 141),
    _ColourName("emerald", "green", 77, 19, 153),
    _ColourName("mint", "green", 90, 15, 157),
    _ColourName("jade", "green", 72, 16, 164),
    _ColourName("turquoise", "teal", 80, 13, 186),
    _ColourName("blue_green", "teal", 60, 11, 190),
    _ColourName("aqua", "teal", 80, 12, 208),
    _ColourName("green_blue", "teal", 58, 11, 217),
    _ColourName("sky_blue", "blue", 75, 12, 237),
    _ColourName("sea_blue", "blue", 52, 10, 240),
    _ColourName("blue", "blue", 58, 17, 260),
    _ColourName("violet_blue", "blue", 55, 20, 277),
    _ColourName("violet", "purple", 52, 21, 293),
    _ColourName("lilac", "purple", 78, 14, 301),
    _ColourName("purple", "purple", 52, 21, 312),
    _ColourName("pink_purple", "purple", 56, 21, 328),
    _ColourName("purple_pink", "pink", 75, 18, 330),
    _ColourName("magenta", "pink", 58, 21, 346),
    _ColourName("pink", "pink", 73, 18, 357),
    _ColourName("salmon", "pink", 77, 15, 26),
)
_PALE_REGION = "pale"
REGIONS = (*dict.fromkeys(shade.region for shade in _SHADES), _PALE_REGION)

_WHITE_CHROMA, _PALE_GREYISH_CHROMA, _GREYISH_CHROMA, _PALE_CHROMA = 3, 4.5, 7, 8.5
_PALE_LIGHTNESS = 84


def _chroma(lab: Lab) -> float:
    return hypot(lab[1], lab[2])


def _is_pale(lab: Lab) -> bool:
    return lab[0] > _PALE_LIGHTNESS and _chroma(lab) < _PALE_CHROMA


def _nearest_shade(lab: Lab) -> _ColourName:
    hue = degrees(atan2(lab[2], lab[1]))

    def gap(shade: _ColourName) -> float:
        # A degree of hue changes the name a little more than a unit of lightness does.
        return hypot((hue - shade.hue + 180) % 360 - 180, 0.8 * (lab[0] - shade.lightness))

    return min(_SHADES, key=gap)


def _lightness(lab: Lab, shade: _ColourName) -> str:
    if _is_pale(lab):
        return "pale"
    words = ("very_dark", "dark", "usual", "light", "very_light")
    word = words[bisect((-16, -5, 5, 16), lab[0] - shade.lightness)]
    # A darker yellow is still not dark, and a lighter brown is not yet light.
    if word == "dark" and lab[0] > 56:
        return "deep" if lab[0] < 74 else "usual"
    return "usual" if word == "light" and lab[0] < 60 else word


def _strength(lab: Lab, shade: _ColourName) -> str:
    chroma = _chroma(lab)
    if _is_pale(lab):
        return "greyish" if chroma < _PALE_GREYISH_CHROMA else "usual"
    if chroma < _GREYISH_CHROMA:
        return "greyish"
    if chroma < 0.8 * shade.chroma:
        return "soft" if lab[0] > 65 else "muted"
    return "vivid" if chroma > max(1.07 * shade.chroma, 15) and lab[0] > 42 else "usual"


def describe(board: Board, square: Square, language: str) -> str:
    """The square's lightness, strength and hue, such as "light vivid green"."""
    lab = board.labs[square]
    if _is_pale(lab) and _chroma(lab) < _WHITE_CHROMA:
        return translate(language, "colour.off_white")
    shade = _nearest_shade(lab)
    text = translate(
        language,
        "colour.template",
        lightness=translate(language, f"colour.lightness.{_lightness(lab, shade)}"),
        strength=translate(language, f"colour.strength.{_strength(lab, shade)}"),
        hue=translate(language, f"colour.hue.{shade.name}"),
    )
    return " ".join(text.split())


def _beside(square: Square) -> list[Square]:
    row, column = square
    around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
    return [other for place in around if (other := Square(*place)).on_board]


@cache
def _regions(board: Board) -> dict[Square, str]:
    regions = {
        square: _PALE_REGION if _is_pale(lab) else _nearest_shade(lab).region
        for square, lab in board.labs.items()
    }
    # A square joins a region that shares more of its sides than its own does. Each such move
    # shortens the outlines, so this ends.
    changed = True
    while changed:
        changed = False
        for square in SQUARES:
            sides = Counter(regions[other] for other in _beside(square))
            region, shared = sides.most_common(1)[0]
            if shared > sides[regions[square]]:
                regions[square], changed = region, True
    return regions


def hue_region(board: Board, square: Square) -> str:
    """The square's region, one of REGIONS. Its name is under the locale key `region.<id>`."""
    return _regions(board)[square]


@cache
def region_label_squares(board: Board) -> dict[str, Square]:
    """For each region, the square nearest its middle with room for a label three squares wide."""
    return {
        region: _label_square(board, region)
        for region in REGIONS
        if region in _regions(board).values()
    }


def _label_square(board: Board, region: str) -> Square:
    inside = {square for square in SQUARES if hue_region(board, square) == region}
    rows, columns = zip(*inside, strict=True)
    middle = sum(rows) / len(inside), sum(columns) / len(inside)

    def rank(square: Square) -> tuple[bool, int, float]:
        row, column = square
        fits = {(row, column - 1), (row, column + 1)} <= inside
        room = sum((row + r, column + c) in inside for r in (-1, 0, 1) for c in (-1, 0, 1))
        return fits, room, -dist(square, middle)

    return max(sorted(inside), key=rank)
