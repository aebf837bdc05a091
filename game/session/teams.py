"""Putting people into teams and taking them out. A team without a name goes by its pawn's."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random

from game.engine.errors import RuleError
from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.seats import Person, Seat
from game.session.lobby import Lobby

_FEWEST_TEAMS = 2


def with_room(seats: Iterable[Seat]) -> list[Seat]:
    """The seats that one more person could share, the smallest first."""
    roomy = (one for one in seats if not one.computer and len(one.people) < MOST_IN_A_TEAM)
    return sorted(roomy, key=lambda seat: len(seat.people))


def joined_by(seat: Seat, person: Person) -> Seat:
    """Somebody who sat alone becomes a team with `person`."""
    if seat.computer:
        raise RuleError("stale")
    if len(seat.people) >= MOST_IN_A_TEAM:
        raise RuleError("team_full", limit=MOST_IN_A_TEAM)
    return seat.held_by(*seat.people, person)


def left_by(seat: Seat, person_id: str) -> Seat | None:
    """The seat without this person, or None if nobody stays."""
    staying = [person for person in seat.people if person.id != person_id]
    return seat.held_by(*staying) if staying else None


def usual_team_count(people: int, fewest: int, most: int = MOST_PLAYERS) -> int:
    """Teams are pairs if there are seats enough, and larger otherwise."""
    return min(people, most, max(fewest, people // 2))


def split_evenly(people: Sequence[Person], count: int) -> list[Seat]:
    """Splits people into teams, with neighbours together."""
    edges = [-(-index * len(people) // count) for index in range(count + 1)]
    return [Seat.of(*people[start:end]) for start, end in pairwise(edges)]


def _computers(lobby: Lobby) -> list[Seat]:
    return [seat for seat in lobby.seats if seat.computer]


def counts(lobby: Lobby) -> range:
    """The numbers of teams that these people can be split into. Computers keep their own seats."""
    people, free_seats = len(lobby.people), MOST_PLAYERS - len(_computers(lobby))
    return range(max(_FEWEST_TEAMS, -(-people // MOST_IN_A_TEAM)), min(people - 1, free_seats) + 1)


def make_teams(lobby: Lobby, count: int | None = None) -> None:
    """Splits everybody evenly into `count` teams, or into the usual number."""
    computers, people, allowed = _computers(lobby), lobby.people, counts(lobby)
    if allowed:
        count = count or usual_team_count(len(people), lobby.rules.fewest_players - len(computers))
        count = min(max(count, allowed[0]), allowed[-1])
        lobby.seat_all(split_evenly(people, count) + computers)


def can_undo_teams(lobby: Lobby) -> bool:
    return len(lobby.people) + len(_computers(lobby)) <= MOST_PLAYERS


def undo_teams(lobby: Lobby) -> None:
    if can_undo_teams(lobby):
        alone = ([seat] if seat.computer else map(Seat.of, seat.people) for seat in lobby.seats)
        lobby.seat_all(seat for seats in alone for seat in seats)


def move_person(lobby: Lobby, person: Person, pawn: str | None) -> None:
    """Moves a person to the seat with that pawn, or with None to a seat of their own."""
    own = lobby.seat_of(person.id)
    if own is None or own.pawn == pawn or (pawn and lobby.seat_with(pawn) is None):
        return

    def changed(seat: Seat) -> Seat | None:
        if seat.pawn == pawn:
            return joined_by(seat, person)
        return left_by(seat, person.id) if seat.has(person.id) else seat

    lobby.seat_all([*filter(None, map(changed, lobby.seats)), *([] if pawn else [Seat.of(person)])])


def swap_people(lobby: Lobby, one: Person, other: Person) -> None:
    swapped = {one.id: other, other.id: one}
    lobby.seat_all(
        seat if seat.computer else seat.held_by(*(swapped.get(p.id, p) for p in seat.people))
        for seat in lobby.seats
    )


def shuffle(lobby: Lobby, dice: Random) -> None:
    """Deals the people evenly into the same seats, whose names and pawns stay."""
    seats = [seat for seat in lobby.seats if not seat.computer]
    people = dice.sample(lobby.people, len(lobby.people))
    dealt = {seat.pawn: seat.held_by(*people[at :: len(seats)]) for at, seat in enumerate(seats)}
    lobby.seat_all(dealt.get(seat.pawn, seat) for seat in lobby.seats)
