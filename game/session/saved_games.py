"""Where each kind of game is saved, and which can be continued."""

from collections.abc import Sequence
from datetime import date

from game.engine.seats import Seat, people_of
from game.engine.table import Table
from game.engine.views import View
from game.history.summary import game_keys
from game.people.register import Register
from game.people.showing import Naming
from game.storage.user_files import UserFiles


class SavedGames:
    """The register learns of the people in every game that passes through here."""

    def __init__(self, files: UserFiles, register: Register) -> None:
        self._files, self._register = files, register

    def to_continue(self) -> Table | None:
        """An unfinished game comes before an unfinished puzzle."""
        unfinished = self._files.saves.unfinished(), self._files.puzzles.unfinished()
        tables = [table for table in unfinished if table]
        for table in tables:
            self._learn_people_of(table.view())
        return next(iter(tables), None)

    def puzzle(self, day: date, guessers: Sequence[Seat]) -> Table | None:
        """That day's puzzle, if these people have left it unfinished."""

        def who(seats: Sequence[Seat]) -> list[str]:
            people = map(self._register.today, people_of(seats))
            return sorted(one.id if one.name else "" for one in people)

        table = self._files.puzzles.unfinished()
        if table is None or table.setup.daily != day.isoformat():
            return None
        return table if who(self.shown(table.view()).playing) == who(guessers) else None

    def puzzle_in_the_way(self, day: date, guessers: Sequence[Seat]) -> date | None:
        """The day of a puzzle with a scored round that starting this one would cut short."""
        table = self._files.puzzles.unfinished()
        if table is None or not table.view().history or self.puzzle(day, guessers):
            return None
        return date.fromisoformat(table.setup.daily)

    def keep_saving(self, table: Table, *, replacing: bool) -> None:
        """A puzzle never replaces a game, and the practice round is not saved."""
        if table.setup.daily and table is not self._files.saves.unfinished():
            self._files.puzzles.follow(table)
        elif not table.setup.practice:
            self._files.saves.follow(table, replacing=replacing)
        self._learn_people_of(table.view())

    def put_away_offered_puzzle(self) -> None:
        """If a puzzle is what `to_continue` offers."""
        if not self._files.saves.unfinished():
            self._files.puzzles.put_away()

    def naming(self, view: View) -> Naming:
        language = self._files.preferences.settings.language
        return Naming(self._register, language, view.seats, self.keys_of_marks(view))

    def shown(self, view: View) -> View:
        """The view with the names that screens show."""
        return self.naming(view).view(view)

    def keys_of_marks(self, view: View) -> tuple[str, ...]:
        """The keys under which an earlier version marked somebody as forgotten in this game."""
        return game_keys(view) if self._register.forgotten else ()

    def _learn_people_of(self, view: View) -> None:
        keys = self.keys_of_marks(view)
        for person in view.people:
            if person.name and not self._register.is_forgotten(person.id, keys, person.name):
                self._register.learn(person)
