"""A whole game in the real fullscreen window, under Xvfb, clicked with xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.engine.squares import Square
from game.engine.state import CUE_PHASES, Phase
from game.formats.records import read_record
from game.tv.parts.board import BOARD
from game.tv.parts.side import MAIN_BUTTON
from game.tv.scenes.round.secret import SWATCHES

TOP = Path(__file__).resolve().parents[2]
PLAY, AT_RANDOM, SHOW_CARD, SAID_IT = (1300, 980), (960, 1000), (960, 860), (1400, 880)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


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


def saved_game(home):
    for file in [*home.glob("saves/*.json"), *home.glob("games/*.json")]:
        try:
            return read_record(file.read_text("utf-8"))
        except FileNotFoundError:  # just moved among the finished games
            return saved_game(home)
    return None


def clicks_for(table):
    if table is None:
        return [PLAY, AT_RANDOM]
    view = table.view(table.view().giver)
    if view.phase is Phase.PICK:
        return [SHOW_CARD, SWATCHES[view.round_number % 4].center, MAIN_BUTTON.center]
    if view.phase in CUE_PHASES:
        return [MAIN_BUTTON.center if view.cues else SAID_IT]
    if view.phase is Phase.SCORED:
        return [BOARD.rect.center, MAIN_BUTTON.center]
    square = Square((view.target.row + 8) % 16, len(view.pawns))
    if view.turn == 1 and len(view.cues) == 1:
        square = view.target
    return [BOARD.square(square).center, MAIN_BUTTON.center]


def progress(home):
    table = saved_game(home)
    return -1 if table is None else len(table.moves)


def test_a_whole_game_by_real_clicks(desktop, tmp_path):
    def xdotool(*words):
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=desktop, text=True, timeout=60)

    with running(sys.executable, "-m", "game", "--seed", "3", cwd=TOP, env=desktop) as game:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
        assert "1920x1080" in xdotool("getwindowgeometry", window)
        for _ in range(90):  # 55 steps, and some to spare for clicks that a busy machine drops
            table, before = saved_game(tmp_path), progress(tmp_path)
            if table and table.view().phase is Phase.OVER:
                break
            time.sleep(0.4)
            for x, y in clicks_for(table):
                xdotool("sleep", 0.15, "mousemove", x, y, "click", 1)
            patience = time.monotonic() + 4
            while progress(tmp_path) == before and time.monotonic() < patience:
                time.sleep(0.02)
        assert game.poll() is None
    view = saved_game(tmp_path).view()
    assert (view.scores, view.winners) == ((4, 12, 4), (1,))
