"""Who a guest might already be: somebody at the table, in the unfinished game, or a regular."""

from game.engine.seats import Seat, id_from_name
from game.session.lobby import new_person_id
from game.session.session import Session


def in_unfinished_game(session: Session) -> list[Seat]:
    view = None if session.game else session.unfinished
    seats = [view.seats[seat] for seat in view.in_play] if view else []
    return [one for seat in seats for one in seat.people]


def _in_a_game(session: Session) -> list[Seat]:
    """Those at the table first."""
    present = [one for seat in session.seats for one in seat.people]
    return [*present, *in_unfinished_game(session)]


def with_id(session: Session, person: str | None) -> Seat | None:
    """A regular may have been merged into somebody with another id."""
    regular = session.history.regular(person) if person else None
    ids = person, regular and regular.id
    return next((one for one in _in_a_game(session) if one.id in ids), regular)


def called(session: Session, name: str) -> Seat | None:
    if not name:
        return None
    namesakes = (one for one in _in_a_game(session) if one.name.casefold() == name.casefold())
    regular = session.history.regular_named(name)
    return next(namesakes, regular and with_id(session, regular.id))


def stranger(session: Session, name: str) -> Seat:
    """Somebody who is none of those known, whatever they are called."""
    person = id_from_name(name)
    taken = not name or with_id(session, person) or called(session, name)
    return Seat(name, id=new_person_id() if taken else person)
