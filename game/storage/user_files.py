"""The TV's one door to the user's files."""

import sys
from collections.abc import Mapping
from pathlib import Path

from game import __version__
from game.storage import disk
from game.storage.noticeboard import Noticeboard
from game.storage.preferences import Preferences
from game.storage.saves import Saves
from game.system.paths import user_data_folder, user_pictures_folder
from game.words.i18n.notices import Notice


class UserFiles:
    """`flags` are settings by dotted key, for this run only. Opening a Home writes nothing."""

    def __init__(
        self, config_file: Path | None = None, flags: Mapping[str, object] | None = None
    ) -> None:
        self._notices = Noticeboard()
        self._folder = user_data_folder()
        self.preferences = Preferences(self._notices, config_file, flags)
        self.saves = Saves(self._folder, self._notices)

    def take_notices(self) -> list[Notice]:
        """What the players have not been told yet. Safe from any thread."""
        return self._notices.take()

    def write_crash_log(self, exception: BaseException) -> Path | None:
        """Where the log is, or None if the disk would not take it."""
        import traceback

        heading = f"hues {__version__} on {sys.platform}, Python {sys.version}\n\n"
        text = heading + "".join(traceback.format_exception(exception))
        path = self._folder / "logs" / f"crash-{disk.timestamp()}.log"
        try:
            return disk.write_new(path, text.encode("utf-8", "backslashreplace"))
        except OSError:
            return None

    def save_picture(self, png: bytes) -> Path:
        """Raises OSError. Never replaces another picture."""
        return disk.write_new(user_pictures_folder() / f"hues-{disk.timestamp()}.png", png)

    def close(self) -> None:
        """Finish writing, and let other copies have the unfinished game."""
        self.saves.close()
        self.preferences.close()
