"""The real process: time to the first frame, and processor use while a round waits."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.drivers.past_games import FAMILY, fill_home
from tests.drivers.tv import driving
from tools.measure.benchmark.figures import Figure

_LAUNCHES, _PAST_GAMES = 11, 50
_QUIET_SECONDS, _MEASURED_SECONDS = 7, 10
_LAUNCH_BUDGET = 3.5
WINDOW = ("--windowed", "--size", "1920x1080")

_BARE = """
import os, pygame, pygame_gui
pygame.init()
window = pygame.display.set_mode((1920, 1080))
pygame_gui.UIManager((1920, 1080)).draw_ui(window)
pygame.display.flip()
os._exit(0)
"""
FIRST_FRAME = """
import os, time
from game.cli import main
from game.tv import loop
loop.run = lambda app, on_crash: os._exit(not app.frame(time.perf_counter()))
main()
"""
_WAITING = f"""
import os, threading, time
from game.cli import main
from game.engine.moves import Cue, Pick
from game.tv import loop

def watch():
    time.sleep({_QUIET_SECONDS})
    before = time.process_time()
    time.sleep({_MEASURED_SECONDS})
    print(time.process_time() - before, flush=True)
    os._exit(0)

def instead(app, real=loop._loop):
    table = app.session.game.table
    table.play(Pick(0, table.view(0).card[0]))
    table.play(Cue(0))
    threading.Thread(target=watch).start()
    real(app)

loop._loop = instead
main()
"""


def _run(script: str, *arguments: str, files: Path | None = None) -> tuple[float, str]:
    with tempfile.TemporaryDirectory() as home:
        if files:
            shutil.copytree(files, home, dirs_exist_ok=True)
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        environment = {**drivers, **os.environ, "HUES_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.perf_counter()
        command = [sys.executable, "-c", script, *arguments]
        output = subprocess.check_output(command, env=environment, text=True)
        return time.perf_counter() - started, output


def _launches() -> list[tuple[float, float, float]]:
    """Of a bare window, of the game, and of the game with a save and a history."""
    with tempfile.TemporaryDirectory() as scratch:
        fill_home(lived_in := Path(scratch), _PAST_GAMES)
        with driving(lived_in, FAMILY, {"display.size": "640x480"}) as tv:
            tv.play_until(lambda: len(tv.view.history) == 3)
        return [
            (
                _run(_BARE)[0],
                _run(FIRST_FRAME, *WINDOW)[0],
                _run(FIRST_FRAME, *WINDOW, files=lived_in)[0],
            )
            for _ in range(_LAUNCHES)
        ]


def measure() -> list[Figure]:
    launches = _launches()
    # Side by side, because a shared machine's speed drifts from second to second.
    ratio = median(new / bare for bare, new, _ in launches)
    with_files = median(lived_in / bare for bare, _, lived_in in launches)
    used = float(_run(_WAITING, *WINDOW, "--players", "A,B,C")[1])
    return [
        Figure(
            "first frame of a bare pygame_gui window",
            median(bare for bare, _, _ in launches) * 1000,
            "ms",
        ),
        Figure("first frame of the game", ratio, "times that", _LAUNCH_BUDGET),
        Figure("the same with a save and a history", with_files, "times that", _LAUNCH_BUDGET),
        Figure("processor while a round waits", 100 * used / _MEASURED_SECONDS, "% of a core", 2),
    ]
