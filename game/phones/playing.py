"""Takes seated phones' moves to the session."""

from collections import Counter
from dataclasses import replace
from functools import partial

from game.engine.moves import TURN_MOVES, ColourHelp, Move
from game.engine.setup import Player
from game.engine.state import Phase
from game.phones.lobby.roster import Roster
from game.phones.net import limits, tokens
from game.phones.net.protocol import Message
from game.phones.presence import Presence
from game.session.game_session import Reply, TrustedSession
from game.session.holds import Hold
from game.session.refusal import STALE, Refusal


class PhoneMoves:
    def __init__(self, session: TrustedSession, roster: Roster) -> None:
        self.authors: dict[int, str] = {}  # keys, by the index of a move that nobody was told of
        self.colour_help_to_come: dict[str, bool] = {}  # by key; a finished game takes no move
        self._session, self._roster = session, roster
        self._epoch = tokens.new_epoch()  # keeps a stamp from repeating after a restart
        self._waiting: Counter[str] = Counter()  # moves, by key
        self._last_played: dict[str, tuple[int, str]] = {}  # id and stamp, by key
        self._reading_referee = ""  # a key

    @property
    def stamp(self) -> str:
        return f"{self._epoch}-{self._session.turn}"

    def receive(self, key: str, message: Message, answer: Reply) -> None:
        session, player, sent = self._session, self._roster.seat(key), (message.id, message.stamp)
        if player is None:
            raise Refusal("phone.problem.no_seat")
        if self._waiting[key] >= limits.WAITING_MOVES:
            raise Refusal("phone.problem.too_fast")
        seat = session.view.seat_of(player.id) if session.playing else None
        turn = session.turn if message.stamp == self.stamp else -1
        if message.type == ColourHelp.do:
            self._switch_colour_help(key, player, message.on, answer)
        elif seat is None:
            raise Refusal(STALE)
        elif message.type == "release":
            if turn == session.turn and message.hold in session.holds:
                session.release(Hold(message.hold))
            answer(None)
        elif self._last_played.get(key) == sent:
            answer(None)  # sent again because its answer was lost
        else:
            move = message.move(seat)
            played = partial(self._played, key, sent, answer)
            self._submit(key, move, turn, played, overrule=message.overrule)

    def follow(self) -> None:
        """Not from a listener of the session, which this may change."""
        session, roster = self._session, self._roster
        gone = roster.attendance.of(self._reading_referee) is not Presence.HERE
        if Hold.REFEREE in session.holds and gone:
            session.release(Hold.REFEREE)
        if self.colour_help_to_come and not self._game_is_over:
            wishes, self.colour_help_to_come = self.colour_help_to_come, {}
            for key, on in wishes.items():
                if player := roster.seat(key):
                    self._switch_colour_help(key, player, on, lambda _: None)

    @property
    def _game_is_over(self) -> bool:
        return self._session.playing and self._session.view.phase is Phase.OVER

    def _switch_colour_help(self, key: str, player: Player, on: bool, answer: Reply) -> None:
        session = self._session
        seat = session.view.seat_of(player.id) if session.playing else None
        if self._game_is_over:
            self.colour_help_to_come[key] = on
        elif seat is None:
            members = tuple(replace(one, colour_help=on) for one in player.members)
            session.lineup.change(player.id, replace(player, colour_help=on, members=members))
        elif player.colour_help != on:
            self._submit(key, ColourHelp(seat, on), -1, answer)
            return
        answer(None)

    def _submit(
        self, key: str, move: Move, turn: int, answer: Reply, *, overrule: bool = False
    ) -> None:
        def done(refusal: Refusal | None) -> None:
            self._waiting -= Counter([key])
            if refusal is None:
                self.authors[len(self._session.table.moves) - 1] = key
            answer(refusal)

        self._waiting[key] += 1
        meant_for = turn if isinstance(move, TURN_MOVES) else None
        self._session.submit(move, meant_for, done, overrule=overrule)

    def _played(
        self, key: str, sent: tuple[int, str], answer: Reply, refusal: Refusal | None
    ) -> None:
        if refusal is None:
            self._last_played[key] = sent
        elif refusal.key.startswith("referee."):
            self._reading_referee = key
            self._session.hold(Hold.REFEREE)
        # The copy of a move can be waiting behind the move itself.
        answer(None if self._last_played.get(key) == sent else refusal)
