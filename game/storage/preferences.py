"""What is remembered for next time: the settings, and the players with their pawns."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from game.engine.seats import Seat
from game.formats.settings import changed, checked
from game.storage.notice_queue import NoticeQueue
from game.storage.players_file import PlayersFile
from game.storage.settings_file import LoadedSettings, SettingsFile
from game.storage.writer import Write, Writer


def _write_of(file: Path, do: Callable[[], object]) -> Write:
    return Write(file, do, lambda: not file.exists())


class Preferences:
    """Use from the main thread."""

    def __init__(self, loaded: LoadedSettings, notices: NoticeQueue) -> None:
        self.settings = loaded.settings
        self.writer = Writer(notices)
        self._chosen = loaded.chosen
        for complaint in loaded.complaints:
            notices.post(complaint)
        self._settings_file = SettingsFile(loaded.places.config_file, loaded.own_text)
        self._players_file = PlayersFile(loaded.places.data, notices)
        self._lineup: tuple[Seat, ...] | None = None
        if loaded.own_text:
            self.writer.watch("settings", self._settings_write())

    def chosen(self, key: str) -> bool:
        """Whether the setting is somebody's choice rather than the default."""
        return key in self._chosen

    def change(self, key: str, value: object) -> None:
        """Use a setting at once, and remember it. Raises a Notice if the value is not allowed."""
        value = checked(key, value)
        self.settings = changed(self.settings, {key: value})
        self._chosen.add(key)
        self._settings_file.change(key, value)
        self.writer.write("settings", self._settings_write())

    def lineup(self) -> tuple[Seat, ...]:
        """The remembered players, at most ten, and none on a first start."""
        if self._lineup is None:
            self._lineup = self._players_file.read()
            if self._lineup:
                self.writer.watch("players", self._lineup_write(self._lineup))
        return self._lineup

    def remember_lineup(self, seats: Iterable[Seat]) -> None:
        """Writes only when the line-up has changed, so it is cheap to call often."""
        lineup = tuple(seats)
        if lineup != self.lineup():
            self._lineup = lineup
            self.writer.write("players", self._lineup_write(lineup))

    def flush(self) -> None:
        self.writer.flush()

    def _settings_write(self) -> Write:
        return _write_of(self._settings_file.path, self._settings_file.write)

    def _lineup_write(self, lineup: tuple[Seat, ...]) -> Write:
        return _write_of(self._players_file.path, partial(self._players_file.write, lineup))
