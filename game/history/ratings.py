"""How a co-op table's score is rated. docs/results.md says where the figures come from."""

from math import ceil
from typing import NamedTuple

from game.engine.views import View

_NAMES = ("fog", "warming_up", "in_tune", "wizards", "one_mind")
MOST_STARS = len(_NAMES)
# Of the most, by the number of guessers: the best of many scores more than one alone.
_TYPICAL_SHARES = (0.19, 0.29, 0.36, 0.41, 0.44, 0.46, 0.48, 0.51, 0.53)


class Rating(NamedTuple):
    key: str  # of its name in the locale files
    stars: int  # from 1
    points: int  # the least that earns it


def most_points(view: View) -> int:
    """In the whole game, as long as it is now due to be."""
    return view.round_count * view.rules.most_for_a_guesser


def ladder_for(guessers: int, most: int) -> tuple[Rating, ...]:
    """From the lowest. A typical table earns the middle one."""
    typical = _TYPICAL_SHARES[guessers - 1]
    rest = 1 - typical
    shares = (0.35 * typical, 0.7 * typical, typical + 0.25 * rest, typical + 0.55 * rest)
    points = (0, *(max(1, ceil(share * most)) for share in shares))
    return tuple(Rating(f"rating.{name}", at + 1, points[at]) for at, name in enumerate(_NAMES))


def ladder(view: View) -> tuple[Rating, ...]:
    return ladder_for(len(view.in_play) - 1, most_points(view))


def rating_of(view: View, score: int) -> Rating:
    return [rating for rating in ladder(view) if rating.points <= score][-1]


def next_rating(view: View, score: int) -> Rating | None:
    """The one to aim for, unless the table has the highest."""
    higher = [rating.points for rating in ladder(view) if rating.points > score]
    return rating_of(view, higher[0]) if higher else None
