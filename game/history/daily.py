"""What the history says of the daily puzzle: each person's first tries, and their streak."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.engine.setup import Setup
from game.engine.squares import Square
from game.history.household import Appearance, Household
from game.history.summary import origin_of


class FirstTry(NamedTuple):
    board: str
    hits: tuple[Square | None, ...]  # for each round played, its target if they scored in it
    score: int
    on_its_day: bool
    origin: str  # of its game


def first_tries(household: Household | None, person_id: str) -> dict[date, FirstTry]:
    """A person's first try at each puzzle, by its date. The household has no later tries."""
    regular = household.person(person_id) if household else None
    return {
        date.fromisoformat(one.game.summary.daily): _first_try(one)
        for one in (regular.appearances if regular else ())
        if one.game.summary.daily
    }


def _first_try(appearance: Appearance) -> FirstTry:
    game, part = appearance.game.summary, appearance.part
    hits = tuple(
        past.target
        if any(one.points for one in past.pawns if part.person.id in one.people)
        else None
        for past in game.rounds
    )
    played_on = date.fromtimestamp(game.started) if game.started else None
    on_its_day = played_on == date.fromisoformat(game.daily)
    return FirstTry(game.rules.board, hits, part.score, on_its_day, game.origin)


def tried_before(tries: Mapping[date, FirstTry], day: date, this_try: Setup | None) -> bool:
    """Whether that day's first try is another than `this_try`, which is None until it begins."""
    return day in tries and (this_try is None or tries[day].origin != origin_of(this_try))


def streak(tries: Mapping[date, FirstTry], today: date) -> int:
    """The days in a row whose puzzle was played on the day. Today is not missed until it ends."""
    kept = {day for day, one in tries.items() if one.on_its_day}
    last = today if today in kept else today - timedelta(1)
    return next(days for days in range(len(kept) + 1) if last - timedelta(days) not in kept)
