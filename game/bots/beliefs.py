"""Beliefs about the target: a chance for each square, in the order of SQUARES."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import dist, hypot
from operator import itemgetter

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
_WILD_PAWNS = 0.2  # the share that say nothing about the target
_SQUARE_SPREAD, _SQUARE_REACH = 3.0, 6.0  # of a learned square: in OKLab, and in squared steps
_DARKEST_WHITE = 88.0  # in lightness
_OFF_THE_BOARD = 6.0  # in OKLab times 100: over two steps from every square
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


def is_grey_or_black(lab: Lab) -> bool:
    lightness, _, _, chroma = point_of(lab)
    return chroma < _TINTED and lightness < _DARKEST_WHITE


def board_has(lab: Lab) -> bool:
    """Charcoal is near the darkest teal by the numbers, but nobody would point there."""
    labs = board_labs().values()
    return not is_grey_or_black(lab) and any(dist(lab, one) <= _OFF_THE_BOARD for one in labs)


def shade_of(square: Square, share: float) -> Shade:
    return Shade(board_labs()[square], _SQUARE_SPREAD, share)


@lru_cache(maxsize=8)  # the first cue is weighed with every candidate for the second
def from_shades(shades: tuple[Shade, ...]) -> Belief:
    """Where people who have these colours in mind would point."""
    belief = [0.0] * len(SQUARES)
    for lab, spread, share in shades:
        chances = _around_each_square().get((lab, spread)) or _around(lab, spread)
        belief = [so_far + chance * share for so_far, chance in zip(belief, chances, strict=True)]
    return belief


def _around(lab: Lab, spread: float) -> Belief:
    gaps = squared_gaps(lab, _board_points())
    # Measured from the nearest square, so that a colour the board lacks still has a place.
    base = _REACH * spread**2 - (1 - _MISSING_COLOUR_SCATTER) * min(gaps)
    # The tails are heavy: somebody always has another colour in mind.
    return _normalised(
        [weight * (base + gap) ** -3 for gap, weight in zip(gaps, _square_weights(), strict=True)]
    )


@cache
def _around_each_square() -> dict[tuple[Lab, float], Belief]:
    """For each `shade_of`. It is on the board already, so people scatter round it by steps."""
    return {
        (lab, _SQUARE_SPREAD): array("f", from_pawns([square], _SQUARE_REACH))
        for square, lab in board_labs().items()
    }


def from_pawns(pawns: Sequence[Square], reach: float = _PAWN_REACH) -> Belief:
    """Where the target is, if each of these pawns was aimed at it."""
    belief = [0.0] * len(SQUARES)
    for row, column in pawns:
        belief = [
            so_far + (reach + (its_row - row) ** 2 + (its_column - column) ** 2) ** -3
            for so_far, (its_row, its_column) in zip(belief, SQUARES, strict=True)
        ]
    return _normalised(belief)


def doubted(belief: Belief, trust: float, pawns: Sequence[Square]) -> Belief:
    """A belief that is right with the chance `trust`, after seeing where these pawns went."""
    anywhere = 1 / len(SQUARES)
    belief = [trust * chance + (1 - trust) * anywhere for chance in belief]
    for pawn in pawns:
        belief = [
            chance * ((1 - _WILD_PAWNS) * near + _WILD_PAWNS * anywhere)
            for chance, near in zip(belief, from_pawns([pawn]), strict=True)
        ]
    return _normalised(belief)


def combined(first: Belief, second: Belief) -> Belief:
    return _normalised([a**_FIRST_CUE_SAY * b for a, b in zip(first, second, strict=True)])


def expected_points(belief: Belief, square: Square) -> float:
    """What a pawn on `square` earns on average."""
    return sum(_scoring_chances(square)(belief))


@cache
def points_by_target(square: Square) -> tuple[tuple[int, int], ...]:
    """The index of each target that a pawn here scores for, with the points."""
    return tuple(Counter(_scoring_targets(square)).items())


def best_points_near(belief: Belief, square: Square) -> float:
    """The most that a pawn earns on average within two steps of `square`."""
    return max(expected_points(belief, SQUARES[near]) for near in set(_scoring_targets(square)))


def _normalised(weights: Belief) -> Belief:
    total = sum(weights)
    return [weight / total for weight in weights]


@cache
def _board_points() -> tuple[ColourPoint, ...]:
    return tuple(point_of(board_labs()[square]) for square in SQUARES)


@cache
def _square_weights() -> tuple[float, ...]:
    """How much of all colour each square stands for."""
    return tuple(
        _EDGE_WEIGHT ** ((row in (0, ROWS - 1)) + (column in (0, COLUMNS - 1)))
        for row, column in SQUARES
    )


@cache
def _scoring_chances(square: Square) -> Callable[[Belief], tuple[float, ...]]:
    return itemgetter(*_scoring_targets(square))


@cache
def _scoring_targets(square: Square) -> tuple[int, ...]:
    """The index of each target that a pawn here scores for, once for every point."""
    return tuple(
        target.ordinal
        for target in square.within(_RULES.scoring_reach)
        for _ in range(_RULES.points(square, target))
    )
