"""Brings moves from the TV, the computers, the timer and the phones to the table, one by one."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.engine.errors import RuleError
from game.engine.moves import Move
from game.engine.table import Table
from game.formats.settings import Settings
from game.session.party import Party
from game.storage.saves import Saves
from game.tv.background import Background
from game.tv.computer_turns import ComputerTurns
from game.tv.countdown import Countdown


class Host:
    """No move is taken until the one before is on disk. Meanwhile the picture goes on."""

    def __init__(
        self,
        party: Party,
        saves: Saves,
        background: Background,
        *,
        on_refusal: Callable[[RuleError], None],
        on_timeout: Callable[[int], None],
    ) -> None:
        self.computers = ComputerTurns(background)
        self.countdown = Countdown()
        self._party, self._saves = party, saves
        self._on_refusal, self._on_timeout = on_refusal, on_timeout
        self._waiting: deque[tuple[Table, Callable[[], None]]] = deque()
        party.listeners.append(lambda: self.computers.forget_old_turn(party.table))

    @property
    def has_waiting_moves(self) -> bool:
        return bool(self._waiting)

    @property
    def ready(self) -> bool:
        return not self._waiting and not self._saves.busy

    def play(self, move: Move) -> None:
        """A move of the turn on screen. It is dropped if the game moves on first."""
        if table := self._party.table:
            turn = table.view().turn_key
            self._when_ready(
                table, lambda: table.play(move) if table.view().turn_key == turn else None
            )

    def arrange(self, move: Move) -> None:
        """A change to who is playing, which holds whoever's turn it is."""
        if table := self._party.table:
            self._when_ready(table, partial(table.play, move))

    def undo(self) -> None:
        if table := self._party.table:
            self._when_ready(table, table.undo)

    def finish(self) -> None:
        """Make the moves that are still waiting for the disk, before the table is left."""
        self._take_waiting(patient=False)

    def update(self, settings: Settings, seconds: float, *, held: bool) -> None:
        self._take_waiting()
        table = self._party.table
        if table is None:
            self.countdown.stop()
            return
        running = not held and self.ready
        timeout = self.countdown.update(table.view(), settings.rules.timer, seconds * running)
        if not running:
            return
        if timeout:
            self.play(timeout)
            self._on_timeout(timeout.seat)
        elif move := self.computers.update(table, settings.language, seconds):
            self.play(move)

    def _when_ready(self, table: Table, change: Callable[[], None]) -> None:
        self._waiting.append((table, change))
        self._take_waiting()

    def _take_waiting(self, *, patient: bool = True) -> None:
        while self._waiting and not (patient and self._saves.busy):
            table, change = self._waiting.popleft()
            try:
                if table is self._party.table:
                    change()
            except RuleError as error:
                self._on_refusal(error)
