"""Beliefs about the target: a chance for each square, in the order of SQUARES."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain

from game.bots.likeness import squared_gaps
from game.colour.board import Board
from game.colour.oklab import Lab
from game.engine.rules import Rules
from game.engine.squares import COLUMNS, ROWS, SQUARES, Square
from game.words.lexicon.entries import Shade

Belief = Sequence[float]

# People scatter more, not less, when the board lacks their colour.
_MISSING_COLOUR_SCATTER = 0.5
# Whoever imagines a colour beyond the board's edge points at the edge.
_EDGE_WEIGHT = 2.5
_REACH = 4.0  # of a shade, in squared spreads
_FIRST_CUE_SAY = 0.5  # the second cue corrects the first, so it counts for more
_PAWN_REACH = 12.0  # in squared steps
_WILD_PAWNS = 0.2  # the share that say nothing about the target
_SQUARE_SPREAD, _SQUARE_REACH = 3.0, 6.0  # of a learned square: in OKLab, and in squared steps
_RULES = Rules()  # every way to play gives a pawn the same points


def shade_of_square(lab: Lab) -> Shade:
    """The shade that a square of this colour teaches."""
    return Shade(lab, _SQUARE_SPREAD, 1)


def from_shades(board: Board, shades: Sequence[Shade], near: Square | None = None) -> Belief:
    """Where people who have these colours in mind would point.

    With `near`, it has only the chances that `best_points_near` reads there. The whole board for
    every candidate cue would put a decision over its budget.
    """
    squares = near.within(2 * _RULES.scoring_reach) if near else ()
    wanted = [square.ordinal for square in squares] or range(len(SQUARES))
    belief = [0.0] * len(SQUARES)
    for lab, spread, share in shades:
        # A learned square is on the board already, so people scatter round it by steps.
        learned = board.squares_by_lab.get(lab) if spread == _SQUARE_SPREAD else None
        pulls = _pulls_of(learned, _SQUARE_REACH) if learned else _around(board, lab, spread)
        share /= sum(pulls)
        for at in wanted:
            belief[at] += pulls[at] * share
    return belief


@lru_cache(maxsize=128)  # a first cue is weighed with every candidate for the second
def _around(board: Board, lab: Lab, spread: float) -> list[float]:
    gaps = squared_gaps(board, lab, board.labs.values())
    # Measured from the nearest square, so that a colour the board lacks still has a place.
    base = _REACH * spread**2 - (1 - _MISSING_COLOUR_SCATTER) * min(gaps)
    # The tails are heavy: somebody always has another colour in mind.
    weights = zip(gaps, _square_weights(), strict=True)
    return [weight * (base + gap) ** -3 for gap, weight in weights]


def from_pawns(pawns: Sequence[Square]) -> Belief:
    """Where the target is, if each of these pawns was aimed at it."""
    pulls = (_pulls_of(pawn, _PAWN_REACH) for pawn in pawns)
    return _normalised(list(map(sum, zip(*pulls, strict=True))))


def _pulls_of(pawn: Square, reach: float) -> list[float]:
    """How strongly a pawn suggests each square of the board."""
    pull, left = _pull(reach), COLUMNS - 1 - pawn.column
    rows = (pull[abs(row - pawn.row)][left : left + COLUMNS] for row in range(ROWS))
    return list(chain.from_iterable(rows))


@cache
def _pull(reach: float) -> list[list[float]]:
    """A pawn's, by the rows between, and then by columns from the furthest left to the right.

    With a long history a decision weighs hundreds of squares, and has no time to work this out.
    """
    columns = range(1 - COLUMNS, COLUMNS)
    return [[(reach + down**2 + across**2) ** -3 for across in columns] for down in range(ROWS)]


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
    return sum([belief[target] for target in _scoring_targets(square)])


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
def _square_weights() -> tuple[float, ...]:
    """How much of all colour each square stands for."""
    return tuple(
        _EDGE_WEIGHT ** ((row in (0, ROWS - 1)) + (column in (0, COLUMNS - 1)))
        for row, column in SQUARES
    )


@cache
def _scoring_targets(square: Square) -> tuple[int, ...]:
    """The index of each target that a pawn here scores for, once for every point."""
    return tuple(
        target.ordinal
        for target in square.within(_RULES.scoring_reach)
        for _ in range(_RULES.points(square, target))
    )
