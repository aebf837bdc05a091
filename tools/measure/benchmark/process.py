"""The real process: time to the first frame, and processor use while a round waits."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from tools.measure.benchmark.figures import Figure

_LAUNCHES = 41
_QUIET_SECONDS, _MEASURED_SECONDS = 10, 20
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
loop.run = lambda app, on_crash: os._exit(not app.frame(time.monotonic()))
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
    table = app.session.table
    table.play(Pick(0, table.view(0).card[0]))
    table.play(Cue(0))
    threading.Thread(target=watch).start()
    real(app)

loop._loop = instead
main()
"""


def _run(script: str, *arguments: str) -> tuple[float, str]:
    with tempfile.TemporaryDirectory() as home:
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        environment = {**drivers, **os.environ, "HUES_HOME": home}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.perf_counter()
        command = [sys.executable, "-c", script, *arguments]
        output = subprocess.check_output(command, env=environment, text=True)
        return time.perf_counter() - started, output


def measure() -> list[Figure]:
    pairs = [(_run(_BARE)[0], _run(FIRST_FRAME, *WINDOW)[0]) for _ in range(_LAUNCHES)]
    # Pair by pair, because a shared machine's speed drifts from second to second.
    ratio = median(ours / bare for bare, ours in pairs)
    used = float(_run(_WAITING, *WINDOW, "--players", "A,B,C")[1])
    return [
        Figure(
            "first frame of a bare pygame_gui window",
            median(pair[0] for pair in pairs) * 1000,
            "ms",
        ),
        Figure("first frame of the game", ratio, "times that", 1.5),
        Figure("processor while a round waits", 100 * used / _MEASURED_SECONDS, "% of a core", 3),
    ]
