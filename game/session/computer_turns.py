"""Lets the computer players think off the main thread, and paces their moves and remarks."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from game.bots.cue_reader import Learned, learn
from game.bots.deciding import Decision, decide, decide_daily, load_words, would_understand
from game.colour.board import board_named
from game.engine.moves import Cue, Double, Guess, Move
from game.engine.state import GUESS_PHASES
from game.engine.table import Table
from game.engine.views import View
from game.formats.settings import Settings
from game.history.household import Household
from game.history.live import History
from game.system.worker import Worker

_THINKING_SECONDS, _POINTING_SECONDS = 0.7, 0.6
_READING_SECONDS = 2.2  # in place of pointing, for the table to read a remark
_REMARK_SECONDS = 5.0


class Remark(NamedTuple):
    """What a computer says about the current cue. It never depends on the target."""

    seat: int
    key: str  # of a text in the locales, with a place for the cue
    cue: str
    pleased: bool


def _cue_to_guess(view: View) -> str:
    return (view.cues[-1] or "") if view.phase in GUESS_PHASES else ""


def _remark_on(decision: Decision) -> Remark | None:
    seat = decision.move.seat
    if word := decision.household_word:
        key = "computer.gives_yours" if isinstance(decision.move, Cue) else "computer.remembers"
        return Remark(seat, key, word, pleased=True)
    if cue := decision.unknown_cue:
        key = "computer.follows" if decision.follows_others else "computer.lost"
        return Remark(seat, key, cue, pleased=False)
    return None


class ComputerTurns:
    def __init__(self, history: History) -> None:
        self.worker, self._history = Worker(), history
        self._language, self._learns = "", False
        self._requested: set[tuple[str, str]] = set()
        self._loaded: set[str] = set()
        self._learned: Learned | None = None
        self._learned_from: tuple[Household | None, str] | None = None
        self._decisions: dict[int, Decision | None] = {}  # by seat; None while it thinks
        self._waited, self._pause, self._at_once = 0.0, _POINTING_SECONDS, False
        self._remark: Remark | None = None  # a cue gets only one, however many computers play
        self._remark_age, self._cue_on_show = 0.0, ""

    @property
    def pointing(self) -> Decision | None:
        """The guess that is about to be made, unless it is one of those hidden at once."""
        decisions = filter(None, self._decisions.values())
        guess = next((one for one in decisions if isinstance(one.move, Guess)), None)
        return guess if self._waited > _THINKING_SECONDS and not self._at_once else None

    @property
    def remark(self) -> Remark | None:
        """A remark shows only while pawns are placed on the cue that it is about."""
        remark = self._remark
        current = remark and remark.cue == self._cue_on_show
        return remark if current and self._remark_age < _REMARK_SECONDS else None

    def would_understand(self, cue: str, view: View, giver: int) -> bool:
        """Until the lexicon has loaded, every cue gets the benefit of the doubt."""
        if self._language not in self._loaded:
            return True
        return would_understand(cue, view, giver, self._language, self._learning)

    def prepare(self, view: View, settings: Settings) -> None:
        """Load and learn in the background, even while play is held."""
        self._language = language = settings.language
        self._learns = settings.computer.learn
        if view.has_computer:
            self.load_words(view.rules.board, language)
        self.worker.deliver()
        source = self._history.household, language
        wanted = view.has_computer and self._learns and language in self._loaded
        if wanted and source != self._learned_from:
            # On the history's thread, so that no decision waits for thousands of games.
            self._learned_from = source
            self._history.work_out(partial(learn, *source), self._take_learned)

    def load_words(self, board: str, language: str) -> None:
        """Loads the words in the background, and only once."""
        if (board, language) not in self._requested:
            self._requested.add((board, language))
            load = partial(load_words, board_named(board), language)
            self.worker.run(load, lambda _: self._mark_loaded(language))

    def begin_turn(self, view: View | None) -> None:
        self._decisions, self._waited, self._pause = {}, 0, _POINTING_SECONDS
        self._cue_on_show = _cue_to_guess(view) if view else ""
        if not self._cue_on_show:
            self._remark = None

    def update(self, table: Table, seconds: float) -> Move | None:
        """A computer's move, once it is time to make it. At once, all wait out the same pause."""
        view, decisions = table.view(), self._decisions
        self._at_once, self._cue_on_show = view.at_once, _cue_to_guess(view)
        self._remark_age += seconds
        seats = {seat for seat in view.acting if view.seats[seat].computer}
        for seat in decisions.keys() - seats:
            del decisions[seat]
        for seat in sorted(seats - decisions.keys()):
            decisions[seat] = None
            self.worker.run(self._thinking(table, seat), partial(decisions.__setitem__, seat))
        decision = next(filter(None, decisions.values()), None)
        if decision is None:
            return None
        self._waited += seconds
        if self._waited > _THINKING_SECONDS and not self._remark:
            self._remark, self._remark_age = _remark_on(decision), 0
            self._pause = _READING_SECONDS if self.remark else _POINTING_SECONDS
        sets_puzzle = table.setup.daily and decision.move.seat == view.giver
        if not sets_puzzle and self._waited <= _THINKING_SECONDS + self._pause:
            return None
        if isinstance(decision.move, Double):  # the turn goes on, and the pawn is still due
            del decisions[decision.move.seat]
            self._waited = _THINKING_SECONDS
        return decision.move

    def _thinking(self, table: Table, seat: int) -> Callable[[], Decision]:
        view, setup = table.view(seat), table.setup
        # The dice depend only on what is public, and so not on moves that others make ahead.
        dice = Random(f"{setup.seed}/{seat}/{view.round_id}/{view.phase}")
        if setup.daily and seat == view.giver:
            day, language = date.fromisoformat(setup.daily), setup.language or self._language
            return partial(decide_daily, view, day, language, dice)
        return partial(decide, view, self._language, dice, self._learning)

    @property
    def _learning(self) -> Learned | None:
        return self._learned if self._learns else None

    def _mark_loaded(self, language: str) -> None:
        self._loaded.add(language)
        self._learned = self._learned or learn(None, language)  # the running game counts already

    def _take_learned(self, learned: Learned) -> None:
        self._learned = learned
