import pytest

from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from tests.drivers.seats import seat_for


@pytest.fixture
def open_session(tmp_path, monkeypatch):
    """A session whose disk is never slow."""
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda _: None)
    opened = []

    def make(players="ABC", settings=None, seed=1):
        opened.append(
            files := UserFiles(load_settings(None, {"language": "en", **(settings or {})}))
        )
        players = [seat_for(one) if isinstance(one, str) else one for one in players]
        session = Session(files, players, seed)
        session.listeners.append(files.saves.flush)
        return session

    yield make
    for files in opened:
        files.close()
