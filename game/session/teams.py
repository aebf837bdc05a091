"""Putting people into teams and taking them out. A team without a name goes by its pawn's."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

from game.engine.cleaning import distinct_name
from game.engine.moves import Takeover
from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.setup import Player
from game.engine.views import View
from game.session.lineup import Lineup, seat_for
from game.words.i18n.locale import translate

MOST_PEOPLE = MOST_PLAYERS * MOST_IN_A_TEAM


def with_room(seats: Iterable[Player]) -> list[Player]:
    """Those that one more person could share, the smallest first."""
    roomy = (one for one in seats if not one.computer and len(one.people) < MOST_IN_A_TEAM)
    return sorted(roomy, key=lambda seat: len(seat.people))


def split_evenly(people: Sequence[Player], fewest: int, most: int = MOST_PLAYERS) -> list[Player]:
    """Pairs if there are seats enough, and else threes. Neighbours stay together."""
    count = min(len(people), most, max(fewest, len(people) // 2))
    edges = [-(-index * len(people) // count) for index in range(count + 1)]
    return [seat_for(people[start:end]) for start, end in pairwise(edges)]


def _computers(lineup: Lineup) -> list[Player]:
    return [seat for seat in lineup.players if seat.computer]


def fewest_people_for_teams(lineup: Lineup, fewest_seats: int) -> int:
    return max(1, fewest_seats - len(_computers(lineup))) + 1


def make_teams(lineup: Lineup, fewest_seats: int) -> None:
    """Computers keep their own seats."""
    computers = _computers(lineup)
    fewest = max(1, fewest_seats - len(computers))
    _reseat(lineup, split_evenly(lineup.people, fewest, MOST_PLAYERS - len(computers)) + computers)


def can_undo_teams(lineup: Lineup) -> bool:
    return sum(len(seat.people) for seat in lineup.players) <= MOST_PLAYERS


def undo_teams(lineup: Lineup) -> None:
    if can_undo_teams(lineup):
        _reseat(lineup, [one for seat in lineup.players for one in seat.people])


def _reseat(lineup: Lineup, seats: Sequence[Player]) -> None:
    # In one step, so that no listener sees a line-up from which somebody is missing.
    lineup.replace_all(Lineup(seats, fewest=0).players)


def move_person(lineup: Lineup, person: str, seat_id: str | None) -> None:
    """To that seat, or with None to one of their own."""
    mover, target = lineup.find(person), lineup.seat_of(seat_id)
    if mover is None or target is lineup.seat_of(person):
        return
    trial = Lineup(lineup.players, fewest=0)
    trial.remove(person)
    if seat_id is None:
        trial.add(mover)
    else:
        trial.add_to_team(seat_id, mover)
    lineup.replace_all(trial.players)


def swap_people(lineup: Lineup, one: Player, other: Player) -> None:
    swapped = {one.id: other, other.id: one}
    lineup.replace_all(
        seat_for([swapped.get(person.id, person) for person in seat.people], seat)
        for seat in lineup.players
    )


def shuffle(lineup: Lineup, dice: Random) -> None:
    """Deals the people evenly into the same seats, whose names and pawns stay."""
    seats = [seat for seat in lineup.players if not seat.computer]
    people = dice.sample(lineup.people, len(lineup.people))
    dealt = {seat.id: seat_for(people[at :: len(seats)], seat) for at, seat in enumerate(seats)}
    lineup.replace_all(dealt.get(seat.id, seat) for seat in lineup.players)


def with_member_added(view: View, seat: int, person: Player, language: str) -> Takeover:
    """The move that puts `person` into a seat's team in the middle of a game."""
    was = view.players[seat]
    present = [one.name for other in view.in_play for one in view.players[other].people]
    name = person.name or translate(language, "teams.member", number=len(present) + 1)
    team = seat_for([*was.people, replace(person, name=distinct_name(name, present))], was)
    return Takeover(seat, replace(team, name=team.name or translate(language, f"pawn.{was.pawn}")))


def with_member_changed(view: View, seat: int, person: str, new: Player | None) -> Takeover:
    """The move that replaces one member of a team, or with None lets them go."""
    team = view.players[seat]
    people = (new if one.id == person else one for one in team.members)
    return Takeover(seat, seat_for([one for one in people if one], team))
