import ctypes
import plistlib
import random
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.engine.seats import Level
from game.formats.settings import (
    KEYS,
    Computer,
    Display,
    Help,
    Phones,
    RuleSettings,
    Settings,
    Sound,
    changed,
    default_settings,
    parse_settings,
    with_setting,
)
from game.storage.settings_file import load_settings
from game.system.paths import DEFAULT_CONFIG
from game.words.i18n.notices import Warnings
from game.words.i18n.system_language import system_language
from tests.samples.spoiling import AS_SAVED, CONFIG, assert_plain, spoil

SAMPLE = Settings(
    language="vi",
    display=Display(fullscreen=False, size=(1920, 1080), monitor=2, margin=3, reduced_motion=True),
    sound=Sound(volume=40, mute=True, music=False),
    rules=RuleSettings(free_pick=True, timer=45, referee=False),
    help=Help(hints=False),
    computer=Computer(level=Level.HARD),
    phones=Phones(host="127.0.0.1", port=0),
)


@pytest.fixture(autouse=True)
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")
    return tmp_path / "config.toml"


def load(own_file, text):
    own_file.write_text(text, encoding="utf-8")
    return load_settings()


def test_config_toml_holds_every_setting_with_its_default_and_a_comment():
    text = DEFAULT_CONFIG.read_text(encoding="utf-8")
    values = parse_settings(text, Warnings())
    assert list(values) == list(KEYS)
    assert changed(SAMPLE, values) == default_settings()
    assert all("  # " in line for line in text.splitlines() if " = " in line)


def test_the_sample_reads_as_it_always_has():
    loaded = load_settings(CONFIG)
    assert (loaded.settings, loaded.complaints) == (SAMPLE, [])


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_gives_the_same_settings(own_file, way):
    text = CONFIG.read_text(encoding="utf-8")
    text = text.replace('"vi"', '"VI"').replace('"hard"', '"Hard"').replace("0x1", "0 × 1")
    own_file.write_bytes(AS_SAVED[way](text))
    assert load_settings().settings == SAMPLE


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("[sound]\nmute = yes", {"sound.mute": True}),
        ("[sound]\nmusic = Off", {"sound.music": False}),
        ("[sound]\nvoice = 0", {"sound.voice": False}),
        ("[sound]\nvoice = tắt", {"sound.voice": False}),
        ("[sound]\nvolume = 50%", {"sound.volume": 50}),
        ("[sound]\nvolume = 05 % # quiet", {"sound.volume": 5}),
        ("[sound] ; ours\nvolume = 50 ; it's loud", {"sound.volume": 50}),
        ("[sound]\nvolume = 50,\nmute = true;", {"sound.volume": 50, "sound.mute": True}),
        ('language = "vi" // ours', {"language": "vi"}),
        ("language = Tiếng Việt", {"language": "vi"}),
        ("[rules]\ntimer = 30s", {"rules.timer": 30}),
        ("[rules]\ntimer = 2 min", {"rules.timer": 120}),
        ("[rules]\ntimer: 1:30", {"rules.timer": 90}),
        ("[rules]\ntimer = off", {"rules.timer": 0}),
        ("[rules]\nfree pick = on\nco-op = y", {"rules.free_pick": True, "rules.coop": True}),
        ("[rules]\nguessing = at once", {"rules.guessing": "at_once"}),
        ("[display]\nsize = [800, 600]", {"display.size": (800, 600)}),
        ("[display]\nsize = 800 * 600", {"display.size": (800, 600)}),
    ],
)
def test_what_can_mean_only_one_thing_is_read_and_survives_a_change(typed, clean):
    assert parse_settings(typed, warnings := Warnings()) == clean
    edited = with_setting(typed, "help.hints", False)
    assert parse_settings(edited, warnings) == clean | {"help.hints": False}
    assert warnings.about("") == []


def test_later_sources_win(own_file, tmp_path):
    own_file.write_text("[sound]\nvolume = 1\nmute = true\n[rules]\ntimer = 10")
    (named := tmp_path / "named.toml").write_text("[sound]\nvolume = 2\n[rules]\ntimer = 20")
    loaded = load_settings(named, {"rules.timer": 30})
    assert (loaded.settings.sound, loaded.settings.rules.timer) == (Sound(volume=2, mute=True), 30)
    assert loaded.files == [DEFAULT_CONFIG, own_file, named]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('language = "fr"', 'language must be one of "en", '),
        ("language = {}", "language must be one of"),
        ('display.fullscreen = "big"', 'display.fullscreen must be true or false, not "big"'),
        ('display.size = "639x480"', "display.size must be a size such as"),
        ('display.size = "640x99999"', "display.size must be"),
        ("display.monitor = 0", "display.monitor must be a whole number from 1"),
        ("display.margin = 6", "from 0 to 5, not 6"),
        ("display.margin = 2.5", "from 0 to 5, not 2.5"),
        ("sound.volume = true", "from 0 to 100, not true"),
        ("sound.volume = nan", "from 0 to 100, not NaN"),
        ("rules.timer = 4", "rules.timer must be 0 (off) or"),
        ("rules.timer = 601", "rules.timer must be 0 (off) or"),
        ('computer.level = "expert"', 'one of "easy", "normal", "hard", not "expert"'),
        ('phones.host = "localhost:80"', "phones.host must be a host name"),
        ('phones.host = "http://localhost/"', "phones.host must be a host name"),
        ("phones.port = 65536", "from 0 to 65535"),
        ("rules.board = lake", 'one of "classic", "sea", "dusk", not "lake"'),
        ("sound.volume = 150%", 'from 0 to 100, not "150%"'),
        ("rules.timer = 2 h", "rules.timer must be 0 (off) or"),
        ("sound.volume = 50; sound.mute = true", "one setting a line"),
        ("display = 3", "display must be a section"),
        ("sound.volume = loud", 'from 0 to 100, not "loud"'),
        ("\nsound.volume = ", "line 3, column 16 is not valid TOML"),
    ],
)
def test_a_broken_file_is_left_out_whole_and_its_fault_named(own_file, line, words):
    loaded = load(own_file, f"help.hints = false\n{line}")
    assert loaded.settings == default_settings()
    (complaint,) = loaded.complaints
    assert words in complaint.sentence("en")
    assert str(own_file) in complaint.sentence("vi")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("display.size", (640, 480)),
        ("display.margin", 5),
        ("sound.volume", 0),
        ("rules.timer", 5),
        ("rules.timer", 600),
        ("phones.host", "tv.local"),
        ("phones.host", "::1"),
    ],
)
def test_values_at_the_limits_are_allowed(key, value):
    section, name = key.split(".")
    assert getattr(getattr(changed(SAMPLE, {key: value}), section), name) == value


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("[display]\nfulscreen = false", "display.fullscreen"),
        ("[displays]\nfullscreen = false", "display.fullscreen"),
        ("volume = 3", "sound.volume"),
        ('[display]\nlanguage = "vi"', "language"),
    ],
)
def test_an_unknown_key_warns_and_suggests_the_nearest(own_file, text, nearest):
    loaded = load(own_file, f"help.hints = false\n{text}")
    assert loaded.settings == changed(default_settings(), {"help.hints": False})
    (warning,) = loaded.warnings
    assert f"did you mean {nearest}?" in warning.sentence("en")


def test_only_a_named_file_has_to_exist(tmp_path):
    assert load_settings().complaints == []
    assert list(load_settings(tmp_path / "none.toml").broken) == [tmp_path / "none.toml"]


def test_a_spoilt_config_toml_of_the_project_leaves_the_defaults(tmp_path, monkeypatch):
    (spoilt := tmp_path / "shipped.toml").write_text("[oops")
    monkeypatch.setattr("game.storage.settings_file.DEFAULT_CONFIG", spoilt)
    loaded = load_settings()
    assert (loaded.settings, list(loaded.broken)) == (default_settings(), [spoilt])


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "vi_VN.UTF-8"}, "vi"),
        ({"LANG": "xx_XX.UTF-8"}, "en"),
        ({"LANG": "vi_VN", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "xx:vi:en"}, "vi"),
    ],
)
def test_auto_follows_the_environment(monkeypatch, environment, language):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert load_settings().settings.language == language


def test_auto_asks_macos_and_windows(monkeypatch, tmp_path):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert system_language() == "en"
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLanguages": ["xx", "vi-VN"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    assert system_language() == "vi"

    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x042A)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == "vi"


def test_a_spoilt_file_gives_settings_or_a_plain_sentence(own_file):
    dice, codes = random.Random(1), set()
    for _ in range(700):
        own_file.write_bytes(spoil(CONFIG, dice))
        loaded = load_settings()
        codes.add(loaded.broken[own_file].code if loaded.broken else "read")
        for complaint in loaded.complaints:
            assert_plain(complaint)
    assert codes >= {"read", "syntax", "wrong_value", "too_deep", "huge_number"}
