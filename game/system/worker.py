"""Work that would hold up a frame: writing files, loading word lists, thinking."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import NoReturn, TypeVar
from weakref import WeakValueDictionary

Result = TypeVar("Result")


def _raise(error: Exception) -> NoReturn:
    raise error


class Worker:
    """Runs jobs in order on one thread, and keeps their results until `deliver` is called."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "worker")
        self._guard = threading.Lock()
        self._last_job: Future[None] | None = None
        self._by_topic: WeakValueDictionary[Hashable, Future[None]] = WeakValueDictionary()
        self._results: deque[Callable[[], object]] = deque()

    @property
    def has_results(self) -> bool:
        return bool(self._results)

    def run(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object] | None = None,
        *,
        topic: Hashable = None,
    ) -> None:
        """A job replaces one of the same `topic` that has not started."""
        with self._guard:
            replaced = self._by_topic.get(topic)
            self._last_job = self._executor.submit(self._do, job, then)
            if topic is not None:
                self._by_topic[topic] = self._last_job
            if replaced:
                replaced.cancel()

    def deliver(self) -> bool:
        """Call each finished job's `then` on this thread, or raise its error. True if any was."""
        had_results = self.has_results
        while self._results:
            self._results.popleft()()
        return had_results

    def flush(self, timeout: float | None = None) -> None:
        """Wait for every job, and for those that the jobs add."""
        waited_for = None
        while (last := self._last_job) and last is not waited_for:
            if wait([last], timeout).not_done:
                return
            waited_for = last

    def let_thread_go(self) -> None:
        """The thread ends once its jobs are done. A later job gets a new one."""
        with self._guard:
            self._executor.shutdown(wait=False)
            self._executor = ThreadPoolExecutor(1, "worker")

    def _do(self, job: Callable[[], Result], then: Callable[[Result], object] | None) -> None:
        try:
            result = job()
            if then:
                self._results.append(partial(then, result))
        except Exception as error:
            self._results.append(partial(_raise, error))
