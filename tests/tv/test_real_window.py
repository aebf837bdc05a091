"""A whole game in the real fullscreen window, under Xvfb, clicked with xdotool."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.formats.records import read_record
from tests.platforms.desktops import running

TOP = Path(__file__).resolve().parents[2]


@pytest.fixture
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    screen = ["-screen", "0", "1920x1080x24"]
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
    with running(*command, stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        yield os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }


def test_a_whole_game_by_real_clicks(desktop, tmp_path):
    command = [sys.executable, "-m", "tests.drivers.real_clicks", "--seed", "3"]
    subprocess.run(command, cwd=TOP, env=desktop, check=True, timeout=120)
    (record,) = tmp_path.glob("games/*.json")
    view = read_record(record.read_text("utf-8")).view()
    assert (view.scores, view.standings.winners) == ((4, 12, 4), (1,))
