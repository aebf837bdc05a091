"""How alike two colours look to somebody who must find one of them on a board."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from math import atan2, degrees, dist, hypot

from game.colour.board import Board
from game.colour.oklab import Lab, chroma_of

# All distances are in OKLab times 100, where neighbouring squares are about 2.6 apart.
# A grey has no hue below the first chroma, and a plain one from the second on.
_GREY, _TINTED = 1.5, 3.0
_DARKEST_WHITE = 88.0  # in lightness

# Weights count against 1 for lightness. On a board without dull colours, people forgive a square
# for being too vivid, but never for a tint on grey: a pale grey is a better elephant than a teal.
_FORGIVEN_CHROMA_WEIGHT, _GREY_CHROMA_WEIGHT = 0.3, 16.0
# The hue of a dull colour matters as much as if it had this chroma, so taupe stays a brown.
_FULL_HUE_CHROMA = 10.0
# For a colour this far from every square, hue counts twice: lightness and chroma give way first.
_HUE_DOUBLES_AT = 10.0

_OFF_THE_BOARD = 6.0
_FURTHEST_LOOKALIKE = 10.0
_WIDEST_HUE_ANGLE = 30.0  # in degrees
_CLEARLY_COLOURED = 5.0  # a chroma that nobody calls grey


def hue_angle_between(one: Lab, other: Lab) -> float:
    """The angle is from 0 to 180 degrees."""
    turn = degrees(atan2(one[2], one[1]) - atan2(other[2], other[1]))
    return abs((turn + 180) % 360 - 180)


def is_grey_or_black(lab: Lab) -> bool:
    return chroma_of(lab) < _TINTED and lab[0] < _DARKEST_WHITE


@cache
def has_greys(board: Board) -> bool:
    return any(map(is_grey_or_black, board.labs.values()))


def looks_like(one: Lab, other: Lab) -> bool:
    """Whether a thing of one colour could fairly stand for the other."""
    if dist(one, other) > _FURTHEST_LOOKALIKE:
        return False
    duller, stronger = sorted((chroma_of(one), chroma_of(other)))
    if duller < _GREY:
        return stronger < _CLEARLY_COLOURED
    return stronger < _TINTED or hue_angle_between(one, other) <= _WIDEST_HUE_ANGLE


@lru_cache(maxsize=8192)
def board_has(board: Board, lab: Lab) -> bool:
    """Charcoal is near the darkest teal by the numbers, but nobody would point there."""
    if is_grey_or_black(lab) and not has_greys(board):
        return False
    near = (one for one in board.labs.values() if dist(lab, one) <= _OFF_THE_BOARD)
    return any(looks_like(lab, one) for one in near)


def squared_gaps(board: Board, lab: Lab, others: Iterable[Lab]) -> list[float]:
    """How unlike `lab` each of the other colours looks."""
    light, a, b = lab
    chroma = chroma_of(lab)
    chroma_weight, hue_weight = _weights(board, lab)
    gaps = []
    for its_light, its_a, its_b in others:
        its_chroma = hypot(its_a, its_b)
        squared_hue_gap = 2 * (chroma * its_chroma - a * its_a - b * its_b)
        if its_chroma < chroma:  # a wrong hue is no less wrong for being dull
            squared_hue_gap *= chroma / its_chroma if 2 * its_chroma > chroma else 2
        lighter, stronger = light - its_light, chroma - its_chroma
        gaps.append(
            lighter * lighter + chroma_weight * stronger * stronger + hue_weight * squared_hue_gap
        )
    return gaps


@lru_cache(maxsize=2048)
def nearest_colour(board: Board, lab: Lab) -> Lab:
    """The colour of the square that looks most like `lab`."""
    labs = board.labs.values()
    return min(zip(squared_gaps(board, lab, labs), labs, strict=True))[1]


def _weights(board: Board, lab: Lab) -> tuple[float, float]:
    """The weight of a difference in chroma, and that of a difference in hue."""
    chroma = chroma_of(lab)
    tinted = min(1, max(0, (chroma - _GREY) / (_TINTED - _GREY)))
    missing_by = min(map(partial(dist, lab), board.labs.values()))
    dullness = max(1, _FULL_HUE_CHROMA / max(chroma, _GREY))
    hue_weight = 1 + tinted * (dullness * (1 + (missing_by / _HUE_DOUBLES_AT) ** 2) - 1)
    if has_greys(board):
        return 1, hue_weight
    return tinted * _FORGIVEN_CHROMA_WEIGHT + (1 - tinted) * _GREY_CHROMA_WEIGHT, hue_weight
