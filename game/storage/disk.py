"""Writing files so that a kill or a power cut leaves the old content or the new, never a mix.

Nothing that the game did not wholly understand is written over: it is copied aside first.
"""

import errno
import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from game.storage.notice_queue import NoticeQueue
from game.words.i18n.notices import Notice

# On Windows a rename fails while a virus scanner or an indexer has the file open.
_PAUSES_FOR_A_SCANNER = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
_DRAFT = re.compile(r".+\.(json|spare|toml|index)\.[0-9]+\.tmp")
DAMAGED = "damaged"  # the name of the folder for such copies


def timestamp() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S")


def _write(path: Path, data: bytes, mode: str, permissions: int = 0o666) -> None:
    file = open(path, mode, opener=partial(os.open, mode=permissions))  # noqa: SIM115
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        remove(path)
        raise


def _sync_folder(folder: Path) -> None:
    # A rename is only safe once its folder is on disk. Windows and some shares cannot do this.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _patiently(rename: Callable[[Path], object], target: Path) -> None:
    for pause in _PAUSES_FOR_A_SCANNER:
        with suppress(PermissionError):
            rename(target)
            return
        time.sleep(pause)
    rename(target)


def remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def drafts_in(*folders: Path) -> dict[Path, int]:
    """The unfinished writes of `write_atomically`, each with its time of change."""
    drafts = {}
    for folder in folders:
        with suppress(OSError):
            found = (path for path in folder.glob("*.tmp") if _DRAFT.fullmatch(path.name))
            drafts.update({path: path.stat().st_mtime_ns for path in found})
    return drafts


def remove_if_unchanged(path: Path, changed_ns: int) -> None:
    with suppress(OSError):
        if path.stat().st_mtime_ns == changed_ns:
            path.unlink()


def write_atomically(path: Path, text: str, *, private: bool = False) -> None:
    """Replace a file's content. A link stays a link, and the file keeps its permissions."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(0o700 if private else 0o777, parents=True, exist_ok=True)
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    _write(draft, text.encode("utf-8", "replace"), "wb", 0o600 if private else 0o666)
    try:
        if exists:
            with suppress(OSError):  # a memory stick may have no permissions
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
        _patiently(draft.replace, path)
    except OSError:
        remove(draft)
        raise
    _sync_folder(path.parent)


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def write_new(path: Path, data: bytes) -> Path:
    """Write to `path`, or to a numbered name beside it if that is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    names = _names_like(path)
    while True:
        with suppress(FileExistsError):
            _write(name := next(names), data, "xb")
            _sync_folder(path.parent)
            return name


def move_into(folder: Path, path: Path) -> Path:
    """Move a file without replacing one of the same name."""
    folder.mkdir(parents=True, exist_ok=True)
    target = next(name for name in _names_like(folder / path.name) if not os.path.lexists(name))
    _patiently(path.rename, target)
    _sync_folder(folder)
    return target


def copy_aside(file: Path, folder: Path) -> Path | None:
    """Raises OSError. None if the copy is there already, since a failed write is tried again."""
    data = file.read_bytes()
    earlier = (one for one in folder.glob("*.json") if one.name.startswith(file.stem))
    if any(one.read_bytes() == data for one in earlier):
        return None
    return write_new(folder / file.name, data)


def keep_original(file: Path, folder: Path, notices: NoticeQueue) -> None:
    """Copies the file aside, and tells the players where the copy is."""
    if copy := copy_aside(file, folder):
        notices.post(Notice("original_kept", name=file.name, file=copy))
