"""All of the user's files, and what there is to tell about them."""

import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

from game import __version__
from game.storage import disk
from game.storage.notice_queue import NoticeQueue
from game.storage.preferences import Preferences
from game.storage.save_file import PUZZLE_ENDING
from game.storage.saves import Saves
from game.storage.settings_file import LoadedSettings
from game.storage.writer import CHECK_SECONDS
from game.system.paths import games_left_elsewhere
from game.words.i18n.notices import Notice


class UserFiles:
    """Opening them writes nothing."""

    def __init__(self, loaded: LoadedSettings) -> None:
        self._notices = NoticeQueue()
        self.folder, self._pictures = loaded.places.data, loaded.places.pictures
        self.rooms_folder = self.folder / "phones"
        self.preferences = Preferences(loaded, self._notices)
        self.saves = Saves(self.folder, self._notices)
        # A daily puzzle is saved apart, so that it never displaces an unfinished game.
        self.puzzles = Saves(self.folder, self._notices, self.saves.writer, PUZZLE_ENDING)
        self._closed = False
        self._seconds_open = 0.0
        folders = {loaded.places.config_file.parent, self.folder, self.saves.folder}
        self._drafts = disk.drafts_in(*folders, self.rooms_folder)
        if elsewhere := games_left_elsewhere():
            ours = self.folder / "games"
            self._notices.post(Notice("games_elsewhere", folder=elsewhere, ours=ours))

    @property
    def game_unsaved(self) -> bool:
        """Whether a game's last moves, or its move to games/, have failed to reach the disk."""
        return self.saves.writer.failing

    @property
    def unsaved(self) -> bool:
        """Whether a game, the line-up or the settings have failed to reach the disk."""
        return self.game_unsaved or self.preferences.writer.failing

    @property
    def disk_is_stuck(self) -> bool:
        """Whether a write has had no answer for too long."""
        return self.saves.writer.is_stuck or self.preferences.writer.is_stuck

    def update(self, seconds: float) -> None:
        """Let time pass, so that what is not on disk is tried again."""
        self.saves.update(seconds)
        self.puzzles.update(0)  # their writer has had its time
        self.preferences.writer.update(seconds)
        self._seconds_open += seconds
        if self._seconds_open >= CHECK_SECONDS:
            self._clear_drafts()

    def tell(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            self._notices.post(notice)

    def take_notices(self) -> list[Notice]:
        """What the players have not been told yet. Safe from any thread."""
        return self._notices.take()

    def write_crash_log(self, exception: BaseException) -> Path | None:
        """Where the log is, or None if the disk would not take it."""
        heading = f"hues {__version__} on {sys.platform}, Python {sys.version}\n\n"
        text = heading + "".join(traceback.format_exception(exception))
        path = self.folder / "logs" / f"crash-{disk.timestamp()}.log"
        try:
            return disk.write_new(path, text.encode("utf-8", "backslashreplace"))
        except OSError:
            return None

    def save_picture(self, png: bytes) -> Path:
        """Raises OSError. Never replaces another picture."""
        return disk.write_new(self._pictures / f"hues-{disk.timestamp()}.png", png)

    def close(self) -> list[Notice]:
        """Try once more, and let other copies have the game. Returns what could not be saved."""
        if self._closed:
            return []
        self._closed = True
        self._clear_drafts()
        unsaved = self.saves.close()
        self.puzzles.release()
        return unsaved + self.preferences.writer.try_now()

    def _clear_drafts(self) -> None:
        """A running copy renames its draft at once, so one that has stayed was left by a kill."""
        while self._drafts:
            disk.remove_if_unchanged(*self._drafts.popitem())
