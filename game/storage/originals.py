"""Nothing that the game did not wholly understand is written over: it is copied aside first."""

from pathlib import Path

from game.storage import disk
from game.storage.notice_queue import NoticeQueue
from game.words.i18n.notices import Notice

DAMAGED = "damaged"  # the name of the folder for such copies


def copy_aside(file: Path, folder: Path) -> Path | None:
    """Raises OSError. None if the copy is there already, since a failed write is tried again."""
    data = file.read_bytes()
    earlier = (one for one in folder.glob("*.json") if one.name.startswith(file.stem))
    if any(one.read_bytes() == data for one in earlier):
        return None
    return disk.write_new(folder / file.name, data)


def keep_original(file: Path, folder: Path, notices: NoticeQueue) -> None:
    """The same, and tells the players where the copy is."""
    if copy := copy_aside(file, folder):
        notices.post(Notice("original_kept", name=file.name, file=copy))
