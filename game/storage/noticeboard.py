"""Where notices wait, from any thread, until the screen shows them."""

import threading
from collections.abc import Callable
from pathlib import Path

from game.words.i18n.notices import Notice, os_cause


class Noticeboard:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._waiting: list[Notice] = []
        self._disk_has_failed = False

    def post(self, notice: Notice) -> None:
        with self._guard:
            self._waiting.append(notice)

    def disk_failed(self, place: Path, error: OSError) -> None:
        """Only the first failure is announced: a full disk fails on every move."""
        with self._guard:
            if not self._disk_has_failed:
                self._waiting.append(Notice("cannot_save", file=place, cause=os_cause(error)))
            self._disk_has_failed = True

    def attempt(self, place: Path, job: Callable[[], object]) -> None:
        """Do disk work, and announce its failure."""
        try:
            job()
        except Exception as error:  # a fault in saving must not end the game
            self.disk_failed(place, error if isinstance(error, OSError) else OSError(repr(error)))

    def take(self) -> list[Notice]:
        with self._guard:
            taken, self._waiting = self._waiting, []
        return taken
