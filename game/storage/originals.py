"""Nothing that the game did not wholly understand is written over: it is copied aside first."""

from pathlib import Path

from game.storage import disk
from game.storage.noticeboard import Noticeboard
from game.system.paths import user_data_folder
from game.words.i18n.notices import Notice


def damaged_folder() -> Path:
    return user_data_folder() / "damaged"


def keep_original(file: Path, notices: Noticeboard) -> None:
    """Raises OSError. Keeps one copy, however often the write after it has to be tried."""
    data, folder = file.read_bytes(), damaged_folder()
    earlier = (one for one in folder.glob("*.json") if one.name.startswith(file.stem))
    if not any(one.read_bytes() == data for one in earlier):
        copy = disk.write_new(folder / file.name, data)
        notices.post(Notice("original_kept", name=file.name, file=copy))
