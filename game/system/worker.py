"""Work that would hold up a frame: writing files, loading word lists, thinking."""

import threading
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, NoReturn, TypeVar

Result = TypeVar("Result")


_free_to_work = threading.Event()
_free_to_work.set()
_held_back: deque[Callable[[], object]] = deque()


@contextmanager
def others_give_way() -> Iterator[None]:
    """Around a frame. An idle worker starts when it is over, unless the frame waits for it.

    A busy thread would make a frame wait for the interpreter again after each of its blits.
    """
    _free_to_work.clear()
    try:
        yield
    finally:
        _free_to_work.set()
        while _held_back:
            _held_back.popleft()()


def after_the_frame(wake_a_thread: Callable[[], object]) -> None:
    """At once, if no frame is being made by this thread."""
    if _free_to_work.is_set() or threading.current_thread() is not threading.main_thread():
        wake_a_thread()
    else:
        _held_back.append(wake_a_thread)


def give_way() -> None:
    """For a long job to call often. No frame may wait for such a job."""
    if not _free_to_work.is_set():
        _free_to_work.wait()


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
        after_the_frame(self._start)

    def _start(self) -> None:
        with self._changed:
            if self._jobs and not self._busy:
                threading.Thread(target=self._work, name="worker", daemon=True).start()
                self._busy = True

    def deliver(self) -> bool:
        """Call each finished job's `then` on this thread, or raise its error. True if any was."""
        had_results = self.has_results
        while self._finished:
            self._finished.popleft()()
        return had_results

    def flush(self, timeout: float | None = None) -> None:
        self._start()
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
