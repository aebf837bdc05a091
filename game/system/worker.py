"""Work that would hold up a frame: writing files, loading word lists, thinking."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NoReturn, TypeVar

Result = TypeVar("Result")


def _raise(error: Exception) -> NoReturn:
    raise error


class Worker:
    """Runs jobs in order, on a thread that lives only while there is work."""

    def __init__(self) -> None:
        self._busy = False
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, tuple[Callable[[], Any], Callable[[Any], object] | None]] = {}
        self._finished: deque[Callable[[], object]] = deque()

    @property
    def has_results(self) -> bool:
        return bool(self._finished)

    @property
    def is_idle(self) -> bool:
        """Every job is done and delivered."""
        return not (self._jobs or self._busy or self._finished)

    def run(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object] | None = None,
        *,
        topic: Hashable = None,
    ) -> None:
        """A job replaces one of the same `topic` that has not started."""
        with self._changed:
            self._jobs[topic or object()] = job, then
            if not self._busy:
                threading.Thread(target=self._work, name="worker", daemon=True).start()
                self._busy = True

    def deliver(self) -> bool:
        """Call each finished job's `then` on this thread, or raise its error. True if any was."""
        had_results = self.has_results
        while self._finished:
            self._finished.popleft()()
        return had_results

    def flush(self, timeout: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, timeout)

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._jobs:
                    self._busy = False
                    self._changed.notify_all()
                    return
                job, then = self._jobs.pop(next(iter(self._jobs)))
            try:
                result = job()
                if then:
                    self._finished.append(partial(then, result))
            except Exception as error:
                self._finished.append(partial(_raise, error))
