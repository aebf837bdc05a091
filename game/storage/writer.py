"""Disk work on a background thread, so that a slow disk never stalls the picture."""

import threading
from collections.abc import Callable, Hashable
from pathlib import Path

from game.storage.noticeboard import Noticeboard

Job = Callable[[], object]


class Writer:
    """Runs jobs in order. Its thread lives only while there is work."""

    def __init__(self, notices: Noticeboard) -> None:
        self._notices = notices
        self._changed = threading.Condition()
        self._jobs: dict[Hashable, tuple[Path, Job]] = {}
        self._busy = False

    @property
    def busy(self) -> bool:
        return self._busy

    def submit(self, place: Path, job: Job, topic: str = "") -> None:
        """Queue `job`, instead of any for the same place and topic that has not started."""
        with self._changed:
            self._jobs[place, topic] = place, job
            if not self._busy:
                threading.Thread(target=self._work, name="writer", daemon=True).start()
                self._busy = True

    def flush(self, timeout: float | None = None) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, timeout)

    def _next_job(self) -> tuple[Path, Job] | None:
        with self._changed:
            if self._jobs:
                return self._jobs.pop(next(iter(self._jobs)))
            self._busy = False
            self._changed.notify_all()
            return None

    def _work(self) -> None:
        while work := self._next_job():
            place, job = work
            try:
                job()
            except OSError as error:
                self._notices.disk_failed(place, error)
            except Exception as error:  # the game waits for this thread, so it must live on
                self._notices.disk_failed(place, OSError(repr(error)))
