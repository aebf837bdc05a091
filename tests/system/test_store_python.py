"""Windows sends what a Python from the Microsoft Store writes to a folder of that Python's own."""

import shutil

import platformdirs
import pytest

from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from game.system.paths import user_data_folder, user_places


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.delenv("HUES_HOME", raising=False)
    for name in ("user_data_path", "user_config_path"):
        monkeypatch.setattr(platformdirs, name, lambda app, **_: tmp_path / app)
    return tmp_path / "hues-and-cues"


@pytest.fixture
def of_the_store(tmp_path):
    package = tmp_path / "Packages" / "PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"
    folder = package / "LocalCache" / "Local" / "hues-and-cues"
    (folder / "games").mkdir(parents=True)
    (folder / "games" / "old.json").write_text("{}")
    return folder


def told():
    files = UserFiles(load_settings(None, {}))
    sentences = [notice.sentence("en") for notice in files.take_notices()]
    files.close()
    return sentences


def test_without_it_the_usual_folder_is_used(usual):
    assert (user_data_folder(), told()) == (usual, [])


def test_the_download_finds_its_files(usual, of_the_store):
    assert user_data_folder() == user_places().config_file.parent == of_the_store
    assert told() == []


def test_with_two_histories_the_game_says_where_the_other_is(usual, of_the_store):
    (usual / "games").mkdir(parents=True)
    assert user_data_folder() == usual
    (sentence,) = told()
    assert str(of_the_store / "games") in sentence
    shutil.copy(of_the_store / "games" / "old.json", usual / "games")
    assert told() == []
