"""The files of one unfinished game: its record, a spare copy, and the lock on both."""

import os
from contextlib import suppress
from pathlib import Path

from game.engine.table import Table
from game.formats.records import salvage_record
from game.storage import disk
from game.storage.lock import lock_beside
from game.storage.reading import read_bytes
from game.words.i18n.notices import Notice


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.spare = path.with_suffix(".spare")
        self._lock = lock_beside(path, patience_seconds=0)

    @classmethod
    def new_in(cls, folder: Path) -> "SaveFile":
        # The random part keeps apart two copies that start a game in the same second.
        return cls(folder / f"{disk.timestamp()}-{os.urandom(3).hex()}.json")

    def claim(self) -> bool:
        """False if another running copy has this game."""
        try:
            self._hold_lock()
        except OSError as error:
            # On a read-only disk the game can be read, and `write` asks again.
            return not isinstance(error, TimeoutError)
        return True

    def _hold_lock(self) -> None:
        if not self._lock.is_locked:
            self._lock.acquire()

    def release(self) -> None:
        self._lock.release()

    def write(self, record: str) -> None:
        self._hold_lock()
        disk.write_atomically(self.path, record)
        disk.write_atomically(self.spare, record)

    def salvage(self) -> Table | None:
        """The latest state that the record or its spare still holds."""
        tables = []
        for path in (self.spare, self.path):
            with suppress(Notice):
                tables.append(salvage_record(read_bytes(path).decode("utf-8", "replace")))
        return max(filter(None, tables), key=lambda table: len(table.moves), default=None)

    def move_into(self, folder: Path, *, with_spare: bool = False) -> Path:
        """Move the record out of the saves, clear up after it, and let go."""
        try:
            moved = disk.move_into(folder, self.path)
            if with_spare and self.spare.exists():
                disk.move_into(folder, self.spare)
        finally:
            self.release()
        drafts = (f"{self.path.name}.", f"{self.spare.name}.")
        for other in self.path.parent.glob("*.tmp"):
            if other.name.startswith(drafts):
                disk.remove(other)
        disk.remove(self.spare)
        disk.remove(Path(self._lock.lock_file))
        return moved
