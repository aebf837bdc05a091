"""The summaries of the records in games/, kept in a file so that each record is read only once.

Every line has a checksum, and the file is replaced whole. So damage costs only the lines that it
touches, and two running copies need no lock: whichever writes last leaves a true index.
"""

import json
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game import __version__
from game.history.summary import GameSummary, Participant, summarise
from game.storage import disk
from game.storage.reading import read_text
from game.words.i18n.notices import Notice, os_cause

# Another version may read a record differently, so it makes an index of its own.
_HEADING = f"hues {__version__} history index, format 4"
_LATEST_START = 2**34  # every system can still print this date


class _Entry(NamedTuple):
    stamp: str
    game: GameSummary


def _line(entry: _Entry) -> str:
    game = entry.game
    text = f"{json.dumps([entry.stamp, *game[:-2]])}\t{game.packed_seats}\t{game.packed_rounds}"
    return f"{zlib.crc32(text.encode()):08x}\t{text}\n"


def _entry(line: bytes) -> _Entry | None:
    checksum, _, text = line.rstrip().partition(b"\t")
    if checksum != b"%08x" % zlib.crc32(text) or not text:
        return None
    head, seats, rounds = text.decode().split("\t")
    stamp, *fields, participants = json.loads(head)
    people = tuple(map(Participant._make, participants))
    return _Entry(stamp, GameSummary._make((*fields, people, seats, rounds)))


def _started(path: Path, stated: str) -> float:
    """A record without a date has it in its name if the game saved it."""
    for moment in (stated, f"{path.name[:10]}T{path.name[11:17]}"):
        with suppress(ValueError, OverflowError, OSError):
            if 0 < (seconds := datetime.fromisoformat(moment).timestamp()) < _LATEST_START:
                return seconds
    with suppress(OSError):
        return min(max(0, path.stat().st_mtime), _LATEST_START)
    return 0


def _summary(path: Path) -> GameSummary:
    from game.formats.records import read_record  # not needed once everything is indexed

    table = read_record(read_text(path))
    started = _started(path, table.setup.started)
    return summarise(table.view(), path.name, started, table.setup.language)


class Index:
    """Use from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.games_folder, self._file = folder / "games", folder / "history.index"
        self.skipped: list[Notice] = []
        self._entries: dict[str, _Entry] = {}

    def update(self, stopped: Callable[[], bool] = lambda: False) -> list[GameSummary]:
        """Every readable game, oldest first. If `stopped`, the work so far is kept."""
        known = self._entries or {entry.game.file: entry for entry in self._read()}
        entries: dict[str, _Entry] = {}
        skipped: list[Notice] = []
        for name, stamp in sorted(self._stamps(skipped)):
            if name in known and known[name].stamp == stamp:
                entries[name] = known[name]
            elif not stopped():
                path = self.games_folder / name
                try:
                    entries[name] = _Entry(stamp, _summary(path))
                except Notice as cause:
                    skipped.append(Notice("record_skipped", file=path, cause=cause))
        self._entries, self.skipped = entries, skipped
        if entries != known:
            self._write()
        games = (entry.game for entry in entries.values())
        return sorted(games, key=lambda game: (game.started, game.file))

    def _stamps(self, skipped: list[Notice]) -> Iterator[tuple[str, str]]:
        try:
            files = list(os.scandir(self.games_folder))
        except FileNotFoundError:
            return
        except OSError as error:
            skipped.append(Notice("record_skipped", file=self.games_folder, cause=os_cause(error)))
            return
        for file in files:
            if file.name.lower().endswith(".json") and not file.name.startswith("."):
                try:
                    facts = file.stat()
                    yield file.name, f"{facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns}"
                except OSError:  # reading it will say why
                    yield file.name, ""

    def _read(self) -> Iterator[_Entry]:
        with suppress(OSError):
            if self._file.is_file():
                with self._file.open("rb") as lines:
                    if lines.readline().rstrip() == _HEADING.encode():
                        for line in lines:
                            if entry := _entry(line):
                                yield entry

    def _write(self) -> None:
        lines = [f"{_HEADING}\n"]
        for entry in self._entries.values():
            lines.append(_line(entry))
        with suppress(OSError):  # the next start is slower, and nothing is lost
            disk.write_atomically(self._file, "".join(lines))
