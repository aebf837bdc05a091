"""Plain words for the board's colours, for players who cannot tell some of them apart."""

from bisect import bisect
from cmath import rect
from functools import cache
from math import atan2, degrees, dist, hypot, radians

from game.colour.board import Board
from game.colour.oklab import Lab, chroma_of
from game.engine.squares import SQUARES, Square
from game.words.colour_names import GREYS, LIGHTNESS_STEP_ON, NAMES_ON, ColourName
from game.words.i18n.locale import translate

_PALE_REGION = "pale"
_GREY_CHROMA, _PALE_GREYISH_CHROMA, _GREYISH_CHROMA, _PALE_CHROMA = 3, 4.5, 7, 8.5
_PALE_LIGHTNESS, _WHITE_LIGHTNESS = 84, 89


def _is_pale(lab: Lab) -> bool:
    return lab[0] > _PALE_LIGHTNESS and chroma_of(lab) < _PALE_CHROMA


def _nearest_grey(lab: Lab) -> ColourName:
    def gap(grey: ColourName) -> float:
        tint = rect(grey.chroma, radians(grey.hue))
        return hypot(abs(complex(*lab[1:]) - tint), 0.1 * (lab[0] - grey.lightness))

    return min(GREYS, key=gap)


def _nearest_shade(board: Board, lab: Lab) -> ColourName:
    if chroma_of(lab) < _GREY_CHROMA:
        return _nearest_grey(lab)
    hue = degrees(atan2(lab[2], lab[1]))

    def gap(shade: ColourName) -> float:
        # A degree of hue changes the name a little more than a unit of lightness does.
        return hypot((hue - shade.hue + 180) % 360 - 180, 0.8 * (lab[0] - shade.lightness))

    return min(NAMES_ON[board], key=gap)


def _lightness(lab: Lab, shade: ColourName, step: float) -> str:
    if _is_pale(lab):
        return "pale"
    words = ("very_dark", "dark", "usual", "light", "very_light")
    word = words[bisect((-16, -step, step, 16), lab[0] - shade.lightness)]
    # A darker yellow is still not dark, and a lighter brown is not yet light.
    if word == "dark" and lab[0] > 56:
        return "deep" if lab[0] < 74 else "usual"
    return "usual" if word == "light" and lab[0] < 60 else word


def _strength(lab: Lab, shade: ColourName) -> str:
    chroma = chroma_of(lab)
    if shade in GREYS:
        return "usual"
    if _is_pale(lab):
        return "greyish" if chroma < _PALE_GREYISH_CHROMA else "usual"
    if chroma < min(_GREYISH_CHROMA, 0.7 * shade.chroma):
        return "greyish"
    if chroma < 0.8 * shade.chroma:
        return "soft" if lab[0] > 65 else "muted"
    return "vivid" if chroma > max(1.07 * shade.chroma, 15) and lab[0] > 42 else "usual"


def describe(board: Board, square: Square, language: str) -> str:
    """The square's lightness, strength and hue, such as "light vivid green"."""
    lab = board.labs[square]
    if lab[0] > _WHITE_LIGHTNESS and chroma_of(lab) < _GREY_CHROMA:
        return translate(language, "colour.off_white")
    shade = _nearest_shade(board, lab)
    lightness = _lightness(lab, shade, LIGHTNESS_STEP_ON[board])
    text = translate(
        language,
        "colour.template",
        lightness=translate(language, f"colour.lightness.{lightness}"),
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
        square: _PALE_REGION if _is_pale(lab) else _nearest_shade(board, lab).region
        for square, lab in board.labs.items()
    }
    # A square joins a region that shares more of its sides than its own does. Each such move
    # shortens the outlines, so this ends.
    changed, neighbours = True, {square: _beside(square) for square in SQUARES}
    while changed:
        changed = False
        for square in SQUARES:
            sides = [regions[other] for other in neighbours[square]]
            region = max(sides, key=sides.count)
            if sides.count(region) > sides.count(regions[square]):
                regions[square], changed = region, True
    return regions


def hue_region(board: Board, square: Square) -> str:
    """The square's region. Its name is under the locale key `region.<id>`."""
    return _regions(board)[square]


@cache
def region_label_squares(board: Board) -> dict[str, Square]:
    """For each region, the square nearest its middle with room for a label three squares wide."""
    regions = dict.fromkeys(_regions(board).values())
    return {region: _label_square(board, region) for region in regions}


def _label_square(board: Board, region: str) -> Square:
    inside = {square for square, its_region in _regions(board).items() if its_region == region}
    rows, columns = zip(*inside, strict=True)
    middle = sum(rows) / len(inside), sum(columns) / len(inside)

    def rank(square: Square) -> tuple[bool, int, float]:
        row, column = square
        fits = {(row, column - 1), (row, column + 1)} <= inside
        room = sum((row + r, column + c) in inside for r in (-1, 0, 1) for c in (-1, 0, 1))
        return fits, room, -dist(square, middle)

    return max(sorted(inside), key=rank)
