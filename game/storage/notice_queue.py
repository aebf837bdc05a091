"""Where notices wait, from any thread, until the screen shows them."""

import threading
from collections.abc import Hashable

from game.words.i18n.notices import Notice


class NoticeQueue:
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._waiting: list[Notice] = []
        self._failing: dict[Hashable, str] = {}

    def post(self, notice: Notice) -> None:
        with self._guard:
            self._waiting.append(notice)

    def write_failed(self, topic: Hashable, file: object, cause: Notice) -> None:
        """Each outage is announced once, however many writes it fails and however often."""
        with self._guard:
            if topic not in self._failing and cause.code not in self._failing.values():
                self._waiting.append(Notice("cannot_save", file=file, cause=cause))
            self._failing[topic] = cause.code

    def write_succeeded(self, topic: Hashable) -> None:
        with self._guard:
            self._failing.pop(topic, None)

    def take(self) -> list[Notice]:
        with self._guard:
            taken, self._waiting = self._waiting, []
        return taken
