"""What keeps the whole suite quick."""

import os
import sys
from types import SimpleNamespace

import pytest

from game.tv import app
from game.tv.render.image_cache import ImageCache

# Workers take whole files, and these go first so that no worker ends long after the others.
LONGEST_FILES = ("test_page", "test_layout", "test_rough_treatment", "test_real_window")

# Many tests start a process, which would otherwise compile the game anew where this is set.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a browser's tests spend much of their time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.path.name.startswith(LONGEST_FILES))


@pytest.fixture(autouse=True, scope="session")
def prepared_once():
    """Hundreds of games start in one process. They share the sprites."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ImageCache, "window_pixels", 3840 * 2160)
        patch.setattr(app, "ImageCache", SimpleNamespace())  # or each window would set its own
        yield


@pytest.fixture(autouse=True)
def disk_that_is_never_waited_for(request, monkeypatch):
    """Except in the tests of storage itself."""
    if request.path.parent.name != "storage":
        monkeypatch.setattr(os, "fsync", lambda _: None)
