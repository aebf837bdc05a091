"""The squares that people are considering: for their team to see, and in turn for the TV."""

from typing import NamedTuple

from game.engine.squares import Square
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import Task, View
from game.phones.lobby.roster import Roster
from game.phones.messages.to_phone import MateChoice
from game.phones.presence import Presence
from game.session.session import Session


def choice_id(view: View, seat: int) -> str | None:
    """Names the pick or the pawn that the seat is choosing a square for, if there is one."""
    task = view.tasks[seat]
    if task is Task.PICK:
        return f"hand {view.hand_number}"
    if task not in (Task.WAIT, Task.GUESS, Task.PAWN_DOWN):
        return None
    second = task is Task.PAWN_DOWN or view.phase in (Phase.SECOND_CUE, Phase.SECOND_GUESS)
    return f"round {view.round_id} pawn {1 + second}"


class _Choice(NamedTuple):
    square: Square
    seat: int
    id: str | None


class Choices:
    def __init__(self, session: Session, roster: Roster) -> None:
        self._session, self._roster = session, roster
        self._by_phone: dict[str, _Choice] = {}  # the latest last

    def consider(self, phone_id: str, square: Square | None) -> None:
        game, person = self._session.game, self._roster.person(phone_id)
        self._by_phone.pop(phone_id, None)
        seat = game.view.seat_of(person.id) if person and game else None
        if game and square and seat is not None:
            self._by_phone[phone_id] = _Choice(square, seat, choice_id(game.view, seat))
            self.follow()

    def follow(self) -> None:
        """Drops each choice whose phone has gone, whose square is taken or whose move is made."""
        choices = self._by_phone.items()
        self._by_phone = {phone_id: one for phone_id, one in choices if self._stands(phone_id, one)}

    @property
    def ghost(self) -> Square | None:
        """Of the one guesser whose turn it is. There is none while pawns are placed at once."""
        game = self._session.game
        seat = game.view.turn if game and game.view.phase in GUESS_PHASES else None
        return next(
            (one.square for one in reversed(self._by_phone.values()) if one.seat == seat), None
        )

    def of_team_mates(self, phone_id: str) -> list[MateChoice]:
        team, roster = self._roster.seat(phone_id), self._roster
        return [
            MateChoice(name=mate.shown_name, square=self._by_phone[other].square)
            for mate in (team.members if team else ())
            if (other := roster.phone_of(mate.id) or "") != phone_id and other in self._by_phone
        ]

    def _stands(self, phone_id: str, choice: _Choice) -> bool:
        game, person = self._session.game, self._roster.person(phone_id)
        if not (game and person and self._roster.attendance.of(phone_id) is Presence.HERE):
            return False
        view, seat = game.view, choice.seat
        if seat != view.seat_of(person.id) or choice.square in view.taken_for(seat):
            return False
        return choice.id is not None and choice.id == choice_id(view, seat)
