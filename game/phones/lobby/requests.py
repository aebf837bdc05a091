"""Wishes for a seat that wait to be allowed at the TV."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count

from game.engine.moves import Join, Takeover
from game.engine.seats import Seat
from game.phones.lobby import known_people
from game.phones.lobby.roster import Roster
from game.phones.presence import Presence
from game.session import teams
from game.session.lobby import new_person_id
from game.session.refusal import STALE, Refusal
from game.session.session import Session

SEAT_TAKEN = "phone.problem.seat_taken"
_ids = count(1)


class Wish(StrEnum):
    LATECOMER = "latecomer"
    TEAM = "team"  # to share `other`'s seat
    TAKEOVER = "takeover"  # to sit in `other`'s place
    SAME_PERSON = "same_person"  # to be `other` on this phone


@dataclass(frozen=True, slots=True)
class SeatRequest:
    """A changed wish gets a new id, so that the host never allows what they have not read."""

    phone_id: str = field(repr=False)
    wish: Wish
    guest: Seat
    other: Seat | None = None
    # The id of the phone that would lose its seat, and how that phone was at the time.
    replaces: str | None = field(default=None, repr=False)
    replaced_phone: Presence = Presence.NO_PHONE
    id: int = field(default_factory=lambda: next(_ids), compare=False)

    def obstacle(self, session: Session, roster: Roster) -> Refusal | None:
        """Why it cannot be granted now."""
        other = self.other
        if not session.game and self.wish is not Wish.SAME_PERSON:
            return Refusal(STALE)
        if other is None:
            why = session.game.view.why_nobody_joins
            return Refusal(f"error.{why}") if why else None
        if session.game:
            seat = session.game.view.seat_of(other.id)
            if seat is None:
                return Refusal(SEAT_TAKEN)
            if self.wish is Wish.TEAM:
                roomy = teams.with_room([session.game.view.seats[seat]])
                return None if roomy else Refusal("phone.problem.team_full")
        elif known_people.with_id(session, other.id) is None:
            return Refusal(SEAT_TAKEN)
        back = self.replaced_phone < Presence.HERE == roster.presence(other)
        return Refusal(SEAT_TAKEN) if back or roster.phone_of(other.id) != self.replaces else None

    def move(self, session: Session) -> Join | Takeover:
        """That seats a new person in the running game."""
        view, guest = session.game.view, self.guest
        if view.seat_of(guest.id) is not None:  # a namesake got in first
            guest = replace(guest, id=new_person_id())
        seat = view.seat_of(self.other.id) if self.other else None
        if self.other is None or seat is None:
            return Join(len(view.seats), guest)
        if self.wish is Wish.TEAM:
            return teams.with_member_added(view, seat, guest, session.settings.language)
        if view.seats[seat].members:
            return teams.with_member_changed(view, seat, self.other.id, guest)
        return Takeover(seat, guest)
