"""Whom a typed name means. The TV and the phones ask here, so that they follow the same rules."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.moves import Join, Takeover
from game.engine.seats import Person, people_of
from game.engine.views import View
from game.people.names import same_name
from game.session.session import Session

# Files without ids give these to people without a name, and give the same ones in every game.
_SHARED_IDS = ("name:", "seat:")


def seated(session: Session, person_id: str | None) -> Person | None:
    """Somebody at the table, by any id that they have played under."""
    ids = session.register.ids_of(person_id) if person_id else set()
    return next((one for one in people_of(session.seats) if one.id in ids), None)


def in_unfinished_game(session: Session, person_id: str | None) -> Person | None:
    view = None if session.game else session.unfinished
    ids = session.register.ids_of(person_id) if person_id else set()
    return next((one for one in view.people if one.id in ids), None) if view else None


def known_by_id(session: Session, person_id: str | None) -> Person | None:
    """Finds a person by any id that they have played under. The forgotten are not found."""
    if not person_id or session.is_forgotten(person_id):
        return None
    found = seated(session, person_id) or in_unfinished_game(session, person_id)
    return found or session.register.find(person_id)


def away_from(session: Session, pawn: str) -> tuple[Person, ...]:
    """The people for whom a computer is keeping this seat, unless they now sit elsewhere."""
    game = session.game
    number = game.view.seat_with(pawn) if game else None
    if game is None or number is None or not game.view.seats[number].computer:
        return ()
    changes = (one for one in game.table.moves if isinstance(one, Join | Takeover))
    holders = [*game.table.setup.seats[number : number + 1]]
    holders += [move.player for move in changes if move.seat == number]
    people = next((seat.people for seat in reversed(holders) if seat.people), ())
    away = (one for one in people if not (seated(session, one.id) or session.is_forgotten(one.id)))
    stand_in = game.view.seats[number].name
    return tuple(replace(session.register.today(one), stand_in=stand_in) for one in away)


def absent_regulars(session: Session) -> list[Person]:
    """The people with past games and no seat. Recent companions of those present come first."""
    regulars = map(session.register.today, session.history.regulars(session.seats))
    return [person for person in regulars if not seated(session, person.id)]


def person_called(session: Session, name: str) -> Person:
    """Whoever has that name, unless they have a seat already, and otherwise somebody new."""
    known = session.known_as(name)
    return known if known and not seated(session, known.id) else session.register.stranger(name)


def has_played(session: Session, person: Person) -> bool:
    """Whether they played under a name, in a past game or a scored round of an unfinished one."""
    if not person.name:
        return False
    session.history.wait_until_read()
    ids = session.register.ids_of(person.id)
    view = session.game.view if session.game else session.unfinished
    in_this_one = view is not None and not ids.isdisjoint(_ids_in_scored_rounds(view))
    return in_this_one or any(map(session.history.regular, ids))


def must_ask(session: Session, person: Person, name: str) -> bool:
    """Whether a screen has to ask if it is still `person`, before it puts `name` over them."""
    return not same_name(person.name, name) and has_played(session, person)


def after_naming(
    session: Session,
    person: Person,
    name: str,
    *,
    same_person: bool,
    called: Callable[[str], Person] | None = None,
) -> Person:
    """Who sits in the place of `person` once `name` is put over them.

    `same_person` is the answer to the question of `must_ask`, and False if it was not asked.
    A phone gives its own `called`, because it may not simply become whoever has that name.
    """
    if same_person or same_name(person.name, name):
        _free_the_name(session, name)
        return replace(person, name=name)
    other = called(name) if called else person_called(session, name)
    if session.register.find(other.id) or has_played(session, person):
        return other
    # A nameless seat may have been anybody's before this game, unless a phone holds on to it.
    present = session.game or session.has_phone_of(person)
    keeps_id = person.name or (present and not person.id.startswith(_SHARED_IDS))
    if keeps_id and not session.is_forgotten(person.id):
        return replace(person, name=other.name)
    return replace(person, name=other.name, id=other.id)


def _free_the_name(session: Session, name: str) -> None:
    """Somebody who was once typed in, and left without playing, has no claim to a name."""
    holder = session.register.called(name)
    if holder and not (seated(session, holder.id) or has_played(session, holder)):
        session.register.keep(replace(holder, name=""))


def _ids_in_scored_rounds(view: View) -> set[str]:
    seats = [seat for scored in view.history for seat in scored.cues_by]
    seats += [one.pawn.by for scored in view.history for one in scored.pawns]
    return {person.id for person in people_of(seats)}
