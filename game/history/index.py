"""The summaries of the past games, cached in SQLite so that each record is read only once.

The records are the truth. Whatever goes wrong with the cache costs only reading them again.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from math import inf
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter

from game import __version__
from game.formats.records import read_record
from game.history.summary import GameSummary, PastRound, distinct_games, summarise
from game.storage import disk
from game.storage.reading import read_text
from game.storage.save_file import PUZZLE_ENDING
from game.system.paths import newest_first
from game.words.i18n.notices import Notice, os_cause

# Another version may read a record differently, so it trusts only its own rows.
_READER = f"hues {__version__}, summary 8"
_SUMMARY = TypeAdapter(GameSummary, config=ConfigDict(defer_build=True))
_ROUNDS = TypeAdapter(tuple[PastRound, ...], config=ConfigDict(defer_build=True))
# In seconds since 1970. A computer with no clock starts in 1970, and some systems cannot print a
# date beyond the end of this range.
_BELIEVABLE_TIMES = range(365 * 86400, 2**34)
_ROWS_A_CALL = 50
_PASSING_ERRORS = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_FULL", "SQLITE_CANTOPEN")


class _FileState(NamedTuple):
    """Differs whenever the file does."""

    size: int = 0
    modified_ns: int = 0
    changed_ns: int = 0


class _Entry(NamedTuple):
    state: _FileState
    game: GameSummary


class Index:
    """Use from one thread at a time."""

    def __init__(self, folder: Path, *, with_rounds: bool = True) -> None:
        """The rounds are most of the work of loading, so whoever needs none can go without."""
        self._with_rounds = with_rounds
        self.games_folder, self._file = folder / "games", folder / "history.index"
        self._saves_folder = folder / "saves"
        self._saved_puzzles: dict[str, Path] = {}
        self.skipped: list[Notice] = []
        self._entries: dict[str, _Entry] = {}

    def update(self, stopped: Callable[[], bool] = lambda: False) -> list[GameSummary]:
        """Returns each game once, oldest first. If `stopped`, the work so far is kept."""
        self.skipped = []
        files = self._list_files()
        known = self._entries or self._load(files)
        self._entries = {}
        for name, state in files.items():
            if name in known and known[name].state == state:
                self._entries[name] = known[name]
            elif not stopped():
                path = self.path_of(name)
                try:
                    self._entries[name] = _Entry(state, _summary(path))
                except Notice as cause:
                    if name not in self._saved_puzzles:  # storage tells of a damaged save
                        self.skipped.append(Notice("record_skipped", file=path, cause=cause))
        self._store(known)
        return distinct_games(entry.game for entry in sorted(self._entries.values(), key=_age))

    def path_of(self, name: str) -> Path:
        return self._saved_puzzles.get(name, self.games_folder / name)

    def _list_files(self) -> dict[str, _FileState]:
        """The records, and the puzzles in saves/, since an unfinished first try counts too."""
        saved = newest_first(self._saves_folder, f"[!.]*{PUZZLE_ENDING}.json")
        kept = self._names_in_games_folder()
        self._saved_puzzles = {path.name: path for path in saved if path.name not in kept}
        return {name: _state_of(self.path_of(name)) for name in (*kept, *self._saved_puzzles)}

    def _names_in_games_folder(self) -> list[str]:
        try:
            names = sorted(path.name for path in self.games_folder.iterdir())
        except FileNotFoundError:
            return []
        except OSError as error:
            cause = os_cause(error)
            self.skipped.append(Notice("record_skipped", file=self.games_folder, cause=cause))
            return []
        return [one for one in names if one.lower().endswith(".json") and not one.startswith(".")]

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._file)) as database, database:
            database.text_factory = bytes
            database.execute("PRAGMA secure_delete = ON")  # a deleted record leaves no names
            database.execute(
                "CREATE TABLE IF NOT EXISTS games (file PRIMARY KEY, summary, rounds, checksum)"
            )
            yield database

    def _load(self, files: dict[str, _FileState]) -> dict[str, _Entry]:
        """The rows that still describe their files. The others are deleted."""
        entries: dict[str, _Entry] = {}
        if not self._file.is_file():
            return entries
        names = {os.fsencode(name): name for name in files}
        with self._discarding_damage(), self._transaction() as database:
            columns = "rowid, file, CAST(summary AS BLOB), CAST(rounds AS BLOB), checksum"
            rows = database.execute(f"SELECT {columns} FROM games").fetchall()
            for row, file, summary, rounds, checksum in rows:
                name = names.get(file)
                if name and checksum == _checksum(name, files[name], summary, rounds):
                    game = _SUMMARY.validate_python(json.loads(summary))
                    if self._with_rounds:
                        game = game._replace(rounds=_ROUNDS.validate_python(json.loads(rounds)))
                    entries[name] = _Entry(files[name], game)
                else:
                    database.execute("DELETE FROM games WHERE rowid = ?", [row])
        return entries if self._file.exists() else {}

    def _store(self, stored: dict[str, _Entry]) -> None:
        gone = [[os.fsencode(name)] for name in stored if name not in self._entries]
        fresh = [one for name, one in self._entries.items() if one is not stored.get(name)]
        if gone or fresh:
            with self._discarding_damage(), self._transaction() as database:
                database.executemany("DELETE FROM games WHERE file = ?", gone)
                # Thousands of rows in one call keep the main thread from the interpreter's lock.
                for start in range(0, len(fresh), _ROWS_A_CALL):
                    rows = list(map(_row, fresh[start : start + _ROWS_A_CALL]))
                    database.executemany("REPLACE INTO games VALUES (?, ?, ?, ?)", rows)

    @contextmanager
    def _discarding_damage(self) -> Iterator[None]:
        """A database that is only busy, or on a full disk, stays."""
        try:
            yield
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not getattr(error, "sqlite_errorname", "").startswith(_PASSING_ERRORS):
                disk.remove(self._file)


def _state_of(path: Path) -> _FileState:
    try:
        facts = path.stat()
    except OSError:  # reading the file will say why
        return _FileState()
    return _FileState(facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)


def _checksum(name: str, state: _FileState, *columns: bytes | None) -> int:
    """Shows a row that is damaged, made by another version, or older than its file."""
    return zlib.crc32(
        b"".join(filter(None, (json.dumps([_READER, name, state]).encode(), *columns)))
    )


def _row(entry: _Entry) -> tuple[bytes, bytes, bytes, int]:
    game = entry.game
    summary = json.dumps(_SUMMARY.dump_python(game._replace(rounds=()))).encode()
    rounds = json.dumps(game.rounds).encode()
    return (
        os.fsencode(game.file),
        summary,
        rounds,
        _checksum(game.file, entry.state, summary, rounds),
    )


def _summary(path: Path) -> GameSummary:
    table = read_record(read_text(path))
    return summarise(table.view(), table.setup, path.name, _started(path, table.setup.started))


def _believable(seconds: float) -> float | None:
    return seconds if int(seconds) in _BELIEVABLE_TIMES else None


def _started(path: Path, stated: str) -> float | None:
    """A record without a date has it in its name if the game saved it."""
    for text in (stated, f"{path.name[:10]}T{path.name[11:17]}"):
        try:
            return _believable(datetime.fromisoformat(text).timestamp())
        except (OverflowError, OSError):
            return None
        except ValueError:
            continue
    return _believable(_state_of(path).modified_ns / 1e9)


def _age(entry: _Entry) -> tuple[float, int, str]:
    """A game of unknown date goes by its file's time, or else after all the others."""
    seconds = entry.game.started or _believable(entry.state.modified_ns / 1e9) or inf
    return seconds, entry.state.modified_ns, entry.game.file
