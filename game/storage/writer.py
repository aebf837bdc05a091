"""Brings files up to date in the background, and knows at all times which are not."""

import threading
import time
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.storage.notice_queue import NoticeQueue
from game.system.worker import Worker
from game.words.i18n.notices import Notice, os_cause

CHECK_SECONDS = 2.0
_PATIENCE_SECONDS = 10.0  # for a disk that neither writes nor fails, such as a lost share


class Write(NamedTuple):
    place: Path  # for messages
    do: Callable[[], object]  # safe to repeat; raises OSError or a Notice
    is_gone: Callable[[], bool] | None = None  # if given, it is done again whenever this is true
    afterwards: Callable[[], object] | None = None  # a last part, for which no move waits


def _cause(error: Exception) -> Notice:
    if isinstance(error, Notice):
        return error
    if isinstance(error, TimeoutError) and error.errno is None:
        return Notice("locked")
    return os_cause(error if isinstance(error, OSError) else OSError(repr(error)))


class Writer:
    """Only the latest write of each topic counts. It is tried until it succeeds."""

    def __init__(self, notices: NoticeQueue) -> None:
        self.on_tried: Callable[[], object] = lambda: None  # called on the writing thread
        self._notices = notices
        self._worker = Worker()
        self._guard = threading.Lock()
        self._latest: dict[Hashable, Write] = {}
        self._untried: set[Hashable] = set()
        self._failed: dict[Hashable, Notice] = {}
        self._under_way: tuple[Hashable, float] | None = None  # a topic, and since when
        self._since_check = 0.0

    @property
    def busy(self) -> bool:
        """True until every write has been tried once. Later tries hold nothing up."""
        return bool(self._untried) and not self.is_stuck

    @property
    def is_stuck(self) -> bool:
        under_way = self._under_way
        return under_way is not None and time.monotonic() - under_way[1] > _PATIENCE_SECONDS

    @property
    def failing(self) -> bool:
        return bool(self._failed)

    def write(self, topic: Hashable, write: Write) -> None:
        with self._guard:
            self._latest[topic] = write
            self._untried.add(topic)
        self._worker.run(partial(self._attempt, topic), topic=topic)

    def watch(self, topic: Hashable, write: Write) -> None:
        """Watches a file that is up to date, and does `write` if the file disappears."""
        with self._guard:
            self._latest.setdefault(topic, write)

    def update(self, seconds: float) -> None:
        self._since_check += seconds
        if self._since_check >= CHECK_SECONDS:
            self.check()

    def check(self) -> None:
        """Try again what has failed, and write again what is gone."""
        self._since_check = 0.0
        with self._guard:
            topics = list(self._latest)
            if self._under_way and self.is_stuck:
                self._fail(self._under_way[0], Notice("no_answer"))
        for topic in topics:
            self._worker.run(partial(self._attempt, topic), topic=topic)

    def flush(self) -> None:
        self._worker.flush()

    def try_now(self) -> list[Notice]:
        """Tries once more, and waits. Returns what is still not on disk, and why."""
        self.check()
        self._worker.flush(_PATIENCE_SECONDS)
        with self._guard:
            causes = dict.fromkeys(self._untried, Notice("no_answer")) | self._failed
            return [
                Notice("not_saved", file=self._latest[topic].place, cause=cause)
                for topic, cause in causes.items()
            ]

    def _fail(self, topic: Hashable, cause: Notice) -> None:
        self._failed[topic] = cause
        self._notices.write_failed(topic, self._latest[topic].place, cause)

    def _count_as_tried(self, topic: Hashable, write: Write) -> None:
        with self._guard:
            if self._latest[topic] is write:
                self._untried.discard(topic)
        self.on_tried()

    def _attempt(self, topic: Hashable) -> None:
        with self._guard:
            write = self._latest.get(topic)
            due = topic in self._untried or topic in self._failed
            if write is None:
                return
            self._under_way = topic, time.monotonic()
        cause = None
        try:
            if due or (write.is_gone and write.is_gone()):
                write.do()
                if write.afterwards:
                    self._count_as_tried(topic, write)
                    write.afterwards()
        except Exception as error:  # a fault in saving must not end the game
            cause = _cause(error)
        with self._guard:
            self._under_way = None
            if cause:
                self._fail(topic, cause)
            if self._latest[topic] is not write:
                return  # a newer one is on its way
            if not cause:
                self._failed.pop(topic, None)
                self._notices.write_succeeded(topic)
                if not write.is_gone:
                    del self._latest[topic]
            self._untried.discard(topic)
        if due:
            self.on_tried()
