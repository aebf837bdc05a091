"""Autosave and Continue. Unfinished games are in saves/, and every other one in games/."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.engine.state import Phase
from game.engine.table import Table
from game.storage.disk import DAMAGED
from game.storage.notice_queue import NoticeQueue
from game.storage.reading import misnamed_in
from game.storage.save_file import Record, SaveFile, ending_of, new_path_in
from game.storage.writer import Write, Writer
from game.system.paths import newest_first
from game.words.i18n.notices import Notice

# With these the file may be perfectly good, so it stays where it is.
_NOT_DAMAGE = ("newer_format", "forbidden", "is_a_folder", "not_a_file")


class _Game(NamedTuple):
    table: Table
    file: SaveFile

    @property
    def record(self) -> Record:
        return self.table.setup, self.table.moves

    @property
    def is_over(self) -> bool:
        return self.table.view().phase is Phase.OVER


class Saves:
    """Use from the main thread. `kept_listeners` hear of each record that arrives in games/."""

    def __init__(
        self, folder: Path, notices: NoticeQueue, writer: Writer | None = None, ending: str = ""
    ) -> None:
        """It looks only after the saves whose names have this `ending`."""
        self.folder = folder / "saves"
        self.kept_folder = folder / "games"
        self.kept_listeners: list[Callable[[Path], object]] = []
        self.writer, self._ending = writer or Writer(notices), ending
        self._damaged_folder, self._notices = folder / DAMAGED, notices
        self._arrived: deque[Path] = deque()
        self._game: _Game | None = None
        self._has_looked = False
        self._together = self._save_is_due = False
        self._finishing: set[SaveFile] = set()  # their last write has not succeeded yet

    @property
    def busy(self) -> bool:
        """True until the last move is on disk, or writing it has failed."""
        return self.writer.busy

    def unfinished(self) -> Table | None:
        """The game to continue: the one followed last, or else the newest that no copy has open.

        The disk is read only once.
        """
        if not self._has_looked and self._game is None:
            self._has_looked = True
            for notice in () if self._ending else misnamed_in(self.folder, "[!.]*.json"):
                self._notices.post(notice)
            paths = newest_first(self.folder, "[!.]*.json")
            # On a failing disk the lock may not keep this copy out of a file that it still writes.
            own = {file.path for file in tuple(self._finishing)}
            opened = (
                self._open(path)
                for path in paths
                if path not in own and ending_of(path) == self._ending
            )
            self._game = next(filter(None, opened), None)
            if self._game:
                self.writer.watch(self._game.file, self._write_of(self._game))
        return self._game.table if self._game else None

    def follow(self, table: Table, *, replacing: bool = True) -> None:
        """Save `table` now and after every change.

        When `replacing`, another unfinished game goes to games/. Else it is offered again later.
        """
        if not replacing:
            if waiting := self._let_go():
                self._last_write(waiting, waiting.file.release)
                self._has_looked = False
            self._game = self._in_a_new_file(table)
        elif self.unfinished() is not table:
            self.put_away()
            self._game = self._in_a_new_file(table)
        if self._save not in table.listeners:
            table.listeners.append(self._save)
        self._save()

    def put_away(self) -> None:
        """Moves the game to continue, if there is one, to games/."""
        self.unfinished()
        if game := self._let_go():
            self._keep(game)

    @contextmanager
    def together(self) -> Iterator[None]:
        """The moves that are made within this share one write, which starts at its end."""
        outer, self._together = self._together, True
        try:
            yield
        finally:
            self._together = outer
            if self._save_is_due:
                self._save()

    def update(self, seconds: float) -> None:
        self.writer.update(seconds)
        self._tell_of_arrivals()

    def flush(self) -> None:
        self.writer.flush()
        self._tell_of_arrivals()

    def close(self) -> list[Notice]:
        """Returns what could not be saved."""
        unsaved = self.writer.try_now()
        self.release()
        return unsaved

    def release(self) -> None:
        """Lets other copies have the game."""
        self._tell_of_arrivals()
        game = self._let_go()
        if game and not self.busy:
            game.file.release()

    def _tell_of_arrivals(self) -> None:
        while self._arrived:
            path = self._arrived.popleft()
            for listener in self.kept_listeners:
                listener(path)

    def _in_a_new_file(self, table: Table) -> _Game:
        path = new_path_in(self.folder, self._ending)
        return _Game(table, SaveFile(path, self._damaged_folder, self._notices))

    def _save(self) -> None:
        self._save_is_due = False
        if (game := self._game) is None:
            return
        if game.is_over:
            self._let_go()
            self._keep(game)
        elif self._together:
            self._save_is_due = True
        else:
            self.writer.write(game.file, self._write_of(game))

    def _write_of(self, game: _Game) -> Write:
        """No move waits for the spare copy, which would put thirty phones over their budget."""
        write = partial(game.file.write, game.record)
        return Write(self.folder, write, game.file.is_gone, afterwards=game.file.write_spare)

    def _let_go(self) -> _Game | None:
        game, self._game = self._game, None
        if game and self._save in game.table.listeners:
            game.table.listeners.remove(self._save)
        return game

    def _keep(self, game: _Game) -> None:
        self._last_write(game, lambda: self._arrived.append(game.file.move_into(self.kept_folder)))

    def _last_write(self, game: _Game, then: Callable[[], object]) -> None:
        file, record = game.file, game.record

        def finish() -> None:
            file.write_if_behind(record)
            then()
            self._finishing.discard(file)

        self._finishing.add(file)
        self.writer.write(file, Write(self.folder.parent, finish))

    def _open(self, path: Path) -> _Game | None:
        file = SaveFile(path, self._damaged_folder, self._notices)
        if not file.claim():
            return None
        try:
            game: _Game | None = _Game(file.read(), file)
        except Notice as cause:
            game = self._after_fault(file, cause)
        if game and game.is_over:  # stopped between its last move and being kept
            self._keep(game)
            return None
        return game

    def _after_fault(self, file: SaveFile, cause: Notice) -> _Game | None:
        try:
            if cause.code in _NOT_DAMAGE:
                self._notices.post(Notice("save_left_alone", file=file.path, cause=cause))
            elif cause.code != "missing":
                return self._recover(file, cause)
            return None
        finally:
            file.release()

    def _recover(self, damaged: SaveFile, cause: Notice) -> _Game | None:
        table = damaged.salvage()
        game = self._in_a_new_file(table) if table else None
        place = damaged.path
        # In this order, so that a kill or a failing disk leaves something to recover from.
        with suppress(OSError):
            if game:
                game.file.write(game.record)
                game.file.write_spare()
            place = damaged.move_into(self._damaged_folder, with_spare=True)
        code = "save_recovered" if game else "save_lost"
        self._notices.post(Notice(code, file=place, cause=cause))
        return game
