"""How a co-op table's score is rated. docs/results.md says where the figures come from."""

from math import ceil, log2
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.views import View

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


def most_points(view: View) -> int:
    """In the whole game, as long as it is now due to be."""
    return view.round_count * view.rules.most_for_a_guesser


def ladder_for(rules: Rules, guessers: int, rounds: int) -> tuple[Rating, ...]:
    """From the lowest. A typical table earns the middle one."""
    typical = _LONE_SHARES[rules.board][rules.cues - 1]
    typical += _SHARE_FOR_TWICE_THE_GUESSERS * log2(guessers)
    most = rounds * rules.most_for_a_guesser
    good = max(_LEAST_GOOD_SHARE, 0.75 * typical)
    shares = (good / 2, good, typical + 0.22 * (1 - typical), typical + 0.55 * (1 - typical))
    points = (0, *(max(1, ceil(share * most)) for share in shares))
    return tuple(Rating(f"rating.{name}", at + 1, points[at]) for at, name in enumerate(_NAMES))


def ladder(view: View) -> tuple[Rating, ...]:
    return ladder_for(view.rules, len(view.in_play) - 1, view.round_count)


def rating_of(view: View, score: int) -> Rating:
    return [rating for rating in ladder(view) if rating.points <= score][-1]


def next_rating(view: View, score: int) -> Rating | None:
    """The one to aim for, unless the table has the highest."""
    higher = [rating.points for rating in ladder(view) if rating.points > score]
    return rating_of(view, higher[0]) if higher else None
