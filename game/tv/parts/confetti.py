"""Confetti and bursts. Each is a function of the time, so a slow frame changes nothing."""

import random
from collections.abc import Sequence
from functools import cache
from math import cos, sin, tau

from pygame import Rect

from game.colour.board import CLASSIC
from game.colour.oklab import Rgb, luminance
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import HEIGHT, WIDTH, Point
from game.tv.render.motion import ease_out
from game.tv.render.palette import GOLD, WHITE

CONFETTI_SECONDS = 9
_PIECES = 90
_SPARKS, _SPARK_SIZES = 20, (48, 48, 48, 32, 20)


@cache
def _pieces() -> list[tuple[Rgb, float, float, float, float]]:
    dice = random.Random(1)
    bright = [colour for colour in CLASSIC.colours.values() if 0.3 < luminance(colour) < 0.85]
    return [
        (colour, dice.uniform(0, WIDTH), dice.uniform(0, 4), dice.uniform(230, 420), dice.random())
        for colour in dice.sample(bright, _PIECES)
    ]


def draw_confetti(canvas: DisplayList, age: float, behind: Sequence[Rect] = ()) -> None:
    """Confetti falls `behind` what must stay readable."""
    if age > CONFETTI_SECONDS:
        return
    for colour, x, delay, speed, phase in _pieces():
        y, sway = (age - delay) * speed, sin(age * 2.5 + phase * tau)
        piece = Rect(x + 40 * sway, y, 20, 21 - 13 * abs(sway))
        if 0 < y < HEIGHT - 20 and piece.collidelist(behind) < 0:
            canvas.fill(piece, colour)


def draw_burst(canvas: DisplayList, centre: Point, progress: float, reach: float) -> None:
    """Stars that fly out and shrink, through a few sizes."""
    if not 0 < progress < 1:
        return
    size = _SPARK_SIZES[int(progress * len(_SPARK_SIZES))]
    for index in range(_SPARKS):
        angle = index * tau / _SPARKS
        distance = reach * ease_out(progress) * (1 if index % 2 else 0.65)
        spot = (centre[0] + cos(angle) * distance, centre[1] + sin(angle) * distance)
        canvas.icon("star", spot, size, (WHITE, GOLD)[index % 2])
