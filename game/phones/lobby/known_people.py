"""Who a guest might already be: somebody at the table, in the unfinished game, or a regular."""

from game.engine.seats import Person
from game.session.session import Session
from game.session.who_is_who import seated


def in_unfinished_game(session: Session, person_id: str | None) -> Person | None:
    view = None if session.game else session.unfinished
    ids = session.register.ids_of(person_id) if person_id else set()
    return next((one for one in view.people if one.id in ids), None) if view else None


def with_id(session: Session, person_id: str | None) -> Person | None:
    """By any id that they have played under. The forgotten are nobody."""
    if not person_id or session.is_forgotten(person_id):
        return None
    found = seated(session, person_id) or in_unfinished_game(session, person_id)
    return found or session.register.find(person_id)


def called(session: Session, name: str) -> Person | None:
    known = session.known_as(name)
    return with_id(session, known.id) if known else None
