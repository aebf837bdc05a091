"""Work that would hold up a frame runs here, one job at a time."""

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import NoReturn, TypeVar

Result = TypeVar("Result")


def _raise(error: Exception) -> NoReturn:
    raise error


class Background:
    def __init__(self) -> None:
        self.pending = 0
        self._jobs: SimpleQueue[Callable[[], Callable[[], object]] | None] = SimpleQueue()
        self._finished: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def run(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """`then` is called on the main thread, where an error in `job` is raised too."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._work, name="background", daemon=True)
            self._thread.start()
        self.pending += 1
        self._jobs.put(lambda: partial(then, job()))

    def deliver(self) -> bool:
        if self._finished.empty():
            return False
        self.pending -= 1
        self._finished.get()()
        return True

    def close(self) -> None:
        if self._thread is not None:
            self._jobs.put(None)
            self._thread.join(timeout=10)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                self._finished.put(job())
            except Exception as error:
                self._finished.put(partial(_raise, error))
