"""Which screen each phone is shown, and what is on those outside a running game."""

from functools import cached_property
from typing import Any

from game.engine.seats import Seat
from game.engine.state import Phase
from game.engine.tidying import free_pawns
from game.phones.lobby import joining, known_people
from game.phones.lobby.requests import SeatRequest
from game.phones.lobby.roster import Roster
from game.phones.messages.screens import (
    AskedScreen,
    JoinScreen,
    LineupSeat,
    LobbyScreen,
    LockedScreen,
    Offer,
    OfferedSeat,
    SeatLabel,
)
from game.phones.messages.to_phone import State
from game.phones.play_screen import PlayScreens
from game.phones.playing import PhoneMoves
from game.phones.presence import Presence
from game.phones.scoreboard import label_of
from game.session import teams
from game.session.session import Session


class Screens:
    """Every phone's screen at one moment. What they have in common is worked out once."""

    def __init__(self, session: Session, roster: Roster, moves: PhoneMoves) -> None:
        self._session, self._roster, self._moves = session, roster, moves
        self._language = session.settings.language
        self._play = PlayScreens(session, moves.turn_id)

    def of(self, phone_id: str, request: SeatRequest | None) -> State:
        person, seat = self._roster.person(phone_id), self._roster.seat(phone_id)
        if person is None or seat is None:
            return self._unseated(phone_id, request)
        colour_help = self._moves.colour_help_to_come.get(phone_id, seat.colour_help)
        if self._session.game:
            return self._play.of(person, colour_help)
        return LobbyScreen(
            language=self._language,
            seat=self._session.seats.index(seat),
            name=person.name,
            colour_help=colour_help,
            lineup=self._lineup,
            pawns=self._offer.pawns,
        )

    def _unseated(self, phone_id: str, request: SeatRequest | None) -> State:
        session, room = self._session, self._roster.room
        if request:
            pawn = (request.other or request.guest).pawn
            return AskedScreen(language=self._language, name=request.guest.name, pawn=pawn)
        if room.locked:
            return LockedScreen(language=self._language)
        known = known_people.with_id(session, room.guests.get(phone_id))
        return JoinScreen(
            language=self._language,
            screen="ask" if session.game else "join",
            offer=self._offer,
            known=SeatLabel(**label_of(known)) if known else None,
            awaited=known in known_people.in_unfinished_game(session),
        )

    @cached_property
    def _lineup(self) -> list[LineupSeat]:
        return [
            LineupSeat(**label_of(seat), phone=self._roster.presence(seat) > Presence.AWAY)
            for seat in self._session.seats
        ]

    @cached_property
    def _offer(self) -> Offer:
        session, roster = self._session, self._roster
        seats, over = session.seats, session.game and session.game.view.phase is Phase.OVER
        if session.game:
            pawns = free_pawns(seats)
            closed = "game_over" if over else session.game.view.why_nobody_joins
        else:
            pawns = joining.open_pawns(session.lobby, roster)
            closed = None if joining.has_room(session.lobby, roster) else "table_full"
        people = [
            _offered(one, id=one.id, pawn=seat.pawn)
            for seat in seats
            for one in seat.people
            if one.name
            and roster.presence(one) <= Presence.AWAY
            and (session.game or not one.computer)
        ]
        in_teams = closed or any(seat.members for seat in seats)
        roomy = teams.with_room(seats) if in_teams else []
        return Offer(
            pawns=list(pawns),
            closed=closed,
            people=[] if over else people,
            teams=[] if over else [_offered(seat, id=seat.people[0].id) for seat in roomy],
        )


def _offered(player: Seat, **fields: Any) -> OfferedSeat:
    return OfferedSeat(**label_of(player) | fields)
