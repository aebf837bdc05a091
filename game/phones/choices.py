"""What guests have chosen or typed and not yet confirmed.

Their team-mates see it. A guesser's square is also the TV's ghost pawn during their turn, and is
where their pawn goes if the time runs out.
"""

from typing import NamedTuple

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES, Phase
from game.engine.views import Task, View
from game.phones.hands import cue_form_id, pick_id
from game.phones.lobby.roster import Roster
from game.phones.messages import from_phone
from game.phones.messages.to_phone import MateChoice, MateDraft, Mates
from game.phones.presence import Presence
from game.session.running_game import RunningGame
from game.session.session import Session


def pawn_id(view: View, seat: int) -> str | None:
    """Names the next pawn that the seat will place in this round, if there is one."""
    task = view.tasks[seat]
    if task not in (Task.WAIT, Task.GUESS, Task.PAWN_DOWN):
        return None
    second = task is Task.PAWN_DOWN or view.phase in (Phase.SECOND_CUE, Phase.SECOND_GUESS)
    return f"round {view.round_id} pawn {1 + second}"


class _Choice(NamedTuple):
    phone_id: str
    seat: int
    move_id: str  # of the pick or the pawn
    square: Square


class _Draft(NamedTuple):
    phone_id: str
    form_id: str
    text: str


class Choices:
    def __init__(self, session: Session, roster: Roster) -> None:
        self._session, self._roster = session, roster
        self._choices: list[_Choice] = []  # the latest last
        self._drafts: dict[int, _Draft] = {}  # by seat
        self._told_game: set[int] = set()  # the seats whose square the game holds for a time-out

    @property
    def ghost(self) -> Square | None:
        """The square that the guesser on turn is considering. At once there is none."""
        game = self._session.game
        if game is None or game.view.phase not in GUESS_PHASES or game.view.turn is None:
            return None
        connected = list(filter(self._is_connected, self._choices))
        return _next_square(game.view, game.view.turn, connected)

    def consider(self, phone_id: str, message: from_phone.Consider) -> None:
        replaced = phone_id, message.move_id
        self._choices = [one for one in self._choices if (one.phone_id, one.move_id) != replaced]
        if message.square and (seat := self._roster.seat_number(phone_id)) is not None:
            self._choices.append(_Choice(phone_id, seat, message.move_id, message.square))
        self.follow()

    def draft(self, phone_id: str, message: from_phone.Draft) -> None:
        game, seat = self._session.game, self._roster.seat_number(phone_id)
        if game is None or seat is None or message.form_id != cue_form_id(game.table.view(seat)):
            return
        if not (message.restored and seat in self._drafts):
            text = clean_text(message.text, CUE_LIMIT)
            self._drafts[seat] = _Draft(phone_id, message.form_id, text)

    def forget(self, phone_id: str) -> None:
        """Drops the choices of a phone that has connected afresh. Its page sends them again."""
        self._choices = [one for one in self._choices if one.phone_id != phone_id]

    def follow(self) -> None:
        """Drops what is out of date, and tells the game where pawns go if the time runs out."""
        game = self._session.game
        if game is None:
            self._choices, self._drafts = [], {}
            return
        pawn_ids = {seat: pawn_id(game.view, seat) for seat in game.view.in_play}
        self._choices = [one for one in self._choices if self._stands(one, game, pawn_ids)]
        self._drafts = {
            seat: draft
            for seat, draft in self._drafts.items()
            if draft.form_id == cue_form_id(game.table.view(seat))
        }
        due = {seat: _next_square(game.view, seat, self._choices) for seat in game.view.acting}
        for seat, square in due.items():
            if square or seat in self._told_game:
                game.choose(seat, square)
        self._told_game = {seat for seat, square in due.items() if square}

    def of_team_mates(self, phone_id: str) -> Mates:
        seat = self._roster.seat_number(phone_id)
        choices = [
            MateChoice(name=mate.shown_name, move_id=one.move_id, square=one.square)
            for one in self._choices
            if one.seat == seat and one.phone_id != phone_id and self._is_connected(one)
            if (mate := self._roster.person(one.phone_id))
        ]
        # The order stays the same whoever chose last, so that no button moves under a finger.
        choices.sort(key=lambda choice: choice.name)
        draft = None if seat is None else self._drafts.get(seat)
        if draft is None or draft.phone_id == phone_id:
            return Mates(choices=choices, draft=None)
        return Mates(choices=choices, draft=MateDraft(form_id=draft.form_id, text=draft.text))

    def _is_connected(self, choice: _Choice) -> bool:
        return self._roster.attendance.of(choice.phone_id) is Presence.HERE

    def _stands(self, choice: _Choice, game: RunningGame, pawn_ids: dict[int, str | None]) -> bool:
        if choice.seat != self._roster.seat_number(choice.phone_id):
            return False
        if choice.move_id == pawn_ids.get(choice.seat):
            return choice.square not in game.view.taken_for(choice.seat)
        return choice.move_id == pick_id(game.table.view(choice.seat))


def _next_square(view: View, seat: int, choices: list[_Choice]) -> Square | None:
    """The latest choice for the seat's next pawn."""
    wanted = seat, pawn_id(view, seat)
    return next(
        (one.square for one in reversed(choices) if (one.seat, one.move_id) == wanted), None
    )
