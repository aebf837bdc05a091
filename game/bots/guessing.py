"""Where a computer player puts its pawn."""

from collections.abc import Collection, Sequence
from functools import partial
from math import dist
from random import Random

from game.bots.beliefs import Belief, combined, expected_points, from_shades
from game.bots.cue_reader import CueReader, Learned
from game.bots.likeness import board_has, is_grey_or_black
from game.colour.board import CLASSIC, Board
from game.engine.squares import SQUARES, Square
from game.words.lexicon.reading import Reading, modified

_FURTHEST_WOBBLE = 3.0  # in steps; any further and the pawn is on another colour altogether
_TRUST_IN_GREY = 0.3  # on a board without greys, nobody knows where the giver sees one
_LEAST_TRUST = 0.1


def best_square(
    cue: str, language: str, board: Board = CLASSIC, learned: Learned | None = None
) -> Square | None:
    """The best level's guess on an empty board, or None for a cue that it cannot read."""
    belief = belief_from(board, [CueReader(board, learned).read(cue, language)])
    return best_free_square(belief) if belief else None


def belief_from(board: Board, readings: Sequence[Reading | None]) -> Belief | None:
    """What a round's one or two cues say together. None stands for a cue that was not read."""
    first, last = readings[0], readings[-1]
    if len(readings) > 1 and first and first.shades:
        if last is None:
            return from_shades(board, first.shades)
        if last.steering:
            return from_shades(board, modified(first.shades, last.steering))
        # "Pale lemon" after "lemon" already holds all that the first cue said.
        if not first.words <= last.words:
            return combined(from_shades(board, first.shades), from_shades(board, last.shades))
    return from_shades(board, last.shades) if last and last.shades else None


def understood(readings: Sequence[Reading | None]) -> bool:
    """Whether the last of a round's cues says anything to a computer."""
    first, last = readings[0], readings[-1]
    return bool(last and (last.shades or (first and first.shades)))


def trust_in(board: Board, reading: Reading) -> float:
    """The chance that it shows the right place on the board, or 1 if there is no cause to doubt."""
    greys = (shade for shade in reading.shades if is_grey_or_black(shade.lab))
    if sum(grey.share for grey in greys if not board_has(board, grey.lab)) > 0.5:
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
