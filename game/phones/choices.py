"""The squares that people are considering: for their team to see, and in turn for the TV."""

from typing import NamedTuple

from game.engine.squares import Square
from game.engine.state import GUESS_PHASES, Phase
from game.phones.lobby.roster import Roster
from game.phones.messages.to_phone import MateChoice
from game.phones.presence import Presence
from game.session.session import Session


class _Choice(NamedTuple):
    square: Square
    turn: int
    seat: int


class Choices:
    def __init__(self, session: Session, roster: Roster) -> None:
        self._session, self._roster = session, roster
        self._by_phone: dict[str, _Choice] = {}  # the latest last

    def consider(self, phone_id: str, square: Square | None) -> None:
        session, person = self._session, self._roster.person(phone_id)
        self._by_phone.pop(phone_id, None)
        seat = session.game.view.seat_of(person.id) if person and session.game else None
        if square and seat is not None:
            self._by_phone[phone_id] = _Choice(square, session.game.turn, seat)

    def clear(self) -> None:
        self._by_phone.clear()

    @property
    def ghost(self) -> Square | None:
        """Of the one guesser whose turn it is. There is none while pawns are placed at once."""
        session = self._session
        if not (self._by_phone and session.game and session.game.view.phase in GUESS_PHASES):
            return None
        for phone_id, (square, turn, seat) in reversed(self._by_phone.items()):
            if (turn, seat) == (session.game.turn, session.game.view.turn) and self._is_here(
                phone_id
            ):
                return None if square in session.game.view.taken_for(seat) else square
        return None

    def of_team_mates(self, phone_id: str) -> list[MateChoice]:
        team, roster = self._roster.seat(phone_id), self._roster
        if not (self._by_phone and team and team.members and self._session.game):
            return []
        view = self._session.game.view
        if team.id == view.seats[view.giver].id and view.phase is not Phase.PICK:
            return []
        mates = ((one, roster.phone_of(one.id) or phone_id) for one in team.members)
        return [
            MateChoice(name=one.name, square=choice.square)
            for one, other in mates
            if other != phone_id and (choice := self._by_phone.get(other))
            if view.seats[choice.seat].id == team.id
        ]

    def _is_here(self, phone_id: str) -> bool:
        return self._roster.attendance.of(phone_id) is Presence.HERE
