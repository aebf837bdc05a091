"""The ways in that a phone without a seat is offered, and joining while the menu is up."""

from dataclasses import replace

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import PAWNS, Person, Seat
from game.engine.state import Phase
from game.engine.tidying import free_pawns
from game.phones.lobby.roster import Roster
from game.phones.messages.screens import Offer, OfferedSeat
from game.phones.presence import Presence
from game.phones.scoreboard import label_of
from game.session import teams
from game.session.lobby import MOST_PEOPLE
from game.session.session import Session
from game.session.who_is_who import away_from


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


def seat_guest(session: Session, guest: Person, pawn: str) -> None:
    """When two guests want one pawn at the same moment, the slower gets in with another."""
    lobby, is_open = session.lobby, pawn in open_pawns(session)
    guest = session.register.keep(replace(guest, pawn=guest.pawn or (pawn if is_open else "")))
    lobby.welcome(guest)
    own = lobby.seat_of(guest.id)
    if own and is_open and not own.members and own.pawn != pawn:
        lobby.choose_pawn(own.pawn, pawn)


def offer(session: Session, roster: Roster) -> Offer:
    seats, view = session.seats, session.game.view if session.game else None
    if view and view.phase is Phase.OVER:
        return Offer(pawns=[], closed="game_over", playing=[], free_seats=[], teams=[])
    if view:
        pawns, closed = free_pawns(seats), view.why_nobody_joins
    else:
        pawns = open_pawns(session)
        closed = None if has_room(session) else "table_full"
    people = [(seat, one) for seat in seats for one in seat.people]
    in_teams = len(people) < MOST_PEOPLE and (closed or any(seat.members for seat in seats))
    return Offer(
        pawns=pawns,
        closed=closed,
        playing=[
            offered_person(one, seat.pawn)
            for seat in seats
            for one in seat.people or away_from(session, seat.pawn)
            if view or one.name or session.has_phone_of(one)
        ],
        free_seats=[
            *(
                offered_person(one, seat.pawn)
                for seat, one in people
                if view and roster.presence(Seat.of(one)) <= Presence.AWAY
            ),
            *(OfferedSeat(**label_of(one), id=one.pawn) for one in seats if view and one.computer),
        ],
        teams=[
            OfferedSeat(**label_of(seat), id=seat.people[0].id)
            for seat in (teams.with_room(seats) if in_teams else ())
        ],
    )


def offered_person(person: Person, pawn: str) -> OfferedSeat:
    return OfferedSeat(name=person.shown_name, pawn=pawn, computer=False, members=[], id=person.id)
