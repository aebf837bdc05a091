"""Takes seated phones' moves to the session."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.engine.moves import TURN_MOVES, ColourHelp, Move
from game.engine.seats import Seat
from game.engine.state import Phase
from game.phones.lobby.roster import Roster
from game.phones.messages import from_phone
from game.phones.net import limits, tokens
from game.phones.presence import Presence
from game.session.holds import Hold
from game.session.refusal import STALE, Refusal, Reply
from game.session.session import Session


class PhoneMoves:
    def __init__(self, session: Session, roster: Roster) -> None:
        self.authors: dict[int, str] = {}  # phone ids, by the index of a move that is not news yet
        self.colour_help_to_come: dict[str, bool] = {}  # a finished game takes no move
        self._session, self._roster = session, roster
        self._epoch = tokens.new_epoch()  # keeps a turn's id from repeating after a restart
        self._waiting: Counter[str] = Counter()  # moves, by phone id
        self._last_played: dict[
            str, tuple[int, str]
        ] = {}  # the ids of the request and the turn, by phone id
        self._reading_referee = ""  # a phone's id

    @property
    def turn_id(self) -> str:
        return f"{self._epoch}-{self._session.game.turn}"

    def receive(self, phone_id: str, request: from_phone.Request, answer: Reply) -> None:
        session, player = self._session, self._roster.seat(phone_id)
        if player is None:
            raise Refusal("phone.problem.no_seat")
        if self._waiting[phone_id] >= limits.WAITING_MOVES:
            raise Refusal("phone.problem.too_fast")
        seat = session.game.view.seat_of(player.id) if session.game else None
        if isinstance(request, from_phone.SetColourHelp):
            self._switch_colour_help(phone_id, player, request.on, answer)
        elif seat is None:
            raise Refusal(STALE)
        elif isinstance(request, from_phone.Release):
            if request.turn_id == self.turn_id and request.hold in session.game.holds:
                session.game.release(Hold(request.hold))
            answer(None)
        elif isinstance(request, from_phone.MoveMessage):
            self._play(phone_id, seat, request, answer)

    def _play(
        self, phone_id: str, seat: int, request: from_phone.MoveMessage, answer: Reply
    ) -> None:
        sent = request.id, request.turn_id
        if self._last_played.get(phone_id) == sent:
            answer(None)  # it was sent again because its answer was lost
            return
        turn = self._session.game.turn if request.turn_id == self.turn_id else -1
        overrule = isinstance(request, from_phone.Cue) and request.overrule
        played = partial(self._played, phone_id, sent, answer)
        self._submit(phone_id, request.move(seat), turn, played, overrule=overrule)

    def follow(self) -> None:
        """Not from a listener of the session, which this may change."""
        session, roster = self._session, self._roster
        gone = roster.attendance.of(self._reading_referee) is not Presence.HERE
        if Hold.REFEREE in session.game.holds and gone:
            session.game.release(Hold.REFEREE)
        if self.colour_help_to_come and not self._game_is_over:
            wishes, self.colour_help_to_come = self.colour_help_to_come, {}
            for phone_id, on in wishes.items():
                if player := roster.seat(phone_id):
                    self._switch_colour_help(phone_id, player, on, lambda _: None)

    @property
    def _game_is_over(self) -> bool:
        return self._session.game and self._session.game.view.phase is Phase.OVER

    def _switch_colour_help(self, phone_id: str, player: Seat, on: bool, answer: Reply) -> None:
        session = self._session
        seat = session.game.view.seat_of(player.id) if session.game else None
        if self._game_is_over:
            self.colour_help_to_come[phone_id] = on
        elif seat is None:
            members = tuple(replace(one, colour_help=on) for one in player.members)
            session.lobby.change(player.id, replace(player, colour_help=on, members=members))
        elif player.colour_help != on:
            self._submit(phone_id, ColourHelp(seat, on), -1, answer)
            return
        answer(None)

    def _submit(
        self, phone_id: str, move: Move, turn: int, answer: Reply, *, overrule: bool = False
    ) -> None:
        def done(refusal: Refusal | None) -> None:
            self._waiting -= Counter([phone_id])
            if refusal is None:
                self.authors[len(self._session.game.table.moves) - 1] = phone_id
            answer(refusal)

        self._waiting[phone_id] += 1
        meant_for = turn if isinstance(move, TURN_MOVES) else None
        self._session.game.submit(move, meant_for, done, overrule=overrule)

    def _played(
        self, phone_id: str, sent: tuple[int, str], answer: Reply, refusal: Refusal | None
    ) -> None:
        if refusal is None:
            self._last_played[phone_id] = sent
        elif refusal.key.startswith("referee."):
            self._reading_referee = phone_id
            self._session.game.hold(Hold.REFEREE)
        # The copy of a move can be waiting behind the move itself.
        answer(None if self._last_played.get(phone_id) == sent else refusal)
