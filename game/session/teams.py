"""Putting people into teams and taking them out. A team without a name goes by its pawn's."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from game.engine.errors import RuleError
from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.setup import Player
from game.session.lineup import new_person_id


def seat_for(people: Sequence[Player], was: Player | None = None) -> Player:
    """A team of `people`, or the one person. It keeps the pawn and team name of what it `was`."""
    if len(people) > MOST_IN_A_TEAM:
        raise RuleError("team_full", limit=MOST_IN_A_TEAM)
    pawn = was.pawn if was else ""
    if len(people) == 1:
        return replace(people[0], pawn=pawn)
    team = was if was and was.members else Player("", pawn, id=new_person_id())
    return replace(
        team,
        members=tuple(replace(person, pawn="") for person in people),
        colour_help=any(person.colour_help for person in people),
    )


def split_evenly(people: Sequence[Player], fewest: int, most: int = MOST_PLAYERS) -> list[Player]:
    """Pairs if there are seats enough, and else threes. Neighbours stay together."""
    count = min(len(people), most, max(fewest, len(people) // 2))
    edges = [-(-index * len(people) // count) for index in range(count + 1)]
    return [seat_for(people[start:end]) for start, end in pairwise(edges)]
