"""What a phone's message about seats asks for, and who is asking."""

from dataclasses import replace
from functools import partial

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.errors import Refusal
from game.engine.seats import Person, Seat, seat_of
from game.people.names import same_name
from game.phones.lobby import joining
from game.phones.lobby.requests import SEAT_TAKEN, SeatRequest, Wish
from game.phones.lobby.roster import Roster
from game.phones.messages import from_phone
from game.phones.presence import Presence
from game.session import commands, who_is_who
from game.session.commands import STALE
from game.session.session import Session


class Wishes:
    """A question for the guest is raised as a Refusal, and the page sends the message again."""

    def __init__(self, session: Session, roster: Roster) -> None:
        self._session, self._roster = session, roster

    def request_in(
        self, phone_id: str, message: from_phone.AnySeatWish | from_phone.BeTheCard
    ) -> SeatRequest | None:
        """None if the guest has a seat, and has only changed their name or pawn."""
        session, own = self._session, self._roster.person(phone_id)
        keeps_seat = own and (session.game or isinstance(message, from_phone.BeTheCard))
        if keeps_seat or phone_id == self._roster.card_phone:
            raise Refusal(STALE)
        if own and isinstance(message, from_phone.Join):
            self._change(phone_id, own, message)
            return None
        if self._roster.room.locked:
            raise Refusal("phone.problem.locked")
        if isinstance(message, from_phone.BeTheCard):
            return SeatRequest(phone_id, Wish.CARD, Person(), replaces=self._roster.card_phone)
        if isinstance(message, from_phone.Claim):
            return self._claim(phone_id, message)
        guest = self._guest(phone_id, message)
        if isinstance(message, from_phone.Join):
            pawn = message.pawn if message.pawn_chosen or not guest.pawn else ""
            return SeatRequest(phone_id, Wish.LATECOMER, guest, pawn)
        team = seat_of(session.seats, message.person)
        if team is None:
            raise Refusal(SEAT_TAKEN)
        if not guest.name:
            raise Refusal("phone.problem.no_name")
        if who_is_who.seated(session, guest.id):
            return self._to_be(phone_id, guest)
        return SeatRequest(phone_id, Wish.TEAM, guest, team.pawn, seat_name=team.name)

    def needs_the_host(self, request: SeatRequest) -> bool:
        if request.wish is Wish.CARD:
            return True
        session = self._session
        is_own_phone = self._roster.room.guests.get(request.phone_id) == request.guest.id
        at_stake = session.new_phones_need_approval or self._is_guarded(request.guest)
        return session.game is not None or (at_stake and not is_own_phone)

    def _change(self, phone_id: str, own: Person, message: from_phone.Join) -> None:
        session = self._session
        guest = self._after_naming(own, message)
        if who_is_who.seated(session, guest.id) and guest.id != own.id:
            guest = session.register.stranger(guest.name)
        session.run(commands.ChangePerson(own.id, guest))
        self._roster.bind(phone_id, guest.id)
        pawn = message.pawn if message.pawn_chosen else ""
        joining.seat_guest(session, session.register.today(guest), pawn)

    def _guest(self, phone_id: str, message: from_phone.SeatWish) -> Person:
        """Who is meant by the typed name, on a phone that may have been somebody's before."""
        session = self._session
        own = who_is_who.known_by_id(session, self._roster.room.guests.get(phone_id))
        if own is None or who_is_who.seated(session, own.id):
            return self._called(_name_in(message), namesake=message.namesake)
        return self._after_naming(own, message)

    def _after_naming(self, own: Person, message: from_phone.SeatWish) -> Person:
        session, name = self._session, _name_in(message)
        if own.name and not name:
            return session.register.stranger()
        asked = who_is_who.must_ask(session, own, name)
        if asked and message.same_person is None:
            raise Refusal("phone.join.is_it_still", old=own.name, new=name)
        same = bool(asked and message.same_person)
        called = partial(self._called, namesake=message.namesake)
        return who_is_who.after_naming(session, own, name, same_person=same, called=called)

    def _called(self, name: str, *, namesake: bool) -> Person:
        called = None if namesake else self._session.known_as(name)
        known = called and who_is_who.known_by_id(self._session, called.id)
        if known and self._is_guarded(known):
            raise Refusal("phone.join.is_this_you", name=known.name, person=known.id)
        return known or self._session.register.stranger(name)

    def _is_guarded(self, person: Person) -> bool:
        """Whether being this person would unseat a phone, or lead to a game's secrets."""
        session = self._session
        if session.game:
            return who_is_who.seated(session, person.id) is not None
        has_a_phone = self._roster.presence(Seat.of(person)) is not Presence.NO_PHONE
        return has_a_phone or who_is_who.in_unfinished_game(session, person.id) is not None

    def _claim(self, phone_id: str, message: from_phone.Claim) -> SeatRequest:
        session, name = self._session, _name_in(message)
        for seat in (seat for seat in session.seats if seat.computer and session.game):
            owners = who_is_who.away_from(session, seat.pawn)
            owner = next((one for one in owners if one.id == message.person), None)
            if owner or seat.pawn == message.person:
                guest = owner or self._guest(phone_id, message)
                return SeatRequest(phone_id, Wish.TAKEOVER, guest, seat.pawn, seat_name=seat.name)
        other = who_is_who.known_by_id(session, message.person)
        if other is None:
            raise Refusal(SEAT_TAKEN)
        request = self._to_be(phone_id, other)
        if not (session.game and name) or same_name(name, other.name):
            return request
        if request.replaced_phone > Presence.AWAY:
            raise Refusal(SEAT_TAKEN)
        return replace(request, wish=Wish.TAKEOVER, guest=self._guest(phone_id, message))

    def _to_be(self, phone_id: str, person: Person) -> SeatRequest:
        roster = self._roster
        seat = seat_of(self._session.seats, person.id)
        return SeatRequest(
            phone_id,
            Wish.SAME_PERSON,
            person,
            seat.pawn if seat else person.pawn,
            person,
            person.shown_name,
            roster.phone_of(person.id),
            roster.presence(Seat.of(person)),
        )


def _name_in(message: from_phone.SeatWish) -> str:
    return clean_text(message.name, NAME_LIMIT)
