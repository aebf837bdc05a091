"""A phone's wish for a seat, and how it is granted."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count

from game.engine.errors import Refusal
from game.engine.seats import Person, Seat, seat_with
from game.phones.lobby import joining
from game.phones.lobby.roster import Roster
from game.phones.presence import Presence
from game.session import commands, teams
from game.session.commands import STALE, Reply
from game.session.session import Session
from game.session.who_is_who import away_from, known_by_id, seated

SEAT_TAKEN = "phone.problem.seat_taken"
_ids = count(1)


class Wish(StrEnum):
    LATECOMER = "latecomer"  # to have a seat of their own
    TEAM = "team"  # to share the seat
    TAKEOVER = "takeover"  # to sit in the place of `other`, or of the seat's computer
    SAME_PERSON = "same_person"  # to be `guest` on this phone
    CARD = "card"  # to be the table's card, which has no seat


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """A changed wish gets a new id, so that the host never allows what they have not read."""

    phone_id: str = field(repr=False)
    wish: Wish
    guest: Person
    pawn: str = ""  # of the seat that it is about, or the one that a latecomer has chosen
    other: Person | None = None
    seat_name: str = ""
    # The id of the phone that would lose its seat, and how that phone was at the time.
    replaces: str | None = field(default=None, repr=False)
    replaced_phone: Presence = Presence.NO_PHONE
    id: int = field(default_factory=lambda: next(_ids), compare=False)

    def obstacle(self, session: Session, roster: Roster) -> Refusal | None:
        """Why it cannot be granted now."""
        if session.game and roster.person(self.phone_id):
            # It was given a seat while it waited, and would take that seat's secrets to another.
            return Refusal("phone.problem.has_a_seat")
        seat = seat_with(session.seats, self.pawn)
        match self.wish:
            case Wish.CARD:
                return None if roster.card_phone == self.replaces else Refusal(STALE)
            case Wish.LATECOMER if session.game:
                why = session.game.view.why_nobody_joins
                return Refusal(f"error.{why}") if why else None
            case Wish.LATECOMER:
                has_room = joining.has_room(session) or seated(session, self.guest.id)
                return None if has_room else Refusal("error.table_full")
            case Wish.TEAM if seat and seat.people:
                return None if teams.with_room([seat]) else Refusal("phone.problem.team_full")
            case Wish.TAKEOVER if not session.game:
                return Refusal(STALE)
            case Wish.TAKEOVER if self.other is None and seat and seat.computer:
                return None
        if self.other is None or self._place_is_gone(session, self.other):
            return Refusal(SEAT_TAKEN)
        is_back = self.replaced_phone < Presence.HERE == roster.presence(Seat.of(self.other))
        has_moved = roster.phone_of(self.other.id) != self.replaces
        return Refusal(SEAT_TAKEN) if is_back or has_moved else None

    def grant(self, session: Session, guest: Person, reply: Reply) -> None:
        """Gives `guest` the seat. They differ from the request's if a namesake got in first."""
        if self.wish is Wish.CARD:
            reply(None)
        elif self.wish is Wish.TEAM:
            session.run(commands.JoinTeam(self.pawn, guest), reply=reply)
        elif self.wish is Wish.TAKEOVER:
            session.run(self._takeover(session, guest), reply=reply)
        elif self.wish is Wish.LATECOMER and session.game:
            seat = replace(Seat.of(guest), pawn=self.pawn or guest.pawn)
            session.run(commands.AddSeat(seat), reply=reply)
        else:
            if self.wish is Wish.LATECOMER or (not session.game and joining.has_room(session)):
                joining.seat_guest(session, guest, self.pawn if self.wish is Wish.LATECOMER else "")
            reply(None)

    def _place_is_gone(self, session: Session, other: Person) -> bool:
        find = seated if session.game else known_by_id
        return find(session, other.id) is None

    def _takeover(self, session: Session, guest: Person) -> commands.Command:
        if self.other:
            return commands.ChangePerson(self.other.id, guest)
        owners = away_from(session, self.pawn)
        is_owner = any(one.id == guest.id for one in owners)
        return commands.HandOver(self.pawn, Seat.of(*owners) if is_owner else Seat.of(guest))
