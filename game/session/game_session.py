"""The one door for every move: from the pointer, a phone, a computer or the timer."""

import random
from collections import deque
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from game.engine.deck import CARDS, Deck
from game.engine.errors import RuleError
from game.engine.moves import TURN_MOVES, Cue, Join, Move, Timeout
from game.engine.rules import Rules
from game.engine.setup import Player, Setup
from game.engine.state import GUESS_PHASES, Phase
from game.engine.table import Table
from game.engine.views import View
from game.formats.settings import Settings
from game.history.live import History
from game.session.computer_turns import ComputerTurns
from game.session.countdown import Countdown
from game.session.cue_check import objection_to
from game.session.holds import OF_ONE_TURN, STOP_PEOPLE, Hold
from game.session.lineup import Lineup
from game.session.queued_join import join_as_of_now
from game.session.refusal import STALE, Refusal
from game.storage.user_files import UserFiles
from game.system.paths import user_data_folder

Reply = Callable[[Refusal | None], object]


def _ignore(_refusal: Refusal | None) -> None:
    pass


class _Submission(NamedTuple):
    move: Move | None  # None for an undo
    turn: int | None
    reply: Reply
    overrule: bool = False


class GameSession:
    """All that everybody in the room may know and do. Use it from one thread only.

    No move is taken until the one before is on disk. `listeners` hear of every change.
    """

    def __init__(
        self, files: UserFiles, players: Iterable[Player] = (), seed: int | None = None
    ) -> None:
        players = tuple(players) or files.preferences.lineup()
        rules = files.preferences.settings.rules.of_a_new_game
        self.lineup = Lineup(players, 1 if players and rules.coop else rules.fewest_players)
        self.listeners: list[Callable[[], None]] = []
        self.timeout_listeners: list[Callable[[int], None]] = []  # each is given the seat
        self.turn = 0  # names the present turn; it never repeats, not even after an undo
        self.holds: set[Hold] = set()
        self.dice = random.SystemRandom() if seed is None else random.Random(seed)
        self._files, self._next_seed, self._remembered = files, seed, self.lineup.players
        self._table: Table | None = None
        self._unseen_deck: Deck | None = None
        self._waiting: deque[_Submission] = deque()
        self._cues_left_unspelt = 0
        self._saves_read = False
        self._last_view: View | None = None
        self._last_unsaved = False, False
        self.history = History(user_data_folder())
        self.countdown, self.computers = Countdown(), ComputerTurns(self.history)
        self.lineup.listeners.append(self._changed)
        self.history.listeners.append(self._changed)
        files.saves.kept_listeners.append(lambda _: self.history.refresh())

    @property
    def settings(self) -> Settings:
        return self._files.preferences.settings

    @property
    def playing(self) -> bool:
        return self._table is not None

    @property
    def view(self) -> View:
        assert self._table is not None
        return self._table.view()

    @property
    def players(self) -> tuple[Player, ...]:
        """Those in play, or in the menu the line-up."""
        if self._table is None:
            return self.lineup.players
        return tuple(self.view.players[seat] for seat in self.view.in_play)

    @property
    def unfinished(self) -> View | None:
        """The game that `resume` would continue."""
        table, self._saves_read = self._files.saves.unfinished(), True
        return table.view() if table else None

    @property
    def game_unsaved(self) -> bool:
        """Whether a game on screen, or one just left, has failed to reach the disk so far."""
        return self._files.game_unsaved

    @property
    def unsaved(self) -> bool:
        """The same for a game, the line-up or the settings."""
        return self._files.unsaved

    @property
    def undoable(self) -> tuple[int, str] | None:
        return self._table.undoable() if self._table and not self._waiting else None

    @property
    def reason_to_wait(self) -> Hold | None:
        """A dialog at the TV keeps nobody from moving, so it counts only if a computer is to."""
        holds = self.holds - {Hold.REFEREE} - (set() if self.view.computers_turn else {Hold.DIALOG})
        return next((hold for hold in Hold if hold in holds), None)

    def start(self, first_giver: int, *, replacing: bool, rules: Rules | None = None) -> None:
        """Unless `replacing` it, an unfinished game stays to be continued another time."""
        lineup, language = self.lineup, self.settings.language
        rules = rules or self.settings.rules.of_a_new_game
        if rules.coop and len(lineup.players) == 1:
            lineup.add(Player("", computer=self.settings.computer.level))
        players = lineup.with_names(language)
        seed = self.dice.getrandbits(48) if self._next_seed is None else self._next_seed
        self._next_seed, now = None, datetime.now().astimezone().isoformat(timespec="seconds")
        setup = Setup(players, first_giver, rules, seed, self._unseen_deck, now, language)
        self.sit_down(Table(setup), replacing=replacing)

    def resume(self) -> None:
        if table := self._files.saves.unfinished():
            self.sit_down(table)

    def sit_down(self, table: Table, *, replacing: bool = True) -> None:
        self._table, self._last_view = table, None
        self._files.saves.follow(table, replacing=replacing)
        table.listeners.append(self._changed)
        self._changed()

    def leave(self) -> None:
        """Make the moves that still wait for the disk. Those in play become the line-up."""
        while self._waiting:
            self._take(self._waiting.popleft())
        if table := self._table:
            deck = table.unseen_deck()
            self._unseen_deck = deck if len(deck) >= CARDS else None  # a record's may be short
            table.listeners.remove(self._changed)
            self._table = None
            self.lineup.replace_all(self.lineup.after(table))

    def allows(self, move: Move) -> bool:
        return self._table is not None and self._table.allows(move)

    def objection_to(self, cue: str | None, *, overrule: bool = False) -> Refusal | None:
        if overrule:
            return objection_to(cue, self.view, None, None)
        language = self.settings.language if self.settings.rules.referee else None
        return objection_to(cue, self.view, language, self.computers.would_understand)

    def submit(
        self, move: Move, turn: int | None = None, reply: Reply = _ignore, *, overrule: bool = False
    ) -> None:
        """A move that was meant for `turn` is refused if the game moves on first."""
        if isinstance(move, TURN_MOVES) and turn == self.turn and self.holds & STOP_PEOPLE:
            reply(Refusal(f"error.held_by_{self.reason_to_wait}"))
            return
        self._waiting.append(_Submission(move, turn, reply, overrule))
        self._take_waiting()

    def undo(self, reply: Reply = _ignore) -> None:
        self._waiting.append(_Submission(None, self.turn, reply))
        self._take_waiting()

    def hold(self, reason: Hold) -> None:
        self.holds.add(reason)
        self._changed()

    def release(self, reason: Hold) -> None:
        if reason is Hold.SPELLING and reason in self.holds:
            self._cues_left_unspelt = len(self.view.cues)
        self.holds.discard(reason)
        self._changed()

    def update(self, seconds: float) -> None:
        """Let time pass."""
        self._files.update(seconds)
        if (unsaved := (self.unsaved, self.game_unsaved)) != self._last_unsaved:
            self._last_unsaved = unsaved
            self._changed()
        self.history.deliver()
        self._take_waiting()
        if self._table is None:
            return
        self.computers.prepare(self.view, self.settings)
        running = not (self.holds or self._waiting or self._files.saves.busy)
        timeouts = self.countdown.update(self.view, self.settings.rules.timer, seconds * running)
        if running and timeouts:
            self.submit(timeouts[0], self.turn)
        elif running and (move := self.computers.update(self._table, seconds)):
            self.submit(move, self.turn)

    def _take_waiting(self) -> None:
        while self._waiting and not self._files.saves.busy:
            self._take(self._waiting.popleft())

    def _take(self, submission: _Submission) -> None:
        try:
            self._apply(submission)
        except (RuleError, Refusal) as error:
            submission.reply(Refusal.of(error))
        else:
            submission.reply(None)

    def _apply(self, submission: _Submission) -> None:
        table, move = self._table, submission.move
        if table is None or submission.turn not in (None, self.turn):
            raise Refusal(STALE)
        if move is None:
            table.undo()
            return
        if isinstance(move, Join):
            move = join_as_of_now(move, self.view, self.settings.language)
        # Out of turn, the table's own refusal comes first.
        if isinstance(move, Cue) and table.allows(Cue(move.seat)) and not self.view.computers_turn:
            objection = self.objection_to(move.text, overrule=submission.overrule)
            if objection:
                raise objection
        table.play(move)
        for listener in self.timeout_listeners if isinstance(move, Timeout) else ():
            listener(move.seat)

    def _changed(self) -> None:
        before, view = self._last_view, self.view if self._table else None
        self._last_view = view
        if (before and before.turn_key) != (view and view.turn_key):
            same_round = before and view and before.round_id == view.round_id
            self._begin_turn(view, new_round=not same_round)
        self.holds.discard(Hold.SPELLING)
        needs_cue = (
            view and view.phase in GUESS_PHASES and view.computers_turn and None in view.cues
        )
        if view and needs_cue and self._cues_left_unspelt != len(view.cues):
            self.holds.add(Hold.SPELLING)
        players = self.lineup.after(self._table) if self._table else self.lineup.players
        if players != self._remembered:
            self._remembered = players
            self._files.preferences.remember_lineup(players)
        for listener in self.listeners:
            listener()

    def _begin_turn(self, view: View | None, *, new_round: bool) -> None:
        self.turn += 1
        self.holds -= OF_ONE_TURN
        self.countdown = Countdown()
        self.computers.begin_turn(view)
        if new_round:
            self._cues_left_unspelt = 0
        if view and view.phase is Phase.SCORED:
            self.holds.add(Hold.REVEAL)
        elif view and view.tie_round and view.phase is Phase.PICK and new_round:
            self.holds.add(Hold.TIE)


class TrustedSession(GameSession):
    """The same with its secrets, for the phones and for whatever opens the giver's screens."""

    @property
    def table(self) -> Table:
        assert self._table is not None
        return self._table

    def givers_view(self) -> View:
        return self.table.view(self.view.giver)
