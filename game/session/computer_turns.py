"""Lets the computer players think off the main thread, and paces their moves."""

import random
from functools import partial
from typing import TYPE_CHECKING

from game.engine.moves import Guess, Move
from game.engine.table import Table
from game.engine.views import View
from game.system.worker import Worker

if TYPE_CHECKING:
    from game.bots.deciding import Decision

_THINKING_SECONDS, _POINTING_SECONDS = 0.7, 0.6
_READING_SECONDS = 2.2  # for the table to read that a cue was not understood


def _warm_up(language: str) -> None:
    from game.bots.deciding import warm_up

    warm_up(language)


def _decide(view: View, language: str, seed: str) -> "Decision":
    from game.bots.deciding import decide

    return decide(view, language, random.Random(seed))


class ComputerTurns:
    def __init__(self) -> None:
        self.worker = Worker()
        self._warm: set[str] = set()
        self._decisions: dict[int, Decision | None] = {}  # by seat; None while it thinks
        self._waited, self._at_once = 0.0, False

    @property
    def pointing(self) -> "Decision | None":
        """The guess that is about to be made, unless it is one of those hidden at once."""
        decisions = filter(None, self._decisions.values())
        guess = next((one for one in decisions if isinstance(one.move, Guess)), None)
        return guess if self._waited > _THINKING_SECONDS and not self._at_once else None

    def begin_turn(self) -> None:
        self._decisions, self._waited = {}, 0

    def update(self, table: Table, language: str, seconds: float) -> Move | None:
        """A computer's move, once it is time to make it."""
        view, decisions = table.view(), self._decisions
        if view.has_computer and language not in self._warm:
            self._warm.add(language)
            self.worker.run(partial(_warm_up, language))
        self.worker.deliver()
        self._at_once = view.at_once
        seats = {seat for seat in view.acting if view.players[seat].computer}
        for seat in decisions.keys() - seats:
            del decisions[seat]
        for seat in sorted(seats - decisions.keys()):
            decisions[seat], seed = None, f"{table.setup.seed}/{seat}/{len(table.moves)}"
            think = partial(_decide, table.view(seat), language, seed)
            self.worker.run(think, partial(decisions.__setitem__, seat))
        if decision := next(filter(None, decisions.values()), None):
            self._waited += seconds
            pause = _READING_SECONDS if decision.unknown_cue else _POINTING_SECONDS
            return decision.move if self._waited > _THINKING_SECONDS + pause else None
        return None
