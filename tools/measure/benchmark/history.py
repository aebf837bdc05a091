"""A home with 2,000 games: the first frame, `hues history`, and indexing beside a busy screen."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from game.history.index import Index
from tests.drivers.past_games import fill_home
from tests.drivers.tv import FRAME, driving
from tools.measure.benchmark.figures import Figure
from tools.measure.benchmark.frames import BUDGETS, FrameTimer, blit_seconds, worst
from tools.measure.benchmark.process import FIRST_FRAME, WINDOW

_FEW, _MANY = 200, 2000
_LAUNCHES = 5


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


def _against_empty(
    what: str, budget: float | None, full: Path, empty: Path, *words: str
) -> list[Figure]:
    # Pair by pair, because a shared machine's speed drifts from second to second.
    pairs = [(_launch(empty, *words), _launch(full, *words)) for _ in range(_LAUNCHES)]
    clock, processor = (median(ours[at] / none[at] for none, ours in pairs) for at in (0, 1))
    return [
        Figure(f"{what}, by the clock", clock, "times an empty home's", budget),
        Figure(f"{what}, of the processor", processor, "times an empty home's", budget),
    ]


def _indexing_seconds(home: Path) -> float:
    (home / "history.index").unlink(missing_ok=True)
    started = time.process_time()
    Index(home).update()
    return time.process_time() - started


def _frames_while_indexing(full: Path, empty: Path) -> list[Figure]:
    """The menu, whose title and mascots move, beside the thread that reads the records."""
    (full / "history.index").unlink()
    with driving(empty) as tv:
        blit, history = blit_seconds(tv.window), tv.session.history
        tv.run_frame = timer = FrameTimer(tv.app)
        (full / "games").rename(empty / "games")
        history.refresh()
        while not (history.household and history.household.games):
            tv.ui.last_input = tv.now  # or the menu would come to rest
            tv.frame()
            time.sleep(max(FRAME / 4, FRAME - timer.frames[-1].seconds))
    *indexing, arrival = timer.frames
    budget = BUDGETS["1080p"]
    return [
        *worst("worst frame while indexing", indexing, blit, budget.worst_moving),
        *worst("the frame that first shows the history", [arrival], blit, budget.new_screen),
    ]


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        empty, few, full = (Path(folder, name) for name in ("empty", "few", "full"))
        fill_home(full, _MANY)
        (few / "games").mkdir(parents=True)
        for record in sorted((full / "games").iterdir())[:_FEW]:
            shutil.copy(record, few / "games")
        empty.mkdir()
        figures = _against_empty("first frame", None, full, empty, "-c", FIRST_FRAME, *WINDOW)
        short = median(_indexing_seconds(few) for _ in range(3))
        long = _indexing_seconds(full)
        return [
            *figures,
            Figure(f"indexing {_FEW} games", short, "s of the processor"),
            Figure(f"indexing {_MANY} games", long / short, "times that", 12),
            *_against_empty("hues history", 3, full, empty, "-m", "game", "history"),
            *_frames_while_indexing(full, empty),
        ]
