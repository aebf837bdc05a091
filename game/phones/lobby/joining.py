"""Joining the line-up while the menu is up."""

from dataclasses import replace

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import PAWNS, Person, Seat
from game.session.session import Session


def _gives_way(session: Session, seat: Seat) -> bool:
    """Whether it only makes up the numbers: a computer, or nobody in particular."""
    return not (seat.members or session.has_phone(seat) or any(one.name for one in seat.people))


def open_pawns(session: Session) -> list[str]:
    taken = {seat.pawn for seat in session.lobby.seats if not _gives_way(session, seat)}
    return [pawn for pawn in PAWNS if pawn not in taken]


def has_room(session: Session) -> bool:
    seats = session.lobby.seats
    has_place = len(seats) < MOST_PLAYERS or any(seat.computer for seat in seats)
    return has_place or bool(session.lobby.open_places)


def seat(session: Session, guest: Person, pawn: str) -> None:
    """When two guests want one pawn at the same moment, the slower gets in with another."""
    lobby, is_open = session.lobby, pawn in open_pawns(session)
    guest = session.register.keep(replace(guest, pawn=guest.pawn or (pawn if is_open else "")))
    lobby.welcome(guest)
    own = lobby.seat_of(guest.id)
    if own and is_open and not own.members and own.pawn != pawn:
        lobby.choose_pawn(own.pawn, pawn)
