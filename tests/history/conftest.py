from itertools import count

import pytest

from game.cli import main
from game.engine.moves import End
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.table import Table
from game.history.live import History
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from tests.drivers.past_games import keep
from tests.drivers.seats import seat_for
from tests.engine.games import play_round


class Home:
    """Short games with a known outcome, and the history that they make."""

    def __init__(self, folder):
        self.folder, self._numbers = folder, count(1)
        self.history = History(folder)

    def table(self, *players, **rules):
        seats = tuple(seat_for(one) if isinstance(one, str) else one for one in players)
        return Table(Setup(seats, 0, Rules(True, **rules)))

    def play(self, *players, winner=1, rounds=1, **rules):
        """The winner alone hits the target, once, and every game has a key of its own."""
        table = self.table(*players, **rules)
        number = next(self._numbers)
        far = {seat: f"{'ABCD'[seat]}{number}" for seat in range(len(players)) if seat != winner}
        play_round(table, {**far, winner: "H15"})
        for _ in range(rounds - 1):
            play_round(table)
        if table.view().phase is not Phase.OVER:
            table.play(End(0))
        return table

    def keep(self, table):
        day = f"2026-01-01T00:{next(self._numbers):02}:00"
        table.setup = table.setup._replace(started=day)
        keep(self.folder, table, day.replace(":", ""))
        return table

    def add(self, *players, **options):
        return self.keep(self.play(*players, **options))

    def read(self):
        self.history.refresh()
        self.history.flush()
        return self.history.household

    def named(self, name):
        return self.read().person(self.history.register.called(name).id)

    def figures(self):
        return sorted((one.name, len(one.finished), one.wins) for one in self.read().people)

    def restart_without_the_index(self):
        (self.folder / "history.index").unlink()
        self.history = History(self.folder)


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


@pytest.fixture
def printed(home, monkeypatch, capsys):
    """What `hues history` prints. Its warnings are left in `printed.warnings`."""

    def lines():
        monkeypatch.setenv("HUES_HOME", str(home.folder))
        assert main(["history", "--lang", "en"]) == 0
        out, lines.warnings = capsys.readouterr()
        return out.splitlines()

    return lines


class Evening(Session):
    """A session with no window, whose background work is done on demand."""

    def settle(self):
        for _ in range(2):
            self.files.saves.flush()
            self.history.flush()
            self.files.preferences.flush()
            self.update(0)

    def close(self):
        self.settle()
        self.history.close()
        return self.files.close()

    def regular(self, name):
        return self.history.household.person(self.register.called(name).id)

    def figures(self):
        self.settle()
        return sorted(
            (one.name, len(one.finished), one.wins) for one in self.history.household.people
        )


@pytest.fixture
def open_evening(home, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(home.folder))
    monkeypatch.setattr("os.fsync", lambda _: None)
    opened = []

    def start(*names, **settings):
        files = UserFiles(load_settings(None, {"language": "en", **settings}))
        opened.append(evening := Evening(files, History(home.folder), list(map(seat_for, names))))
        evening.history.wait_until_read()
        return evening

    yield start
    for evening in opened:
        evening.close()
