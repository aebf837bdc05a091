"""The running game's way to its history. Questions are answered from memory, at once."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.engine.views import View
from game.history.corrections import (
    Corrections,
    change_corrections,
    forgotten_mark,
    load_corrections,
)
from game.history.household import Household, Person
from game.history.index import Index
from game.history.news import News, news_of, record_to_beat
from game.history.summary import summarise
from game.people.register import Register
from game.system.worker import Worker
from game.words.i18n.notices import Notice

Result = TypeVar("Result")
Done = Callable[[Notice | None], object]  # called once a change shows, or with why it failed
_PATIENCE_AT_CLOSE_SECONDS = 10.0


class History:
    """Use from the main thread. It knows nobody until the first `refresh` is delivered."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.register = Register()
        self.household: Household | None = None
        self.complaints: Sequence[Notice] = ()  # about files that were skipped
        self.listeners: list[Callable[[], None]] = []
        self._worker, self._index = Worker(), Index(folder)
        self._closing = False
        self._last_read: tuple[object, Household] | None = None  # the thread's own

    def regulars(self, seated: Iterable[Seat] = ()) -> list[Seat]:
        people = self.household.regulars(seated) if self.household else ()
        return [person.player for person in people]

    def regular(self, person: str | None) -> Seat | None:
        """By any id that they have played under."""
        found = self.household and self.household.person(person)
        return found.player if found else None

    def regular_named(self, name: str) -> Seat | None:
        found = self.household and self.household.named(name)
        return found.player if found else None

    def record_to_beat(self, players: Sequence[Seat], rules: Rules) -> News | None:
        if not self.household:
            return None
        return record_to_beat(self.household, players, rules)

    def news(self, view: View) -> list[News]:
        if not self.household:
            return []
        return news_of(self.household, view)

    def rename(self, person: Person, name: str, done: Done) -> None:
        self._correct(lambda corrections: corrections.named(person.ids, name), done)

    def merge(self, person: Person, into: Person, done: Done) -> None:
        self._correct(lambda corrections: corrections.named(into.ids + person.ids, into.name), done)

    def forget(self, person: Person, unfinished: View | None, done: Done) -> None:
        """Also in the `unfinished` game, which would bring them back when it is abandoned."""

        def forgetting(corrections: Corrections) -> Corrections:
            parts = [(game.summary.key, part.id) for game, part in person.appearances]
            if unfinished:
                game = summarise(unfinished)
                parts += [
                    (game.key, part.id)
                    for part in game.participants
                    if part.id in person.ids or part.name.casefold() == person.name.casefold()
                ]
            return corrections.forgetting(person.ids, (forgotten_mark(*part) for part in parts))

        self._correct(forgetting, done)

    def refresh(self) -> None:
        """Catch up with games/ and people.json."""
        self._worker.run(self._read, self._publish, topic="refresh")

    def work_out(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Do long work on the history between frames. `then` is called on the main thread."""
        self._worker.run(job, then)

    def deliver(self) -> bool:
        """True if anything has changed."""
        return self._worker.deliver()

    def wait_until_read(self) -> None:
        """For a question that must not be answered from an empty history."""
        if self.household is None:
            self.refresh()
            self.flush()

    def flush(self) -> None:
        """Wait for the work that has been asked for, and deliver it."""
        self._worker.flush()
        self.deliver()

    def close(self) -> None:
        self._closing = True
        self._worker.flush(_PATIENCE_AT_CLOSE_SECONDS)

    def _read(self) -> tuple[Household, list[Notice]]:
        games = self._index.update(lambda: self._closing)
        corrections, complaints = load_corrections(self.folder)
        if self._last_read is None or self._last_read[0] != (games, corrections):
            self._last_read = (games, corrections), Household(games, corrections)
        return self._last_read[1], complaints + self._index.skipped

    def _publish(self, read: tuple[Household, list[Notice]]) -> None:
        self.household, self.complaints = read
        for listener in self.listeners:
            listener()

    def _correct(self, change: Callable[[Corrections], Corrections], done: Done) -> None:
        def write() -> None:
            failure = change_corrections(self.folder, change)
            self._worker.run(self._read, self._publish)
            self._worker.run(lambda: failure, done)

        self._worker.run(write)
