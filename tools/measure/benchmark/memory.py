"""Memory over a hundred games of one lap at 1080p, with computers and typed cues. Linux only."""

import ctypes
import gc
import tempfile
import tracemalloc
from itertools import count
from pathlib import Path

import pygame

from game.bots.cue_reader import learn
from game.engine.seats import Level, Seat
from game.history.live import History
from game.system.pauses import keep_pauses_short
from tests.drivers.tv import LONG_NAMES, driving
from tools.measure.benchmark.figures import Figure

_GAMES, _SETTLED_AFTER = 100, 50
_ALLOCATOR_MEGABYTES = 1  # the step in which Python takes memory from the system


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def _held_megabytes() -> float:
    """Without garbage and the allocator's free pages, which swing by 3 MB from game to game."""
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    return megabytes("VmRSS")


def _history_megabytes(home: Path) -> float:
    """What the games in `home` take once they are read, and the computers have learned them."""
    tracemalloc.start()
    history = History(home)
    learned = learn(history.wait_until_read(), "en")
    taken = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del learned
    history.close()
    return taken / 2**20


def measure() -> list[Figure]:
    players: list[str | Seat] = [*LONG_NAMES[:2], Seat(computer=Level.HARD)]
    cues = (f"lemon{number}" for number in count())
    held = []
    with tempfile.TemporaryDirectory() as scratch:
        with driving(Path(scratch), players, {"rules.laps": 1}) as tv:
            tv.app.start_devices()
            keep_pauses_short()
            for game in range(1, _GAMES + 1):
                tv.play_out(cues=cues)
                if game in (_SETTLED_AFTER, _GAMES):
                    held.append(_held_megabytes())
                tv.tap("rounds", "done", "again")
            peak = megabytes("VmHWM")
        pygame.mixer.quit()  # Python can crash if tracing stops while SDL's audio thread calls it
        historys_own = _history_megabytes(Path(scratch)) * (1 - _SETTLED_AFTER / _GAMES)
    growth = held[1] - held[0] - historys_own
    what = f"growth from game {_SETTLED_AFTER} to game {_GAMES}"
    return [
        Figure("peak memory", peak, "MB", 160),
        Figure(f"the history's own {what}", historys_own, "MB"),
        Figure(f"other {what}", growth, "MB", _ALLOCATOR_MEGABYTES),
    ]
