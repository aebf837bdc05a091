"""players.json, the line-up of last time."""

from dataclasses import replace
from pathlib import Path

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import Seat
from game.formats.records import read_lineup, write_lineup
from game.storage import disk
from game.storage.disk import DAMAGED, keep_original
from game.storage.lock import lock_beside
from game.storage.notice_queue import NoticeQueue
from game.storage.reading import ABSENT, misnamed_in, read_text
from game.words.i18n.notices import Notice, Warnings


def _cleaned(seat: Seat) -> Seat:
    people = tuple(replace(one, name=clean_text(one.name, NAME_LIMIT)) for one in seat.people)
    return replace(seat, people=people, title=clean_text(seat.title, NAME_LIMIT))


class PlayersFile:
    def __init__(self, folder: Path, notices: NoticeQueue) -> None:
        self.path = folder / "players.json"
        self._notices = notices
        self._was_unreadable = False

    def read(self) -> tuple[Seat, ...]:
        """A missing or broken file gives no seats. The players are told of what is passed over."""
        players: tuple[Seat, ...] = ()
        complaints, warnings = misnamed_in(self.path.parent, self.path.name), Warnings()
        try:
            players = read_lineup(read_text(self.path), warnings)
        except Notice as cause:
            if cause.code not in ABSENT:
                self._was_unreadable = True
                complaints.append(Notice("players_ignored", file=self.path, cause=cause))
        for complaint in complaints + warnings.about(self.path):
            self._notices.post(complaint)
        return tuple(map(_cleaned, players))

    def write(self, lineup: tuple[Seat, ...]) -> None:
        """Raises OSError, or a Notice if the file belongs to a newer version."""
        with lock_beside(self.path):
            if self.path.exists() and (not self._is_understood() or self._was_unreadable):
                keep_original(self.path, self.path.with_name(DAMAGED), self._notices)
            disk.write_atomically(self.path, write_lineup(lineup))
            self._was_unreadable = False

    def _is_understood(self) -> bool:
        try:
            read_lineup(read_text(self.path), warnings := Warnings())
        except Notice as cause:
            if cause.code in ("newer_format", "not_a_file"):
                raise
            return False
        return not warnings.about(self.path)
