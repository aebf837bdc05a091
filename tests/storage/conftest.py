import errno
import os

import pytest

from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def launch(folder):
    """Opens the user's files, as one more running copy of the game does."""
    opened = []

    def open_home(*arguments, **options):
        opened.append(UserFiles(load_settings(*arguments, **options)))
        return opened[-1]

    yield open_home
    for home in opened:
        home.close()


@pytest.fixture(params=["full", "read-only"])
def spoil_disk(request, monkeypatch):
    """Call it to make the disk fail. It returns a function that mends the disk again."""
    real_open, real_fsync = os.open, os.fsync

    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def read_only(path, flags, *rest, **options):
        if flags & (os.O_RDWR | os.O_WRONLY):
            raise OSError(errno.EROFS, "Read-only file system")
        return real_open(path, flags, *rest, **options)

    def mend():
        monkeypatch.setattr(os, "open", real_open)
        monkeypatch.setattr(os, "fsync", real_fsync)

    def spoil():
        if request.param == "full":
            monkeypatch.setattr(os, "fsync", full)
        else:
            monkeypatch.setattr(os, "open", read_only)
        return mend

    return spoil
