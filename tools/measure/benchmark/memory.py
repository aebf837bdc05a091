"""Memory over fifty games at 1080p, with computers and typed cues. Linux only."""

import tempfile
from itertools import count
from pathlib import Path

from game.engine.setup import Level, Player
from tests.drivers.tv import LONG_NAMES, driving
from tools.measure.benchmark.figures import Figure

_GAMES, _SETTLED_AFTER = 50, 10


def megabytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def measure() -> list[Figure]:
    players: list[str | Player] = [*LONG_NAMES[:2], Player(LONG_NAMES[2], computer=Level.HARD)]
    cues = (f"lemon{number}" for number in count())
    after = []
    with tempfile.TemporaryDirectory() as scratch, driving(Path(scratch), players) as tv:
        tv.app.start_devices()
        for _ in range(_GAMES):
            tv.play_out(cues=cues)
            after.append(megabytes("VmRSS"))
            tv.tap("rounds", "done", "again", "random")
    growth = after[-1] - after[_SETTLED_AFTER - 1]
    return [
        Figure("peak memory", megabytes("VmHWM"), "MB", 120),
        Figure(f"growth from game {_SETTLED_AFTER} to game {_GAMES}", growth, "MB", 3),
    ]
