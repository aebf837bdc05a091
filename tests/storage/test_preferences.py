import os
import random
import stat

import pytest

from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.table import Table
from game.formats.settings import KEYS, changed, default_settings
from game.history.live import History
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.words.i18n.notices import Notice
from tests.drivers.seats import seat_for
from tests.samples.spoiling import AS_SAVED, CONFIG, PLAYERS, assert_plain, spoil

LINEUP = (
    seat_for("Bà Ngoại", "flower", colour_help=True),
    seat_for("", "star"),
    seat_for("Robo", "rocket", Level.EASY),
)


def change(home, key, value):
    home.preferences.change(key, value)
    home.preferences.flush()


def test_every_setting_is_used_at_once_and_remembered(launch):
    home, wanted = launch(), load_settings(CONFIG).settings
    for key in KEYS:
        section, _, name = key.rpartition(".")
        home.preferences.change(key, getattr(getattr(wanted, section) if section else wanted, name))
    assert home.preferences.settings == wanted
    home.close()
    assert (launch().preferences.settings, home.take_notices()) == (wanted, [])


def test_a_change_beats_a_flag_and_flags_are_never_written(launch, folder):
    home = launch(flags={"language": "vi", "display.fullscreen": False})
    change(home, "language", "auto")
    settings = home.preferences.settings
    assert (settings.language, settings.display.fullscreen) == ("en", False)
    assert (folder / "config.toml").read_text() == 'language = "auto"\n'


def test_a_value_that_is_not_allowed_changes_nothing(launch):
    home = launch()
    with pytest.raises(Notice):
        home.preferences.change("display.margin", 9)
    assert home.preferences.settings == default_settings()


@pytest.mark.parametrize(("way", "newline"), [("bom", "\n"), ("notepad", "\r\n")])
def test_comments_unknown_keys_and_line_ends_are_kept(launch, folder, way, newline):
    text = CONFIG.read_text(encoding="utf-8") + "mystery = 1\n"
    (file := folder / "config.toml").write_bytes(AS_SAVED[way](text))
    change(launch(), "display.margin", 5)
    expected = text.replace("margin = 3", "margin = 5").replace("\n", newline)
    assert file.read_bytes().decode() == expected


@pytest.mark.parametrize(
    "text",
    [
        "display.monitor = 2",
        "display = { monitor = 2 }",
        "display.monitor = 2\nsound.mute = false\ndisplay.fullscreen = true\n",
        "[display]\nmonitor = 2 # no newline",
    ],
)
def test_any_layout_of_the_file_can_be_changed(launch, folder, text):
    (folder / "config.toml").write_text(text)
    home = launch()
    for key, value in (("display.margin", 1), ("language", "vi"), ("rules.timer", 30)):
        change(home, key, value)
    assert home.preferences.settings.display.monitor == 2
    assert (launch().preferences.settings, home.take_notices()) == (home.preferences.settings, [])


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_a_linked_file_stays_linked_and_keeps_its_permissions(launch, folder, tmp_path):
    (real := tmp_path / "dotfile.toml").write_text("")
    real.chmod(0o600)
    (folder / "config.toml").symlink_to(real)
    change(launch(), "sound.mute", True)
    assert "mute = true" in real.read_text()
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.mark.parametrize("text", ["[oops", "[sound]\nvolume = 900"])
@pytest.mark.parametrize("broken_at_launch", [True, False])
def test_a_broken_file_is_named_and_left_alone(launch, folder, text, broken_at_launch):
    home = None if broken_at_launch else launch()
    (file := folder / "config.toml").write_text(text)
    home = home or launch()
    assert home.preferences.settings == default_settings()
    change(home, "sound.volume", 10)
    change(home, "sound.volume", 20)
    assert home.preferences.settings.sound.volume == 20
    notices = home.take_notices()
    assert [one.code for one in notices] == ["settings_ignored"] * broken_at_launch + [
        "cannot_save"
    ]
    assert all(str(file) in one.sentence("en") for one in notices)
    assert file.read_text() == text


def test_two_copies_keep_each_others_changes(launch):
    changes = {"sound.volume": 1, "display.margin": 2, "rules.timer": 30, "help.hints": False}
    copies = [launch() for _ in changes]
    for home, (key, value) in zip(copies, changes.items(), strict=True):
        home.preferences.change(key, value)
    for home in copies:
        home.close()
    settings = launch().preferences.settings
    assert settings == changed(default_settings(), changes)


def test_the_line_up_is_remembered_one_player_a_line(launch, folder):
    home = launch()
    home.preferences.remember_lineup(LINEUP)
    home.close()
    assert (folder / "players.json").read_text("utf-8") == PLAYERS.read_text("utf-8").replace(
        '"format": 1', '"format": 3'
    )


@pytest.mark.parametrize("way", AS_SAVED)
def test_the_sample_line_up_reads_however_it_was_saved(launch, folder, way):
    (folder / "players.json").write_bytes(AS_SAVED[way](PLAYERS.read_text("utf-8")))
    assert launch().preferences.lineup() == LINEUP


def test_a_damaged_players_file_is_set_aside_before_it_is_replaced(launch, folder):
    (folder / "players.json").write_text("{oops")
    home = launch()
    assert home.preferences.lineup() == ()
    home.preferences.remember_lineup(LINEUP)
    home.close()
    assert [notice.code for notice in home.take_notices()] == ["players_ignored", "original_kept"]
    assert (folder / "damaged" / "players.json").read_text() == "{oops"
    assert launch().preferences.lineup() == LINEUP


def test_a_newer_players_file_is_left_untouched(launch, folder):
    (file := folder / "players.json").write_text('{"format": 4}')
    home = launch()
    home.preferences.remember_lineup(LINEUP)
    home.close()
    assert file.read_text() == '{"format": 4}'


def test_whatever_the_players_file_holds_a_party_can_start(launch, folder):
    dice = random.Random(1)
    crowd = b'{"format": 1, "players": [' + b",".join([b'{"name": "A"}'] * 12) + b"]}"
    for data in (crowd, *(spoil(PLAYERS, dice) for _ in range(200))):
        (folder / "players.json").write_bytes(data)
        home = launch()
        assert Table(Setup(Session(home, History(folder)).seats)).view().in_play
        for notice in home.take_notices():
            assert_plain(notice)
