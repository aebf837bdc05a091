"""Where a computer player puts its pawn."""

from collections.abc import Collection, Sequence
from functools import partial
from math import dist
from random import Random

from game.bots.beliefs import Belief, combined, expected_points, from_shades, is_grey_or_black
from game.bots.cue_reader import CueReader
from game.engine.squares import SQUARES, Square
from game.words.lexicon.reading import Reading, modified

_FURTHEST_WOBBLE = 3.0  # in steps; any further and the pawn is on another colour altogether
_TRUST_IN_GREY = 0.3  # the board has none, so it is anybody's guess where the giver sees it
_LEAST_TRUST = 0.1


def best_square(cue: str, language: str, reader: CueReader | None = None) -> Square | None:
    """The best level's guess on an empty board, or None for a cue that it cannot read."""
    belief = belief_from([(reader or CueReader()).read(cue, language)])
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


def understood(readings: Sequence[Reading | None]) -> bool:
    """Whether the last of a round's cues says anything to a computer."""
    first, last = readings[0], readings[-1]
    return bool(last and (last.shades or (first and first.shades)))


def trust_in(reading: Reading) -> float:
    """The chance that it shows the right place on the board, or 1 if there is no cause to doubt."""
    if sum(shade.share for shade in reading.shades if is_grey_or_black(shade.lab)) > 0.5:
        return _TRUST_IN_GREY
    return 1 if reading.is_sure else max(_LEAST_TRUST, reading.sureness)


def best_free_square(belief: Belief, taken: Collection[Square] = ()) -> Square:
    free = (square for square in SQUARES if square not in taken)
    return max(free, key=partial(expected_points, belief))


def aim(best: Square, taken: Collection[Square], wobble: float, dice: Random) -> Square:
    """A free square that misses `best` by about `wobble` steps each way."""
    down, across = dice.gauss(0, wobble), dice.gauss(0, wobble)
    shrink = _FURTHEST_WOBBLE / max(_FURTHEST_WOBBLE, dist((down, across), (0, 0)))
    spot = (best.row + down * shrink, best.column + across * shrink)
    return min((square for square in SQUARES if square not in taken), key=partial(dist, spot))
