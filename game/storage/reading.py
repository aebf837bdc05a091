"""The one way in for files that people may have edited. Every refusal is a Notice."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from game.formats.textfile import decode
from game.words.i18n.notices import Notice, os_cause

MOST_BYTES = 1_000_000
ABSENT = ("missing", "not_a_folder", "saved_as")  # the codes for a file that is not there
_ADDED_BY_EDITORS = (".txt", ".rtf", ".docx", ".doc", ".odt")
_NAME_THAT_WINDOWS_FORBIDS = 123
_NO_WAITING = getattr(os, "O_NONBLOCK", 0)


def read_bytes(path: Path, *, streams: bool = False) -> bytes:
    """`streams` allows pipes and devices, for `hues replay /dev/stdin`."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise Notice("is_a_folder")
        if not (streams or stat.S_ISREG(mode)):
            raise Notice("not_a_file")
        # Opening a pipe that nobody writes to would otherwise wait for ever.
        with open(path, "rb", opener=lambda name, how: os.open(name, how | _NO_WAITING)) as file:
            if _NO_WAITING:
                os.set_blocking(file.fileno(), True)
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        for other in (f"{path}{ending}" for ending in _ADDED_BY_EDITORS):
            if isinstance(error, FileNotFoundError) and os.path.lexists(other):
                raise Notice("saved_as", found=Path(other).name) from error
        if getattr(error, "winerror", None) == _NAME_THAT_WINDOWS_FORBIDS:
            raise Notice("missing") from error
        raise os_cause(error) from error
    if len(data) > MOST_BYTES:
        raise Notice("too_big")
    return data


def read_text(path: Path, *, streams: bool = False) -> str:
    return decode(read_bytes(path, streams=streams))


def misnamed_in(folder: Path, pattern: str) -> list[Notice]:
    """A warning for each file that would match, had an editor not added to its name."""
    found: list[Path] = []
    with suppress(OSError):
        found = sorted(folder.glob(f"{pattern}.*"))
    return [
        Notice("misnamed", file=file, name=file.stem)
        for file in found
        if file.suffix.lower() in _ADDED_BY_EDITORS
    ]
