"""Takes seated phones' moves to the session."""

from collections import Counter
from dataclasses import replace

from game.engine.moves import Move
from game.engine.seats import Person
from game.phones.lobby.roster import Roster
from game.phones.messages import from_phone
from game.phones.net import limits, tokens
from game.phones.presence import Presence
from game.session import commands
from game.session.commands import Role
from game.session.holds import Hold
from game.session.refusal import STALE, Refusal, Reply
from game.session.running_game import RunningGame
from game.session.session import Session


class PhoneMoves:
    def __init__(self, session: Session, roster: Roster) -> None:
        self.authors: dict[int, str] = {}  # phone ids, by the index of a move that is not news yet
        self._session, self._roster = session, roster
        self._epoch = tokens.new_epoch()  # keeps a turn's id from repeating after a restart
        self._waiting: Counter[str] = Counter()  # how many of each phone's moves wait for the disk
        self._last_played: dict[str, from_phone.MoveMessage] = {}  # by phone id
        self._reading_referee = ""  # the id of the phone that shows an objection

    @property
    def turn_id(self) -> str:
        return f"{self._epoch}-{self._session.game.turn}" if self._session.game else ""

    def receive(self, phone_id: str, request: from_phone.Request, answer: Reply) -> None:
        game, person = self._session.game, self._roster.person(phone_id)
        if person is None:
            raise Refusal("phone.problem.no_seat")
        if self._waiting[phone_id] >= limits.WAITING_MOVES:
            raise Refusal("phone.problem.too_fast")
        if isinstance(request, from_phone.SetColourHelp):
            self._change(person, replace(self._stored(person), colour_help=request.on), answer)
        elif game is None or (seat := game.view.seat_of(person.id)) is None:
            raise Refusal(STALE)
        elif isinstance(request, from_phone.Release):
            self._release(game, request, answer)
        elif isinstance(request, from_phone.MoveMessage):
            self._play(game, phone_id, request.move(seat), request, answer)

    def follow(self) -> None:
        """Call this outside the session's listeners, since it may change the session."""
        if self._roster.attendance.of(self._reading_referee) is not Presence.HERE:
            self._restart_clock()

    def _stored(self, person: Person) -> Person:
        """The person without what screens add to their name."""
        return replace(self._session.register.today(person), id=person.id, stand_in="")

    def _change(self, person: Person, to: Person, answer: Reply) -> None:
        self._session.run(commands.ChangePerson(person.id, to), Role.TV, answer)

    def _release(self, game: RunningGame, request: from_phone.Release, answer: Reply) -> None:
        if request.turn_id != self.turn_id or request.hold not in game.holds:
            answer(None)
        elif request.hold == Hold.PAUSE:
            self._session.run(commands.Resume(), Role.GUEST, answer)
        else:
            game.release(Hold(request.hold))
            answer(None)

    def _play(
        self,
        game: RunningGame,
        phone_id: str,
        move: Move,
        request: from_phone.MoveMessage,
        answer: Reply,
    ) -> None:
        def done(refusal: Refusal | None) -> None:
            self._waiting -= Counter([phone_id])
            if refusal is None:
                self._last_played[phone_id] = request
                self.authors[len(game.table.moves) - 1] = phone_id
            elif refusal.key.startswith("referee."):
                self._reading_referee = phone_id
                game.hold(Hold.REFEREE)
            elif phone_id == self._reading_referee:
                self._restart_clock()
            # The copy of a move can be waiting behind the move itself.
            answer(None if self._last_played.get(phone_id) == request else refusal)

        if self._last_played.get(phone_id) == request:
            answer(None)  # it was sent again because its answer was lost
            return
        self._waiting[phone_id] += 1
        turn = game.turn if request.turn_id == self.turn_id else -1
        overrule = isinstance(request, from_phone.Cue) and request.overrule
        game.submit(move, turn, done, overrule=overrule)

    def _restart_clock(self) -> None:
        """The timer stands still only while a giver is reading an objection."""
        game = self._session.game
        if game and Hold.REFEREE in game.holds:
            game.release(Hold.REFEREE)
