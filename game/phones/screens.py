"""What a phone is shown while it has no seat in a running game."""

from functools import cached_property

from game.phones.lobby.joining import offer, offered_person
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.roster import Roster
from game.phones.messages.screens import (
    AskedScreen,
    CardScreen,
    JoinScreen,
    LineupSeat,
    LobbyScreen,
    LockedScreen,
    Offer,
)
from game.phones.messages.to_phone import State
from game.phones.scoreboard import label_of
from game.session.session import Session
from game.session.who_is_who import in_unfinished_game, known_by_id


class Screens:
    """Every such phone's screen at one moment. What they have in common is worked out once."""

    def __init__(self, session: Session, roster: Roster) -> None:
        self._session, self._roster = session, roster
        self._language = session.settings.language

    def of(self, phone_id: str, request: SeatRequest | None) -> State:
        person, seat = self._roster.person(phone_id), self._roster.seat(phone_id)
        if request:
            pawn = request.pawn or request.guest.pawn or "star"
            return AskedScreen(language=self._language, name=request.guest.shown_name, pawn=pawn)
        if phone_id == self._roster.card_phone:
            return CardScreen(language=self._language)
        if person is None or seat is None:
            return self._unseated(phone_id)
        return LobbyScreen(
            language=self._language,
            seat=[one.pawn for one in self._lineup].index(seat.pawn),
            name=person.name,
            colour_help=person.colour_help,
            speaks=person.language,
            lineup=self._lineup,
            pawns=self._offer.pawns,
        )

    def _unseated(self, phone_id: str) -> State:
        session, room = self._session, self._roster.room
        if room.locked:
            return LockedScreen(language=self._language)
        known = known_by_id(session, room.guests.get(phone_id))
        return JoinScreen(
            language=self._language,
            screen="ask" if session.game else "join",
            offer=self._offer,
            known=offered_person(known, known.pawn) if known and known.name else None,
            awaited=bool(known and in_unfinished_game(session, known.id)),
        )

    @cached_property
    def _lineup(self) -> list[LineupSeat]:
        session = self._session
        return [LineupSeat(**label_of(one), phone=session.has_phone(one)) for one in session.seats]

    @cached_property
    def _offer(self) -> Offer:
        return offer(self._session, self._roster)
