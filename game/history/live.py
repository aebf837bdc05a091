"""The way to the history and the register. Questions are answered from memory, at once."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.engine.rules import Rules
from game.engine.seats import Person, Seat
from game.engine.views import View
from game.formats.records import read_record
from game.history.household import Household, PastGame, Regular
from game.history.identity import Part, introduce_people, parts_by_person
from game.history.index import Index
from game.history.news import News, news_of, record_to_beat
from game.history.summary import GameSummary, PastSeat, game_keys
from game.people.people_file import PeopleAsRead, PeopleFile
from game.people.register import Register
from game.people.showing import Naming, shown_view
from game.storage.reading import read_text
from game.storage.writer import Writer
from game.system.worker import Worker
from game.words.i18n.notices import Notice

Result = TypeVar("Result")
_PATIENCE_AT_CLOSE_SECONDS = 10.0


class _Past(NamedTuple):
    """What the history's thread has read."""

    games: list[GameSummary]
    parts: dict[Person, list[Part]]
    skipped: list[Notice]
    people: PeopleAsRead


class History:
    """Use from the main thread. It knows no games until the first `refresh` is delivered."""

    def __init__(self, folder: Path, *, with_rounds: bool = True) -> None:
        self.folder = folder
        self.register = Register()
        self.people_file = PeopleFile(folder, self.register)
        self.household: Household | None = None
        self.listeners: list[Callable[[], None]] = []
        self._worker, self._index = Worker(), Index(folder, with_rounds=with_rounds)
        self._writer: Writer | None = None
        self._games: list[GameSummary] | None = None
        self._skipped: list[Notice] = []
        self._household_made_of: object = None
        self._closing = False
        self.register.listeners.append(self._people_changed)

    @property
    def complaints(self) -> list[Notice]:
        """About files that were skipped."""
        return self.people_file.complaints + self._skipped

    def save_people_with(self, writer: Writer) -> None:
        """Until this is called, people.json is only read."""
        self._writer = writer

    def regulars(self, seated: Iterable[Seat] = ()) -> list[Person]:
        return [one.person for one in self.household.regulars(seated)] if self.household else []

    def regular(self, person_id: str | None) -> Person | None:
        """Finds a person with past games, by any id that they have played under."""
        found = self.household and self.household.person(person_id)
        return found.person if found else None

    def record_to_beat(self, seats: Sequence[Seat], rules: Rules) -> News | None:
        return record_to_beat(self.household, seats, rules) if self.household else None

    def news(self, view: View) -> list[News]:
        return news_of(self.household, view) if self.household else []

    def seats_of(self, game: PastGame, language: str) -> list[PastSeat]:
        """A past game's seats, with the names that screens show."""
        seats = game.summary.seats
        naming = Naming(self.register, language, [one.seat for one in seats], game.summary.keys)
        return [one._replace(seat=naming.seat(one.seat)) for one in seats]

    def retell(
        self, game: PastGame, language: str, then: Callable[[View | Notice], object]
    ) -> None:
        """Reads a game's record again, and hands it on as screens show it."""
        keys = game.summary.keys

        def read() -> View | Notice:
            path = self._index.path_of(game.summary.file)
            try:
                view = read_record(read_text(path)).view()
            except Notice as cause:
                return Notice("record_skipped", file=path, cause=cause)
            return view if game_keys(view) == keys else Notice("record_changed", file=path)

        def show(view: View | Notice) -> None:
            then(
                shown_view(self.register, language, view, keys) if isinstance(view, View) else view
            )

        self.work_out(read, show)

    def forget(self, regular: Regular) -> None:
        self.register.forget(regular.id, {part.person.name for _, part in regular.appearances})

    def refresh(self) -> None:
        """Catch up with the records and people.json."""
        self._worker.run(self._read, self._introduce, topic="refresh")

    def work_out(self, job: Callable[[], Result], then: Callable[[Result], object]) -> None:
        """Do long work on the history's thread. `then` is called on the main thread."""
        self._worker.run(job, then)

    def deliver(self) -> bool:
        """True if anything has changed."""
        return self._worker.deliver()

    def wait_until_read(self) -> Household:
        """Waits for the first reading, for a question that an empty history would get wrong."""
        if self.household is None:
            self.refresh()
            self.flush()
        assert self.household is not None
        return self.household

    def flush(self) -> None:
        """Wait for the work that has been asked for, and deliver it."""
        self._worker.flush()
        while self.deliver():
            self._worker.flush()

    def close(self) -> None:
        self._closing = True
        self._worker.flush(_PATIENCE_AT_CLOSE_SECONDS)

    def _read(self) -> _Past:
        games = self._index.update(lambda: self._closing)
        return _Past(games, parts_by_person(games), self._index.skipped, self.people_file.read())

    def _introduce(self, past: _Past) -> None:
        self.people_file.take(past.people)
        introduce_people(past.parts, self.register)
        self._skipped, made_of = past.skipped, self._made_of(past.games)
        if self.household and made_of == self._household_made_of:
            self._publish(past.games, made_of, self.household)
        else:  # with thousands of games, making it here would put a frame over its budget
            make = partial(Household, past.games, self.register.copy())
            self.work_out(make, partial(self._publish, past.games, made_of))

    def _publish(self, games: list[GameSummary], made_of: object, household: Household) -> None:
        self._games, self._household_made_of, self.household = games, made_of, household
        self.register.changed()
        for listener in self.listeners:
            listener()

    def _made_of(self, games: list[GameSummary] | None) -> object:
        return games, self.register.known, self.register.forgotten, self.register.marks_are_lost

    def _people_changed(self) -> None:
        register, made_of = self.register, self._made_of(self._games)
        if self._games is not None and made_of != self._household_made_of:
            self._household_made_of, self.household = made_of, Household(self._games, register)
        if self._writer and (write := self.people_file.next_write(self._has_played)):
            self._writer.write(self.people_file.path, write)

    def _has_played(self, person_id: str) -> bool:
        return self.regular(person_id) is not None
