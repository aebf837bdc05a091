from contextlib import ExitStack

import pytest

from game.tv.render.painter import Painter
from tests.drivers.tv import Driver, driving


@pytest.fixture(autouse=True)
def unseen_and_english(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("HUES_HOME", str(tmp_path))


@pytest.fixture
def unpainted(monkeypatch):
    """For long games in tests that read no pixels. Every scene is still built and animated."""
    monkeypatch.setattr(Painter, "set_still", lambda *_: None)
    monkeypatch.setattr(Painter, "show", lambda *_: None)
    monkeypatch.delattr(Driver, "window")


@pytest.fixture
def open_tv(tmp_path):
    """Starts the game. Starting it again closes the one before, and keeps its files."""
    with ExitStack() as running:

        def start(players="", settings=None, **options):
            running.close()
            settings = {"display.size": "1280x720", "phones.host": "127.0.0.1", **(settings or {})}
            return running.enter_context(driving(tmp_path, players, settings, **options))

        yield start
