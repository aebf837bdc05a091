"""How a co-op table's score is rated. docs/figures.md says where the figures come from."""

from collections.abc import Sequence
from math import ceil, log2
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.scoring import ScoredRound

_NAMES = ("fog", "warming_up", "in_tune", "wizards", "one_mind")
MOST_STARS = len(_NAMES)
GOOD_STARS = 3  # from here on, a rating is celebrated
_LEAST_GOOD_SHARE = 0.25
# The share of the most that one typical guesser earns, with one cue and with two.
_LONE_SHARES = {"classic": (0.25, 0.37), "sea": (0.20, 0.29), "dusk": (0.19, 0.28)}
_SHARE_FOR_TWICE_THE_GUESSERS = 0.11  # the table earns what its best guesser does


class Rating(NamedTuple):
    key: str  # of its name in the locale files
    stars: int  # from 1
    points: int  # the least that earns it


def ladder_for(rules: Rules, guessers: int, rounds: int) -> tuple[Rating, ...]:
    """The ratings from the lowest to the highest. A typical table earns the middle one."""
    typical = _LONE_SHARES[rules.board][rules.cues - 1]
    typical += _SHARE_FOR_TWICE_THE_GUESSERS * log2(guessers)
    most = rounds * rules.most_for_a_guesser
    good = max(_LEAST_GOOD_SHARE, 0.75 * typical)
    shares = (good / 2, good, typical + 0.22 * (1 - typical), typical + 0.55 * (1 - typical))
    points = (0, *(max(1, ceil(share * most)) for share in shares))
    return tuple(Rating(f"rating.{name}", at + 1, points[at]) for at, name in enumerate(_NAMES))


def ladder_of_game(
    rules: Rules,
    in_play: Sequence[int],
    seat_counts: range,
    givers: Sequence[int],
    history: Sequence[ScoredRound],
) -> tuple[Rating, ...]:
    """`givers` has every round's giver, and `seat_counts` runs from the start's to the present.

    A latecomer never takes a star away: a rating also stands if the table earns it in the game as
    it was before they came, without the rounds that they give.
    """
    ladders = []
    for seats in seat_counts:
        guessers = max(1, sum(seat < seats for seat in in_play) - 1)
        ladder = ladder_for(rules, guessers, sum(giver < seats for giver in givers))
        left_out = sum(one.best_guesser_points for one in history if one.giver >= seats)
        ladders.append(
            [one._replace(points=one.points and one.points + left_out) for one in ladder]
        )
    return tuple(map(min, zip(*ladders, strict=True)))
