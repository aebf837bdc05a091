"""The files of one unfinished game: its record, a spare copy, and the lock on both."""

import os
from contextlib import suppress
from pathlib import Path

from game.engine.moves import Move
from game.engine.setup import Setup
from game.engine.table import Table
from game.formats.records import BadMove, at_its_line, read_record, salvage_record, write_record
from game.formats.textfile import decode, decode_until_fault
from game.storage import disk
from game.storage.disk import keep_original
from game.storage.lock import lock_beside
from game.storage.notice_queue import NoticeQueue
from game.storage.reading import read_bytes
from game.words.i18n.notices import Notice, Warnings

Record = tuple[Setup, tuple[Move, ...]]
PUZZLE_ENDING = "-daily"  # of the name of a daily puzzle's file


def ending_of(path: Path) -> str:
    return PUZZLE_ENDING if path.stem.endswith(PUZZLE_ENDING) else ""


def new_path_in(folder: Path, ending: str = "") -> Path:
    # The random part keeps apart two copies that start a game in the same second.
    return folder / f"{disk.timestamp()}-{os.urandom(3).hex()}{ending}.json"


class SaveFile:
    def __init__(self, path: Path, damaged_folder: Path, notices: NoticeQueue) -> None:
        self._damaged_folder, self._notices = damaged_folder, notices
        self._use(path)

    def _use(self, path: Path) -> None:
        self.path, self.spare = path, path.with_suffix(".spare")
        self._lock = lock_beside(path, patience_seconds=0)
        self._record: Record | None = None  # as last read or written
        self._understood: bytes | None = None  # content that may be replaced without loss

    def claim(self) -> bool:
        """False if another running copy has this game."""
        try:
            self._lock.acquire()
        except OSError as error:
            # On a read-only disk the game can be read, and `write` asks again.
            return not isinstance(error, TimeoutError)
        return True

    def release(self) -> None:
        self._lock.release()

    def is_gone(self) -> bool:
        return self._lock.lost or not self.path.exists()

    def read(self) -> Table:
        """Raises a Notice. Tells the players of anything that it passes over."""
        data, warnings = read_bytes(self.path), Warnings()
        text = decode(data)
        try:
            table = read_record(text, warnings)
        except BadMove as fault:
            raise at_its_line(fault, text) from fault
        finally:
            for warning in warnings.about(self.path):
                self._notices.post(warning)
        self._record = table.setup, table.moves
        self._understood = None if warnings.about(self.path) else data
        return table

    def write(self, record: Record) -> None:
        """Follow it with `write_spare`."""
        try:
            self._lock.acquire()
        except TimeoutError:  # another copy took the game while it was unguarded: both go on
            self._use(new_path_in(self.path.parent, ending_of(self.path)))
            self._lock.acquire()
        if self.path.exists() and self.path.read_bytes() != self._understood:
            keep_original(self.path, self._damaged_folder, self._notices)
            self._understood = self.path.read_bytes()
        text = write_record(*record)
        disk.write_atomically(self.path, text)
        self._record, self._understood = record, text.encode("utf-8", "replace")

    def write_spare(self) -> None:
        """A copy of what has just been written."""
        if self._understood:
            disk.write_atomically(self.spare, self._understood.decode("utf-8"))

    def write_if_behind(self, record: Record) -> None:
        if record != self._record or self.is_gone():
            self.write(record)
            self.write_spare()

    def salvage(self) -> Table | None:
        """The latest state that the record or its spare still holds."""
        tables = []
        for path in (self.spare, self.path):
            with suppress(Notice):
                tables.append(salvage_record(decode_until_fault(read_bytes(path))))
        return max(filter(None, tables), key=lambda table: len(table.moves), default=None)

    def move_into(self, folder: Path, *, with_spare: bool = False) -> Path:
        """Move the record out of the saves, clear up after it, and let go."""
        moved = disk.move_into(folder, self.path)
        self.release()
        with suppress(OSError):  # the record has moved, so this must not be done again
            if with_spare and self.spare.exists():
                disk.move_into(folder, self.spare)
            disk.remove(self.spare)
        disk.remove(self._lock.path)
        return moved
