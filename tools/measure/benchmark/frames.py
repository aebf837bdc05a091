"""The cost of frames in full-screen blits, over five games of ten at each size."""

import multiprocessing
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

import pygame

from game.tv.loop import THREAD_SWITCH_SECONDS
from game.tv.scenes.round.results import ResultsScene
from tests.drivers.tv import driving
from tools.measure.benchmark import evening
from tools.measure.benchmark.figures import Figure, median_figures

GAMES = 5
_BLITS = 50
# With the targets for moving the pawn, for the reveal and the results, and for the worst frame.
_SIZES = {"1080p": ("1920x1080", 3, 6, 40), "4K": ("3840x2160", 3, 6, 7)}


class Frame(NamedTuple):
    part: str
    scene: str
    drew: bool
    seconds: float
    processor_seconds: float  # of the main thread, which leaves out waiting for a core


def blit_seconds(window: pygame.Surface) -> float:
    """In processor time, so that a busy machine does not lengthen the unit."""
    source, target = window.copy(), window.copy()
    started = time.thread_time()
    for _ in range(_BLITS):
        target.blit(source)
    return (time.thread_time() - started) / _BLITS


def longest_stall(seconds: float) -> float:
    """What this machine does to a loop that only reads the clock: the noise of a worst frame."""
    longest, started = 0.0, time.perf_counter()
    last = started
    while last - started < seconds:
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    return longest


def in_new_process(job: Callable[..., list[Figure]], *arguments: object) -> list[Figure]:
    """So that no game finds anything cached by the one before."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        figures = pool.apply(job, arguments)
        pool.close()  # SDL would turn the pool's SIGTERM into an event
        pool.join()
        return figures


def timed_evening(home: Path, size: str, seed: int) -> tuple[float, list[Frame]]:
    """The seconds of one blit, and every frame."""
    frames: list[tuple[str, str, bool, float, float]] = []
    with driving(home, (), {"display.size": size}, seed=seed) as tv:
        tv.app.start_devices()
        tv.frame()
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)

        def timed(now: float) -> None:
            started, used = time.perf_counter(), time.thread_time()
            drew = tv.app.frame(now)
            seconds, used = time.perf_counter() - started, time.thread_time() - used
            scene = "reveal" if tv.scene.revealing else type(tv.scene).__name__
            frames.append((part, scene, drew, seconds, used))

        tv.run_frame, tv.smooth, blits = timed, True, []
        for part in evening.play(tv):  # noqa: B007, for `timed` reads it
            blits.append(blit_seconds(tv.window))
    return median(blits), [Frame(*frame) for frame in frames]


def _one_game(furnished: Path, name: str, seed: int) -> list[Figure]:
    size, moving_allowed, show_allowed, worst_allowed = _SIZES[name]
    with tempfile.TemporaryDirectory() as scratch:
        home = shutil.copytree(furnished, Path(scratch) / "home")
        blit, frames = timed_evening(home, size, seed)
    game = [frame for frame in frames if frame.part != evening.OTHER_SCREENS]
    others = [frame for frame in frames if frame.part == evening.OTHER_SCREENS]
    figures = [Figure(f"{name} one blit", blit * 1000, "ms")]
    for what, chosen, allowed in (
        (evening.MOVING, [one for one in game if one.part == evening.MOVING], moving_allowed),
        ("reveal", [one for one in game if one.scene == "reveal"], show_allowed),
        ("results", [one for one in game if one.scene == ResultsScene.__name__], show_allowed),
    ):
        drawn = [frame.seconds / blit for frame in chosen if frame.drew]
        figures += [
            Figure(f"{name} {what}, median", median(drawn), "blits", allowed),
            Figure(f"{name} {what}, 95th percentile", quantiles(drawn, n=20)[-1], "blits"),
        ]
    for what, chosen, limit in (("a game", game, worst_allowed), ("other screens", others, None)):
        # Whether it draws or not, since a long frame keeps the next tap waiting.
        worst = max(frame.seconds for frame in chosen) / blit
        busiest = max(frame.processor_seconds for frame in chosen) / blit
        figures += [
            Figure(f"{name} worst frame of {what}", worst, "blits", limit),
            Figure(f"{name} worst frame of {what}, in processor time", busiest, "blits"),
        ]
    stall = longest_stall(sum(frame.seconds for frame in game))
    return [*figures, Figure(f"{name} longest stall of a bare loop", stall / blit, "blits")]


def measure() -> list[Figure]:
    figures = []
    with tempfile.TemporaryDirectory() as scratch:
        evening.furnish(home := Path(scratch))
        for name in _SIZES:
            games = [in_new_process(_one_game, home, name, seed) for seed in range(GAMES)]
            figures += median_figures(games)
    return figures
