"""What keeps the whole suite quick."""

import gc
import os
import sys

import pytest

# Workers take whole files, and these go first so that no worker ends long after the others.
LONGEST_FILES = ("test_page", "test_layout", "test_rough_treatment", "test_real_window")

# Many tests start a process, which would otherwise compile the game anew where this is set.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# A frame makes thousands of tuples and hardly a cycle.
gc.set_threshold(50_000, 20, 20)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.path.name.startswith(LONGEST_FILES))


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def disk_that_is_never_waited_for(request, monkeypatch):
    """Except in the tests of storage itself."""
    if request.path.parent.name != "storage":
        monkeypatch.setattr(os, "fsync", lambda _: None)
