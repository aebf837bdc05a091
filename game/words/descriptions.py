"""Plain words for the board's colours, for players who cannot tell some of them apart."""

from bisect import bisect
from collections import Counter
from functools import cache
from math import atan2, degrees, hypot

from game.board import board_labs
from game.colour import Lab
from game.engine.squares import SQUARES, Square
from game.words.locale import translate

REGIONS = ("brown", "red", "pink", "purple", "blue", "teal", "green", "yellow", "orange", "pale")
_HUES = [(12, "pink"), (40, "red"), (80, "orange"), (115, "yellow"), (165, "green"),
         (215, "teal"), (285, "blue"), (335, "purple"), (361, "pink")]  # fmt: skip


def _hue(lab: Lab) -> str:
    angle = degrees(atan2(lab[2], lab[1])) % 360
    name = next(name for end, name in _HUES if angle < end)
    return "brown" if 35 < angle < 95 and lab[0] < 58 else name


def describe(square: Square, language: str) -> str:
    lab = board_labs()[square]
    keys = {
        "lightness": ("dark", "medium", "light", "pale")[bisect((50, 70, 85), lab[0])],
        "strength": ("greyish", "soft", "vivid")[bisect((6, 15), hypot(*lab[1:]))],
    }
    words = {part: translate(language, f"colour.{part}.{key}") for part, key in keys.items()}
    hue = translate(language, f"region.{_hue(lab)}").lower()
    return " ".join(translate(language, "colour.template", hue=hue, **words).split())


def hue_region(square: Square) -> str:
    lab = board_labs()[square]
    return "pale" if hypot(*lab[1:]) < 6 and lab[0] > 75 else _hue(lab)


@cache
def region_label_squares() -> dict[str, Square]:
    def company(square: Square) -> int:
        near = Counter(hue_region(other) for other in SQUARES if square.distance(other) <= 2)
        return near[hue_region(square)]

    return {hue_region(square): square for square in sorted(SQUARES, key=company)}
