"""Takes seated phones' moves to the session."""

from dataclasses import replace

from game.engine.errors import Refusal
from game.engine.seats import Person
from game.phones.hands import hand_in
from game.phones.lobby.roster import Roster
from game.phones.messages import from_phone
from game.phones.net import tokens
from game.phones.presence import Presence
from game.session import commands
from game.session.commands import STALE, Reply, Role, ignore
from game.session.holds import Hold
from game.session.running_game import RunningGame
from game.session.session import Session
from game.words.i18n.locale import languages


class PhoneMoves:
    def __init__(self, session: Session, roster: Roster) -> None:
        self.authors: dict[int, str] = {}  # phone ids, by the index of a move that is not news yet
        self._session, self._roster = session, roster
        self._epoch = tokens.new_epoch()  # keeps a turn's id from repeating after a restart
        self._last_played: dict[str, from_phone.MoveMessage] = {}  # by phone id
        self._reading_referee = ""  # the id of the phone that shows an objection

    @property
    def turn_id(self) -> str:
        return f"{self._epoch}-{self._session.game.turn}" if self._session.game else ""

    def receive(self, phone_id: str, request: from_phone.Request, answer: Reply) -> None:
        game, person = self._session.game, self._roster.person(phone_id)
        if person is None and phone_id != self._roster.card_phone:
            raise Refusal("phone.problem.no_seat")
        if person and isinstance(request, from_phone.SetColourHelp):
            self._change(person, replace(self._stored(person), colour_help=request.on), answer)
        elif self._last_played.get(phone_id) == request:
            answer(None)  # it was sent again because its answer was lost
        elif game is None or (seat := _seat_played_by(person, game)) is None:
            raise Refusal(STALE)
        elif isinstance(request, from_phone.Release):
            self._release(game, request, answer)
        elif isinstance(request, from_phone.HoldCount) and request.turn_id == self.turn_id:
            self._session.run(commands.HoldCount(), Role.GUEST, answer)
        elif isinstance(request, from_phone.MoveMessage):
            self._play(game, phone_id, seat, request, answer)
        else:
            raise Refusal(STALE)

    def set_language(self, phone_id: str, message: from_phone.Speak) -> None:
        person = self._roster.person(phone_id)
        if person is None or self._session.is_forgotten(person.id):
            return
        if message.language in languages() and (message.by_hand or not person.language):
            self._change(person, replace(self._stored(person), language=message.language), ignore)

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
        seat: int,
        request: from_phone.MoveMessage,
        answer: Reply,
    ) -> None:
        def done(refusal: Refusal | None) -> None:
            if refusal is None:
                self._last_played[phone_id] = request
                self.authors[len(game.table.moves) - 1] = phone_id
            elif refusal.key.startswith("referee.") and isinstance(request, from_phone.Cue):
                self._reading_referee = phone_id
                game.hold(Hold.REFEREE)
            elif phone_id == self._reading_referee:
                self._restart_clock()
            answer(refusal)

        if isinstance(request, from_phone.CueAhead):
            hand = hand_in(game.table.view(seat))
            if hand is None or hand.target != request.target:
                raise Refusal(STALE)
        overrule = isinstance(request, from_phone.Cue | from_phone.CueAhead) and request.overrule
        if isinstance(request, from_phone.PickAhead | from_phone.CueAhead):
            game.prepare(request.move(seat), request.hand, done, overrule=overrule)
        else:
            turn = game.turn if request.turn_id == self.turn_id else -1
            game.submit(request.move(seat), turn, done, overrule=overrule)

    def _restart_clock(self) -> None:
        """The timer stands still only while a giver is reading an objection."""
        game = self._session.game
        if game and Hold.REFEREE in game.holds:
            game.release(Hold.REFEREE)


def _seat_played_by(person: Person | None, game: RunningGame) -> int | None:
    """The seat that a phone moves for. A phone without a person is the table's card."""
    return game.view.seat_of(person.id) if person else game.giver_with_the_card
