"""Keeps computers' pawns apart where a second one in the same place would add nothing."""

from collections import Counter, defaultdict
from functools import partial
from heapq import nlargest
from random import Random

from game.bots.beliefs import Belief, expected_points, points_by_target
from game.engine.squares import SQUARES, Square
from game.engine.views import View

_WEIGHED_SQUARES = 120  # the likeliest; nine pawns have room among them
_RANDOM_TRIES = 8
_TIE_BREAK = 0.01  # where nothing can be added, it still goes for its own points


def best_for_the_table(belief: Belief, view: View, seat: int) -> Square:
    """The free square that adds most to what the round's best guesser can expect."""
    worth = {square: expected_points(belief, square) for square in SQUARES}
    likely = nlargest(_WEIGHED_SQUARES, SQUARES, key=worth.__getitem__)
    points: dict[int, Counter[int]] = defaultdict(Counter)  # by seat, then by target
    best = [0] * len(SQUARES)  # by target

    def place(placer: int, square: Square) -> None:
        for target, earned in points_by_target(square):
            points[placer][target] += earned
            best[target] = max(best[target], points[placer][target])

    def gain(behind: list[int], square: Square) -> float:
        return _TIE_BREAK * worth[square] + sum(
            belief[target] * (earned - behind[target])
            for target, earned in points_by_target(square)
            if earned > behind[target]
        )

    def choice(placer: int) -> Square:
        taken, own = view.taken_for(placer), points[placer]
        behind = [most - own.get(target, 0) for target, most in enumerate(best)]
        return max((one for one in likely if one not in taken), key=partial(gain, behind))

    for pawn in view.pawns:
        place(pawn.seat, pawn.square)
    # At once it cannot see the other computers' pawns, but it can think as they do.
    for other in _computers_at_once(view):
        if other < seat:
            place(other, choice(other))
    return choice(seat)


def far_from_computers(view: View, seat: int, dice: Random) -> Square:
    """A random free square, for a computer with nothing to go by."""
    taken = view.taken_for(seat)
    free = [square for square in SQUARES if square not in taken]
    if seat in (together := _computers_at_once(view)):  # each keeps to columns of its own
        free.sort(key=lambda square: square.column)
        width, place = len(free) // len(together), together.index(seat)
        free = free[place * width : (place + 1) * width]
    pawns = [pawn.square for pawn in view.pawns]
    tries = dice.sample(free, _RANDOM_TRIES)
    return max(tries, key=lambda square: min(map(square.distance, pawns), default=0))


def _computers_at_once(view: View) -> list[int]:
    return sorted(seat for seat in view.guessers if view.seats[seat].computer and view.at_once)
