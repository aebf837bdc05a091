"""Which phone is which person, through line-up changes, new games, restarts and evenings."""

from dataclasses import replace

from game.engine.seats import Person, Seat
from game.engine.state import Phase
from game.phones.lobby.room_file import PhoneRoom
from game.phones.presence import Attendance, Presence
from game.session.session import Session

_MOST_REMEMBERED_PHONES = 100


class Roster:
    """Binds phones' ids (the hashes of tokens) to people's ids. Call `follow` after every change.

    A binding outlasts the person's seat, so that their phone is theirs again when they are back.
    """

    def __init__(self, session: Session, room: PhoneRoom) -> None:
        self.room, self.attendance = room, Attendance()
        self.people: dict[str, Person] = {}  # those with a seat whom a phone can stand for, by id
        # The table's card is not remembered, so the host approves it afresh after a restart.
        self.card_phone: str | None = None
        self._seats: dict[str, Seat] = {}  # by the id of a person in it
        self._seat_numbers: dict[str, int] = {}  # the same, during a game
        self._phone_ids: dict[str, str] = {}  # by person
        self._session = session
        self.follow()

    @property
    def seated_phones(self) -> list[str]:
        return [phone_id for phone_id, person in self.room.guests.items() if person in self.people]

    @property
    def awaited_phones(self) -> list[str]:
        return [
            phone_id for phone_id, person in self.room.guests.items() if person in self.room.awaited
        ]

    def person(self, phone_id: str) -> Person | None:
        return self.people.get(self.room.guests[phone_id]) if phone_id in self.room.guests else None

    def seat(self, phone_id: str) -> Seat | None:
        person = self.person(phone_id)
        return self._seats[person.id] if person else None

    def seat_number(self, phone_id: str) -> int | None:
        """The number of the phone's seat in the running game."""
        return self._seat_numbers.get(self.room.guests.get(phone_id, ""))

    def phone_of(self, person: str) -> str | None:
        return self._phone_ids.get(person)

    def phones_at(self, seat: Seat) -> list[str]:
        return [self._phone_ids[one.id] for one in seat.people if one.id in self._phone_ids]

    def presence(self, seat: Seat) -> Presence:
        phones = (self.presence_of(one.id) for one in seat.people)
        return max(phones, default=Presence.NO_PHONE)

    def bind(self, phone_id: str, person: str) -> None:
        guests = self.room.guests.items()
        others = [(other, own) for other, own in guests if own != person and other != phone_id]
        self._keep(dict([*others, (phone_id, person)][-_MOST_REMEMBERED_PHONES:]))

    def make_the_card(self, phone_id: str) -> None:
        self.forget(phone_id)
        self.card_phone = phone_id

    def forget(self, phone_id: str) -> None:
        if phone_id == self.card_phone:
            self.card_phone = None
        self._keep({other: own for other, own in self.room.guests.items() if other != phone_id})

    def follow(self) -> None:
        game, seats = self._session.game, self._session.seats
        main_id = self._session.register.main_id
        self.people = {one.id: one for seat in seats for one in seat.people}
        self._seats = {one.id: seat for seat in seats for one in seat.people}
        numbered = zip(game.view.in_play if game else (), seats, strict=False)
        self._seat_numbers = {one.id: number for number, seat in numbered for one in seat.people}
        # After a merge, somebody may sit under another of their ids than their phone knows.
        sits_as, guests = {main_id(one): one for one in self.people}, self.room.guests
        self._keep({phone: sits_as.get(main_id(own), own) for phone, own in guests.items()})
        # Continue offers an unfinished game first, so a puzzle or a practice leaves it its phones.
        aside = game and (game.view.daily or game.view.practice)
        if game and not (aside and self._session.files.saves.unfinished()):
            over = game.view.phase is Phase.OVER
            with_phones = () if over else tuple(filter(self.presence_of, self.people))
            self.room = replace(self.room, seed=game.table.setup.seed, awaited=with_phones)

    def _keep(self, guests: dict[str, str]) -> None:
        self.room = replace(self.room, guests=guests)
        self._phone_ids = {person: phone_id for phone_id, person in guests.items()}

    def presence_of(self, person: str) -> Presence:
        """A phone that was last seen in an earlier game, before a restart, is not missed."""
        phone_id = self.phone_of(person)
        if self.attendance.has_been_here(phone_id):
            return self.attendance.of(phone_id)
        continued = self._session.game and self._session.game.table.setup.seed == self.room.seed
        missed = phone_id and continued and person in self.room.awaited
        return Presence.AWAY if missed else Presence.NO_PHONE
