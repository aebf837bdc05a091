import pytest

from game.history.live import History
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from game.storage.writer import Writer
from tests.drivers.seats import seat_for


@pytest.fixture
def open_session(tmp_path, monkeypatch):
    """A session whose disk is never slow. Opening another is a restart."""
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    monkeypatch.setattr("os.fsync", lambda _: None)
    opened, write = [], Writer.write

    def write_at_once(writer, topic, what):
        write(writer, topic, what)
        writer.flush()

    monkeypatch.setattr(Writer, "write", write_at_once)

    def close():
        while opened:
            session = opened.pop()
            session.leave()
            session.files.close()
            session.history.close()

    def make(players="ABC", settings=None, seed=1):
        close()
        files = UserFiles(load_settings(None, {"language": "en", **(settings or {})}))
        seats = [seat_for(one) if isinstance(one, str) else one for one in players]
        opened.append(session := Session(files, History(tmp_path), seats, seed))
        return session

    yield make
    close()
