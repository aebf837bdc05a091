"""Beliefs about the target: a chance for each square, in the order of SQUARES."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import hypot

from game.colour.board import board_labs
from game.colour.oklab import Lab
from game.engine.rules import Rules
from game.engine.squares import COLUMNS, ROWS, SQUARES, Square
from game.words.lexicon.entries import Shade

Belief = Sequence[float]
ColourPoint = tuple[float, float, float, float]  # lightness, a, b and chroma

# Against hue and lightness, which count 1. The board has few dusty colours, so people have to
# forgive it for being too vivid.
_CHROMA_WEIGHT = 0.3
# Nobody forgives a tint on white or grey: for an elephant, too pale a grey beats a teal that is as
# dark. The weight rises to this as chroma falls from _TINTED to _GREY.
_GREY_CHROMA_WEIGHT, _TINTED, _GREY = 16.0, 4.0, 2.0
# People scatter more, not less, when the board lacks their colour.
_MISSING_COLOUR_SCATTER = 0.5
# Whoever imagines a colour beyond the board's edge points at the edge.
_EDGE_WEIGHT = 2.5
_REACH = 4.0  # of a shade, in squared spreads
_FIRST_CUE_SAY = 0.5  # the second cue corrects the first, so it counts for more
_PAWN_REACH = 12.0  # in squared steps
_RULES = Rules()  # every way to play has the same bands


def point_of(lab: Lab) -> ColourPoint:
    return (*lab, hypot(lab[1], lab[2]))


def squared_gaps(lab: Lab, points: Iterable[ColourPoint]) -> list[float]:
    """How unlike `lab` each of the points looks."""
    light, a, b, chroma = point_of(lab)
    greyness = min(1, max(0, (_TINTED - chroma) / (_TINTED - _GREY)))
    chroma_discount = 1 - _CHROMA_WEIGHT - greyness * (_GREY_CHROMA_WEIGHT - _CHROMA_WEIGHT)
    return [
        (dl := light - its_light) * dl
        + (da := a - its_a) * da
        + (db := b - its_b) * db
        - chroma_discount * (dc := chroma - its_chroma) * dc
        for its_light, its_a, its_b, its_chroma in points
    ]


@lru_cache(maxsize=8)  # the first cue is weighed with every candidate for the second
def from_shades(shades: tuple[Shade, ...]) -> Belief:
    """Where people who have these colours in mind would point."""
    belief = [0.0] * len(SQUARES)
    for shade in shades:
        gaps = squared_gaps(shade.lab, _board_points())
        # Measured from the nearest square, so that a colour the board lacks still has a place.
        base = _REACH * shade.spread**2 - (1 - _MISSING_COLOUR_SCATTER) * min(gaps)
        # The tails are heavy: somebody always has another colour in mind.
        weights = [room * (base + gap) ** -3 for gap, room in zip(gaps, _rooms(), strict=True)]
        scale = shade.share / sum(weights)
        belief = [so_far + weight * scale for so_far, weight in zip(belief, weights, strict=True)]
    return belief


def from_pawns(pawns: Sequence[Square]) -> Belief:
    """Where the target is, if each of these pawns was aimed at it."""
    belief = [0.0] * len(SQUARES)
    for row, column in pawns:
        belief = [
            so_far + (_PAWN_REACH + (its_row - row) ** 2 + (its_column - column) ** 2) ** -3
            for so_far, (its_row, its_column) in zip(belief, SQUARES, strict=True)
        ]
    return _normalised(belief)


def combined(first: Belief, second: Belief) -> Belief:
    return _normalised([a**_FIRST_CUE_SAY * b for a, b in zip(first, second, strict=True)])


def expected_points(belief: Belief, square: Square) -> float:
    """What a pawn on `square` earns on average."""
    return sum(map(belief.__getitem__, _scoring_targets(square)))


def best_points_near(belief: Belief, square: Square) -> float:
    """The most that a pawn earns on average within two steps of `square`."""
    return max(expected_points(belief, SQUARES[near]) for near in set(_scoring_targets(square)))


def _normalised(weights: list[float]) -> Belief:
    total = sum(weights)
    return [weight / total for weight in weights]


@cache
def _board_points() -> tuple[ColourPoint, ...]:
    return tuple(point_of(board_labs()[square]) for square in SQUARES)


@cache
def _rooms() -> tuple[float, ...]:
    """How much of all colour each square stands for."""
    return tuple(
        _EDGE_WEIGHT ** ((row in (0, ROWS - 1)) + (column in (0, COLUMNS - 1)))
        for row, column in SQUARES
    )


@cache
def _scoring_targets(square: Square) -> tuple[int, ...]:
    """The index of each target that a pawn here scores for, once for every point."""
    steps = range(-_RULES.scoring_reach, _RULES.scoring_reach + 1)
    near = (Square(square.row + down, square.column + across) for down in steps for across in steps)
    return tuple(
        target.row * COLUMNS + target.column
        for target in near
        if target.on_board
        for _ in range(_RULES.points(square, target))
    )
