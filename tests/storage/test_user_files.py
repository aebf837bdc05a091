import os

import pytest

from game import __version__
from game.storage import disk


def test_a_crash_log_holds_the_version_and_the_traceback(launch):
    try:
        raise ValueError("lỗi \ud800")
    except ValueError as error:
        log = launch().write_crash_log(error).read_text(encoding="utf-8")
    assert all(part in log for part in (__version__, "test_user_files.py", "ValueError: lỗi"))


def test_pictures_of_the_same_second_do_not_replace_each_other(launch, folder, monkeypatch):
    monkeypatch.setattr(disk, "timestamp", lambda: "now")
    home = launch()
    paths = [home.save_picture(data) for data in (b"one", b"two")]
    assert [path.read_bytes() for path in paths] == [b"one", b"two"]
    assert paths[0].parent == folder / "pictures"


def test_without_a_disk_there_is_no_log_and_no_picture(launch, folder):
    folder.rmdir()
    folder.write_text("in the way")
    home = launch()
    assert home.write_crash_log(ValueError()) is None
    with pytest.raises(OSError):
        home.save_picture(b"png")


def test_a_missing_named_settings_file_is_a_notice_that_is_given_once(launch, folder):
    home = launch(folder / "none.toml")
    (notice,) = home.take_notices()
    assert "none.toml are not used: there is no such file" in notice.sentence("en")
    assert home.take_notices() == []


def test_drafts_that_a_kill_left_are_cleared_and_nothing_else(launch, folder):
    (folder / "saves").mkdir()
    left = ["players.json.7.tmp", "config.toml.7.tmp", "saves/a.json.7.tmp", "saves/a.spare.7.tmp"]
    for name in [*left, "mine.tmp", "people.json.8.tmp"]:
        (folder / name).write_text("{")
    home = launch()
    os.utime(folder / "people.json.8.tmp", (1, 1))  # another running copy has written it again
    home.update(2)
    assert {path.name for path in folder.rglob("*.tmp")} == {"mine.tmp", "people.json.8.tmp"}
