"""What a change of seats comes to: in the lobby a new line-up, and in a game a move."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine.errors import Refusal, RuleError
from game.engine.moves import ColourHelp, Join, Leave, Move, Rename, Takeover
from game.engine.seats import Person, Seat, people_of, seat_of, seat_with
from game.engine.table import Table
from game.engine.views import View
from game.people.register import Register
from game.session import commands, teams
from game.session.commands import STALE, SeatChange
from game.session.lobby import MOST_PEOPLE, Lobby


def arriving(change: SeatChange) -> tuple[Person, ...]:
    """The people whom the change brings to the table."""
    match change:
        case commands.AddSeat(seat) | commands.HandOver(_, seat):
            return seat.people
        case commands.JoinTeam(_, person) | commands.ChangePerson(_, person):
            return (person,)
    return ()


def change_lobby(lobby: Lobby, change: SeatChange, register: Register) -> None:
    old, new = _outcome(lobby.seats, change, register)
    if old:
        lobby.put(old.pawn, new)
    elif new:
        lobby.add(new)


def move_for(table: Table, change: SeatChange, register: Register) -> Move:
    view = table.view()
    old, new = _outcome(view.playing, change, register)
    if isinstance(change, commands.AddSeat):
        return Join(len(view.seats), change.seat)
    number = view.in_play[view.playing.index(old)]
    if view.daily and number == view.giver:
        raise Refusal("error.puzzle_giver")
    if isinstance(change, commands.NameSeat):
        return Rename(number, change.title)
    for person in new.people if new and number in view.guessers else ():
        knows = any(map(table.could_know_the_colour, register.ids_of(person.id)))
        if knows and not view.seats[number].has(person.id):
            raise Refusal("error.knows_the_colour", name=person.shown_name)
    return Takeover(number, new) if new else Leave(number)


def catching_up(view: View, register: Register) -> Move | None:
    """The next move that brings the record up to date with people's names and needs."""
    for number in view.in_play:
        seat = view.seats[number]
        for person in seat.people:
            today = register.today(person)
            if today.name and today.name != person.name:
                return Rename(number, today.name, person.id)
            if today.colour_help != person.colour_help:
                return ColourHelp(number, today.colour_help, person.id)
            aids_differ = _aids(today) != _aids(person)
            # The giver's card is already drawn, or not, so that seat waits for the round's end.
            if aids_differ and number != view.giver:
                changed = seat.with_person(person.id, replace(today, id=person.id))
                return Takeover(number, seat.held_by(*changed.people))
    return None


def _aids(person: Person) -> tuple[bool, bool]:
    return person.free_pick, person.helping_hand


def _outcome(
    seats: Sequence[Seat], change: SeatChange, register: Register
) -> tuple[Seat | None, Seat | None]:
    """The seat that changes, or None for a new one, and what it becomes, or None if it goes."""
    old, new = _before_and_after(seats, change)
    staying = people_of(seat for seat in seats if seat is not old)
    ids = [register.today(one).id for one in (*staying, *(new.people if new else ()))]
    for person in arriving(change):
        if ids.count(register.today(person).id) > 1:
            raise Refusal("error.already_seated", name=person.shown_name)
    if len(ids) > MOST_PEOPLE:
        raise RuleError("table_full")
    return old, new


def _before_and_after(seats: Sequence[Seat], change: SeatChange) -> tuple[Seat | None, Seat | None]:
    if isinstance(change, commands.AddSeat):
        return None, change.seat
    if isinstance(change, commands.ChangePerson | commands.RemovePerson):
        old = seat_of(seats, change.person_id)
    else:
        old = seat_with(seats, change.pawn)
    if old is None:
        raise Refusal(STALE)
    match change:
        case commands.HandOver(pawn, to):
            return old, replace(to, pawn=pawn)
        case commands.NameSeat(_, title):
            return old, replace(old, title=title)
        case commands.JoinTeam(_, person):
            return old, teams.joined_by(old, person)
        case commands.ChangePerson(person_id, person):
            return old, old.held_by(*old.with_person(person_id, person).people)
        case commands.RemovePerson(person_id):
            return old, teams.left_by(old, person_id)
    return old, None
