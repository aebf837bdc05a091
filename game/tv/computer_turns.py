"""Lets the computer players think off the main thread, and paces their moves."""

from __future__ import annotations

import random
from functools import partial
from typing import TYPE_CHECKING

from game.engine.moves import Do, Move
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES
from game.engine.table import Table
from game.engine.views import View
from game.tv.background import Background

if TYPE_CHECKING:
    from game.bots.deciding import Decision

_THINKING_SECONDS, _POINTING_SECONDS = 0.7, 0.6
_READING_SECONDS = 2.2  # for the table to read that a cue was not understood


def _warm_up(language: str) -> None:
    from game.bots.deciding import warm_up

    warm_up(language)


def _decide(view: View, language: str, seed: str) -> Decision:
    from game.bots.deciding import decide

    return decide(view, language, random.Random(seed))


class ComputerTurns:
    def __init__(self, background: Background) -> None:
        self.decision: Decision | None = None
        self._background = background
        self._turn: tuple[Table, int] | None = None
        self._waited = 0.0
        self._warm: set[str] = set()
        self._not_spelt: tuple[Table, int, int] | None = None

    @property
    def pointing_at(self) -> Square | None:
        """Where the computer's pawn is about to go. Never a pick, which is secret."""
        if self.decision and self.decision.move.do is Do.GUESS:
            return self.decision.move.square if self._waited > _THINKING_SECONDS else None
        return None

    def needs_spelling(self, table: Table) -> bool:
        view = table.view()
        return (
            view.phase in GUESS_PHASES
            and view.computers_turn
            and None in view.cues
            and self._not_spelt != _cues_so_far(table)
        )

    def go_without_spelling(self, table: Table) -> None:
        self._not_spelt = _cues_so_far(table)

    def forget_old_turn(self, table: Table | None) -> None:
        if table is None or self._turn != (table, table.revision):
            self._turn, self.decision, self._waited = None, None, 0

    def update(self, table: Table, language: str, seconds: float) -> Move | None:
        """The computer's move, once it is time to make it."""
        view = table.view()
        if view.has_computer and language not in self._warm:
            self._warm.add(language)
            self._background.run(partial(_warm_up, language), lambda _: None)
        if not view.computers_turn or self.needs_spelling(table):
            return None
        if self._turn is None:
            self._turn = (table, table.revision)
            seed = f"{table.setup.seed}/{view.turn}/{len(table.moves)}"
            think = partial(_decide, table.view(view.turn), language, seed)
            self._background.run(think, partial(self._decided, self._turn))
        if self.decision is None:
            return None
        self._waited += seconds
        pause = _READING_SECONDS if self.decision.unknown_cue else _POINTING_SECONDS
        return self.decision.move if self._waited > _THINKING_SECONDS + pause else None

    def _decided(self, turn: tuple[Table, int], decision: Decision) -> None:
        if turn == self._turn:
            self.decision = decision


def _cues_so_far(table: Table) -> tuple[Table, int, int]:
    return table, table.view().cards_drawn, len(table.view().cues)
