"""What is remembered for next time: the settings, and the players with their pawns."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.rules import MOST_PLAYERS
from game.engine.setup import Player
from game.formats.players import read_lineup, write_lineup
from game.formats.settings import VALIDATORS, changed
from game.storage import disk
from game.storage.lock import lock_beside
from game.storage.noticeboard import Noticeboard
from game.storage.reading import read_text
from game.storage.settings_file import LoadedSettings, write_setting
from game.system.paths import user_config_file, user_data_folder
from game.system.worker import Worker
from game.words.i18n.notices import Notice

_PATIENCE_AT_CLOSE_SECONDS = 10.0


class Preferences:
    """Use from the main thread."""

    def __init__(self, loaded: LoadedSettings, notices: Noticeboard) -> None:
        self.settings = loaded.settings
        self._chosen = loaded.chosen
        for complaint in loaded.complaints:
            notices.post(complaint)
        self._notices = notices
        self._worker = Worker()
        self._settings_file = user_config_file()
        self._said_it_is_broken = self._settings_file in loaded.broken
        self._players_file = user_data_folder() / "players.json"
        self._lineup: tuple[Player, ...] | None = None

    def chosen(self, key: str) -> bool:
        """Whether the setting is somebody's choice rather than the default."""
        return key in self._chosen

    def change(self, key: str, value: object) -> None:
        """Use a setting at once, and remember it. Raises a Notice if the value is not allowed."""
        value = VALIDATORS[key].read(key, value)
        self.settings = changed(self.settings, {key: value})
        self._chosen.add(key)
        self._write(self._settings_file, partial(self._write_setting, key, value), key)

    def lineup(self) -> tuple[Player, ...]:
        """The remembered players, at most ten, and none on a first start."""
        if self._lineup is None:
            try:
                players = read_lineup(read_text(self._players_file))[:MOST_PLAYERS]
            except Notice as cause:
                players = ()
                if cause.code not in ("missing", "not_a_folder"):
                    file = self._players_file
                    self._notices.post(Notice("players_ignored", file=file, cause=cause))
            self._lineup = tuple(
                replace(player, name=clean_text(player.name, NAME_LIMIT)) for player in players
            )
        return self._lineup

    def remember_lineup(self, players: Iterable[Player]) -> None:
        """Writes only when the line-up has changed, so it is cheap to call often."""
        lineup = tuple(players)
        if lineup != self.lineup():
            self._lineup = lineup
            self._write(self._players_file, partial(self._write_lineup, lineup))

    def flush(self) -> None:
        self._worker.flush()

    def close(self) -> None:
        self._worker.flush(_PATIENCE_AT_CLOSE_SECONDS)

    def _write(self, file: Path, job: Callable[[], object], topic: str = "") -> None:
        self._worker.run(partial(self._notices.attempt, file, job), topic=(file, topic))

    def _write_setting(self, key: str, value: object) -> None:
        try:
            write_setting(self._settings_file, key, value)
        except Notice as cause:
            if not self._said_it_is_broken:
                self._notices.post(Notice("not_remembered", file=self._settings_file, cause=cause))
            self._said_it_is_broken = True

    def _write_lineup(self, lineup: tuple[Player, ...]) -> None:
        file = self._players_file
        with lock_beside(file):
            try:
                read_lineup(read_text(file))
            except Notice as cause:
                if cause.code == "newer_format":
                    return
                if file.exists():
                    disk.move_into(file.parent / "damaged", file)
            disk.write_atomically(file, write_lineup(lineup))
