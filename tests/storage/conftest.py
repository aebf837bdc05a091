import pytest

from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from tests.drivers.failing_disk import FailingDisk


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
def spoil_disk(request):
    """Call it to make the disk fail. It returns a function that mends the disk again."""
    with FailingDisk() as disk:

        def spoil():
            disk.fault = request.param
            return disk.mend

        yield spoil
