"""A home with 2,000 games: the first frame, `hues history`, and indexing beside a busy screen."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from game.history.index import Index
from game.tv.loop import THREAD_SWITCH_SECONDS
from tests.drivers.past_games import fill_home
from tests.drivers.tv import FRAME, Driver, driving
from tools.measure.benchmark.figures import Figure
from tools.measure.benchmark.process import FIRST_FRAME, WINDOW

_FEW, _MANY = 200, 2000
_LAUNCHES, _QUIET_FRAMES = 21, 300


def _launch(home: Path, *arguments: str) -> tuple[float, float]:
    """Seconds on the clock, and of the processor."""

    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = {**drivers, **os.environ, "HUES_HOME": str(home)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started, before = time.perf_counter(), used()
    subprocess.check_output([sys.executable, *arguments], env=environment)
    return time.perf_counter() - started, used() - before


def _against_empty(what: str, target: float, full: Path, empty: Path, *words: str) -> list[Figure]:
    # Pair by pair, because a shared machine's speed drifts from second to second.
    pairs = [(_launch(empty, *words), _launch(full, *words)) for _ in range(_LAUNCHES)]
    clock, processor = (median(ours[at] / none[at] for none, ours in pairs) for at in (0, 1))
    return [
        Figure(f"{what}, by the clock", clock, "times an empty home's", target),
        Figure(f"{what}, of the processor", processor, "times an empty home's", target),
    ]


def _indexing_seconds(home: Path) -> float:
    (home / "history.index").unlink(missing_ok=True)
    started = time.process_time()
    Index(home).update()
    return time.process_time() - started


def _others_seconds() -> float:
    return time.process_time() - time.thread_time()


def _frame_ms(tv: Driver) -> tuple[float, float]:
    """A frame that repaints the whole menu: by the clock, and what other threads took meanwhile."""
    started, before = time.perf_counter(), _others_seconds()
    tv.app.painter.expose()
    tv.ui.changed = True
    tv.frame()
    taken, others = time.perf_counter() - started, _others_seconds() - before
    time.sleep(max(FRAME / 4, FRAME - taken))
    return 1000 * taken, 1000 * others


def _frames_while_indexing(full: Path, empty: Path) -> list[Figure]:
    (full / "history.index").unlink()
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    with driving(empty) as tv:
        quiet = [_frame_ms(tv)[0] for _ in range(_QUIET_FRAMES)]
        (full / "games").rename(empty / "games")
        history, busy = tv.session.history, []
        history.refresh()
        while not (history.household and history.household.games):
            busy.append(_frame_ms(tv))
    clock, shares = zip(*busy, strict=True)
    return [
        Figure("a frame at rest, 99th percentile", quantiles(quiet, n=100)[-1], "ms"),
        Figure("a frame while indexing, 99th percentile", quantiles(clock, n=100)[-1], "ms", 16.7),
        Figure("the longest frame while indexing", max(clock), "ms", 50),
        Figure("indexing within a frame, 99th percentile", quantiles(shares, n=100)[-1], "ms", 4),
        Figure("indexing within a frame, at most", max(shares), "ms of the processor"),
    ]


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        empty, few, full = (Path(folder, name) for name in ("empty", "few", "full"))
        fill_home(full, _MANY)
        (few / "games").mkdir(parents=True)
        for record in sorted((full / "games").iterdir())[:_FEW]:
            shutil.copy(record, few / "games")
        empty.mkdir()
        # No later, but for the noise of launching.
        figures = _against_empty("first frame", 1.05, full, empty, "-c", FIRST_FRAME, *WINDOW)
        short = median(_indexing_seconds(few) for _ in range(3))
        long = _indexing_seconds(full)
        return [
            *figures,
            Figure(f"indexing {_FEW} games", short, "s of the processor"),
            Figure(f"indexing {_MANY} games", long / short, "times that", 12),
            *_against_empty("hues history", 3, full, empty, "-m", "game", "history"),
            *_frames_while_indexing(full, empty),
        ]
