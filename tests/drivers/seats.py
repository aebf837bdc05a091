"""A short way to write seats in tests."""

from dataclasses import replace

from game.engine.seats import Person, Seat


def seat_for(name="", pawn="", computer=None, colour_help=False, id="", members=(), **needs):
    """Of one person, of a computer, or of a team whose `members` are seats of one person each."""
    if computer:
        return Seat(pawn, computer=computer, title=name, **needs)
    if members:
        people = (person for member in members for person in member.people)
        return replace(Seat(pawn).held_by(*people), title=name)
    return Seat.of(Person(name, id, pawn, colour_help, **needs))
