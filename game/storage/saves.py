"""Autosave and Continue. Unfinished games are in saves/, and every other one in games/."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.state import Phase
from game.engine.table import Table
from game.formats.records import read_record, write_record
from game.storage.noticeboard import Noticeboard
from game.storage.reading import read_text
from game.storage.save_file import SaveFile
from game.system.paths import newest_first
from game.system.worker import Worker
from game.words.i18n.notices import Notice

# With these the file may be perfectly good, so it stays where it is.
_NOT_DAMAGE = ("newer_format", "forbidden", "is_a_folder", "not_a_file")
_PATIENCE_AT_CLOSE_SECONDS = 15.0


class _Game(NamedTuple):
    table: Table
    file: SaveFile


def _is_over(table: Table) -> bool:
    return table.view().phase is Phase.OVER


class Saves:
    """Use from the main thread."""

    def __init__(self, folder: Path, notices: Noticeboard) -> None:
        self.folder = folder / "saves"
        self.kept_folder = folder / "games"
        self.damaged_folder = folder / "damaged"
        self._notices = notices
        self._worker = Worker()
        self._game: _Game | None = None
        self._has_looked = False

    @property
    def busy(self) -> bool:
        """True until the last move is on disk, or writing it has failed."""
        return self._worker.busy

    def unfinished(self) -> Table | None:
        """The game to continue: the one followed last, or else the newest that no copy has open.

        The disk is read only once.
        """
        if not self._has_looked and self._game is None:
            self._has_looked = True
            files = map(SaveFile, newest_first(self.folder, "[!.]*.json"))
            self._game = next(filter(None, map(self._open, files)), None)
        return self._game.table if self._game else None

    def follow(self, table: Table, *, replacing: bool = True) -> None:
        """Save `table` now and after every change.

        When `replacing`, another unfinished game goes to games/. Else it is offered again later.
        """
        if not replacing:
            if waiting := self._let_go():
                self._write(waiting.file.path, waiting.file.release, "release")
                self._has_looked = False
            self._game = _Game(table, SaveFile.new_in(self.folder))
        elif self.unfinished() is not table:
            self._put_away()
            self._game = _Game(table, SaveFile.new_in(self.folder))
        if self._save not in table.listeners:
            table.listeners.append(self._save)
        self._save()

    def flush(self) -> None:
        self._worker.flush()

    def close(self) -> None:
        self._worker.flush(_PATIENCE_AT_CLOSE_SECONDS)
        game = self._let_go()
        if game and not self.busy:
            game.file.release()

    def _write(self, file: Path, job: Callable[[], object], topic: str = "") -> None:
        self._worker.run(partial(self._notices.attempt, file, job), topic=(file, topic))

    def _save(self) -> None:
        if self._game is None:
            return
        table, file = self._game.table, self._game.file
        setup, moves = table.setup, table.moves
        self._write(file.path, lambda: file.write(write_record(setup, moves)))
        if _is_over(table):
            self._put_away()

    def _let_go(self) -> _Game | None:
        game, self._game = self._game, None
        if game and self._save in game.table.listeners:
            game.table.listeners.remove(self._save)
        return game

    def _put_away(self) -> None:
        if game := self._let_go():
            self._keep(game.file)

    def _keep(self, file: SaveFile) -> None:
        self._write(file.path, partial(file.move_into, self.kept_folder), "keep")

    def _open(self, file: SaveFile) -> _Game | None:
        if not file.claim():
            return None
        try:
            game: _Game | None = _Game(read_record(read_text(file.path)), file)
        except Notice as cause:
            game = self._after_fault(file, cause)
        if game and _is_over(game.table):  # stopped between its last move and being kept
            self._keep(game.file)
            return None
        return game

    def _after_fault(self, file: SaveFile, cause: Notice) -> _Game | None:
        try:
            if cause.code in _NOT_DAMAGE:
                self._notices.post(Notice("save_left_alone", file=file.path, cause=cause))
            elif cause.code != "missing":
                return self._recover(file)
            return None
        finally:
            file.release()

    def _recover(self, damaged: SaveFile) -> _Game | None:
        table = damaged.salvage()
        game = _Game(table, SaveFile.new_in(self.folder)) if table else None
        place = damaged.path
        try:
            # In this order, so that a kill or a full disk leaves something to recover from.
            if game:
                game.file.write(write_record(game.table.setup, game.table.moves))
            place = damaged.move_into(self.damaged_folder, with_spare=True)
        except OSError as error:
            self._notices.disk_failed(self.folder, error)
        self._notices.post(Notice("save_recovered" if game else "save_lost", file=place))
        return game
