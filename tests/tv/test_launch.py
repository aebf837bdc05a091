"""The real process."""

import os
import subprocess
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]

# Runs `hues`, with a few frames and then `last` in place of the endless loop.
SCRIPT = """
import sys, time
from game import cli
from game.tv import loop

def instead(app):
    for _ in range(20):
        app.frame(time.perf_counter())
        app.ui.speaker.play("tap")
        time.sleep(0.01)
    {last}

loop._loop = instead
sys.exit(cli.main())
"""


def run(*arguments, **changes):
    environment = {name: value for name, value in (os.environ | changes).items() if value}
    return subprocess.run(
        [sys.executable, *arguments], cwd=TOP, env=environment, capture_output=True,
        encoding="utf-8", timeout=60,
    )  # fmt: skip


def test_with_no_display_the_game_says_so():
    # Windows and macOS always have a desktop, so only a missing driver takes it away.
    driver = "" if sys.platform == "linux" else "none-such"
    result = run("-m", "game", SDL_VIDEODRIVER=driver, DISPLAY="", WAYLAND_DISPLAY="")
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1].count("no display") == 1
    assert "Traceback" not in result.stderr


def test_with_no_audio_device_the_game_is_silent():
    script = SCRIPT.format(last="import pygame; print(pygame.mixer.get_init())")
    result = run("-c", script, SDL_AUDIODRIVER="none-such")
    assert (result.returncode, result.stdout, result.stderr) == (0, "None\n", "")


def test_the_server_and_the_lexicon_are_not_loaded_until_they_are_needed():
    last = "print(lexicon.cache_info().currsize, *sys.modules)"
    script = f"from game.words.lexicon.entries import lexicon{SCRIPT.format(last=last)}"
    lexicons, *modules = run("-c", script, "--players", "A,B,C").stdout.split()
    assert "game.tv.app" in modules
    assert not {*modules} & {"aiohttp", "segno", "game.phones.hub"}
    assert lexicons == "0"


def test_an_unexpected_error_keeps_the_save_and_names_the_log(tmp_path):
    result = run("-c", SCRIPT.format(last="raise KeyError('oops')"), "--players", "A,B,C")
    (log,) = (tmp_path / "logs").iterdir()
    assert result.returncode == 1
    assert str(log) in result.stderr
    assert "Traceback" not in result.stderr
    assert "KeyError: 'oops'" in log.read_text("utf-8")
    assert len(list((tmp_path / "saves").glob("*.json"))) == 1


def test_phones_that_cannot_start_are_explained_on_one_screen():
    script = SCRIPT.format(last="print(*(type(one).__name__ for one in app.ui.stack.scenes))")
    result = run("-c", f"import ifaddr; ifaddr.get_adapters = list{script}", "--phones")
    assert result.stdout.split() == ["WhoIsHereScene", "PhonesScene"]
    assert "not on a home network" in result.stderr


def test_a_name_of_only_a_zero_width_space_keeps_its_seat():
    script = SCRIPT.format(last="print(*(player.name for player in app.session.game.view.seats))")
    assert run("-c", script, "--players", "A,\u200b,C,").stdout.split() == ["A", "Heart", "C"]
