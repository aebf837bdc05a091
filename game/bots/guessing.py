"""Where a computer player puts its pawn."""

from collections.abc import Collection, Sequence
from functools import partial
from math import dist
from random import Random

from game.bots.beliefs import Belief, combined, expected_points, from_shades
from game.engine.squares import SQUARES, Square
from game.words.lexicon.reading import Reading, modified, read

_FURTHEST_WOBBLE = 3.0  # in steps; any further and the pawn is on another colour altogether


def best_square(cue: str, language: str) -> Square | None:
    """The best level's guess on an empty board, or None for a cue that it cannot read."""
    belief = belief_from([read(cue, language)])
    return best_free_square(belief) if belief else None


def belief_from(readings: Sequence[Reading | None]) -> Belief | None:
    """What a round's one or two cues say together. None stands for a cue that was not read."""
    first, last = readings[0], readings[-1]
    if len(readings) > 1 and first and first.shades:
        if last is None:
            return from_shades(first.shades)
        if last.steering:
            return from_shades(modified(first.shades, last.steering))
        # "Pale lemon" after "lemon" already holds all that the first cue said.
        if not first.words <= last.words:
            return combined(from_shades(first.shades), from_shades(last.shades))
    return from_shades(last.shades) if last and last.shades else None


def best_free_square(belief: Belief, taken: Collection[Square] = ()) -> Square:
    free = (square for square in SQUARES if square not in taken)
    return max(free, key=partial(expected_points, belief))


def aim(belief: Belief, taken: Collection[Square], wobble: float, dice: Random) -> Square:
    """The best free square, missed by about `wobble` steps each way."""
    best = best_free_square(belief, taken)
    down, across = dice.gauss(0, wobble), dice.gauss(0, wobble)
    shrink = _FURTHEST_WOBBLE / max(_FURTHEST_WOBBLE, dist((down, across), (0, 0)))
    spot = (best.row + down * shrink, best.column + across * shrink)
    return min((square for square in SQUARES if square not in taken), key=partial(dist, spot))
