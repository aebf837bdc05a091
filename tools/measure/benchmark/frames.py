"""The cost of frames in full-screen blits, over three games of ten at each size."""

import multiprocessing
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pygame

from game.system.pauses import keep_pauses_short
from game.tv.app import App
from game.tv.scenes.round.results import ResultsScene
from tests.drivers.tv import driving
from tools.measure.benchmark import evening
from tools.measure.benchmark.figures import Figure, median_figures

_GAMES, _BLITS = 3, 50


class Budget(NamedTuple):
    """In full-screen blits."""

    size: str
    median_moving: float
    worst_moving: float
    new_screen: float


BUDGETS = {"1080p": Budget("1920x1080", 3, 40, 150), "4K": Budget("3840x2160", 2, 8, 50)}


class Frame(NamedTuple):
    scene: str
    new_screen: bool
    drew: bool
    seconds: float
    processor_seconds: float  # of the main thread, which leaves out waiting for a core


class FrameTimer:
    """Stands in for `App.frame`, and keeps what each frame cost."""

    def __init__(self, app: App) -> None:
        self.frames: list[Frame] = []
        self._frame, self._stack = app.frame, app.ui.stack
        self._shown = self._screen()
        keep_pauses_short()

    def __call__(self, now: float) -> bool:
        started, used = time.perf_counter(), time.thread_time()
        drew = self._frame(now)
        seconds, used = time.perf_counter() - started, time.thread_time() - used
        before, self._shown = self._shown, self._screen()
        top = self._stack.top
        scene = "reveal" if top.revealing else type(top).__name__
        self.frames.append(Frame(scene, before != self._shown, drew, seconds, used))
        return drew

    def _screen(self) -> object:
        return self._stack.top, self._stack.top.page


def worst(what: str, frames: Sequence[Frame], blit: float, budget: float) -> list[Figure]:
    """By the clock, and in processor time, which a busy machine does not lengthen."""
    longest = max(frame.seconds for frame in frames) / blit
    busiest = max(frame.processor_seconds for frame in frames) / blit
    return [
        Figure(what, longest, "blits", budget),
        Figure(f"{what}, in processor time", busiest, "blits"),
    ]


def worst_of_each_kind(
    name: str, frames: Sequence[Frame], blit: float, budget: Budget = BUDGETS["1080p"]
) -> list[Figure]:
    # A frame that draws nothing counts too, since a long one keeps the next tap waiting.
    moving = [frame for frame in frames if not frame.new_screen]
    new = [frame for frame in frames if frame.new_screen]
    return [
        *worst(f"{name}, worst frame in motion", moving, blit, budget.worst_moving),
        *worst(f"{name}, worst first frame of a screen", new, blit, budget.new_screen),
    ]


def blit_seconds(window: pygame.Surface) -> float:
    """In processor time, so that a busy machine does not lengthen the unit."""
    source, target = window.copy(), window.copy()
    started = time.thread_time()
    for _ in range(_BLITS):
        target.blit(source)
    return (time.thread_time() - started) / _BLITS


def in_new_process(job: Callable[..., list[Figure]], *arguments: object) -> list[Figure]:
    """So that no game finds anything cached by the one before."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        figures = pool.apply(job, arguments)
        pool.close()  # SDL would turn the pool's SIGTERM into an event
        pool.join()
        return figures


def timed_evening(home: Path, size: str, seed: int) -> tuple[float, dict[str, list[Frame]]]:
    """The seconds of one blit, and the frames of each part of the evening."""
    parts: dict[str, list[Frame]] = {}
    with driving(home, (), {"display.size": size}, seed=seed) as tv:
        tv.app.start_devices()
        tv.frame()
        timer, blits = FrameTimer(tv.app), []
        tv.run_frame, tv.smooth = timer, True
        for part in evening.play(tv):
            timer.frames = parts.setdefault(part, [])
            blits.append(blit_seconds(tv.window))
    return median(blits), parts


def _one_game(furnished: Path, name: str, seed: int) -> list[Figure]:
    budget = BUDGETS[name]
    with tempfile.TemporaryDirectory() as scratch:
        home = shutil.copytree(furnished, Path(scratch) / "home")
        blit, parts = timed_evening(home, budget.size, seed)
    game = parts[evening.MENU] + parts[evening.GAME] + parts[evening.MOVING]
    figures = [Figure(f"{name}, one blit", blit * 1000, "ms")]
    for what, frames in (
        ("the menu", parts[evening.MENU]),
        (evening.MOVING, parts[evening.MOVING]),
        ("the reveal", [one for one in game if one.scene == "reveal"]),
        ("the results", [one for one in game if one.scene == ResultsScene.__name__]),
    ):
        usual = median(frame.seconds for frame in frames if frame.drew) / blit
        figures.append(Figure(f"{name}, median of {what}", usual, "blits", budget.median_moving))
    others = parts[evening.OTHER_SCREENS]  # on which only a tap changes anything
    return [
        *figures,
        *worst_of_each_kind(name, game, blit, budget),
        *worst(f"{name}, worst frame of the other screens", others, blit, budget.new_screen),
    ]


def measure() -> list[Figure]:
    figures = []
    with tempfile.TemporaryDirectory() as scratch:
        evening.furnish(home := Path(scratch))
        for name in BUDGETS:
            games = [in_new_process(_one_game, home, name, seed) for seed in range(_GAMES)]
            figures += median_figures(games)
    return figures
