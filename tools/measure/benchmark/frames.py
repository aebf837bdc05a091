"""The cost of frames in a whole game of ten, in full-screen blits."""

import gc
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from statistics import median

import pygame

from game.engine.setup import Player
from game.engine.squares import SQUARES
from game.tv.parts.board import BOARD
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.results import ResultsScene
from game.tv.scenes.round.score import ScoreScene
from tests.drivers.tv import LONG_NAMES, Driver, driving
from tools.measure.benchmark.figures import Figure

_SIZES = (("1080p", "1920x1080", 60), ("4K", "3840x2160", 30))
_CUES = ("lemon", "ripe banana", "ocean", "deep sea", "grape", "plum jam", "moss", "old moss")


def blit_seconds(window: pygame.Surface) -> float:
    source, target = window.copy(), window.copy()
    times = []
    for _ in range(200):
        started = time.perf_counter()
        target.blit(source)
        times.append(time.perf_counter() - started)
    return median(times)


def _kind_of_frame(tv: Driver) -> str:
    scene = tv.scene
    if isinstance(scene, GuessScene) and len(tv.view.pawns) == 17:
        return "guess"
    if isinstance(scene, ScoreScene) and scene.revealing:
        return "reveal"
    return "confetti" if isinstance(scene, ResultsScene) else type(scene).__name__


def _play(tv: Driver) -> dict[str, list[float]]:
    times: dict[str, list[float]] = defaultdict(list)
    dragging = False

    def timed(now: float) -> None:
        started = time.perf_counter()
        tv.app.frame(now)
        seconds = time.perf_counter() - started
        times["drag" if dragging else _kind_of_frame(tv)].append(seconds)

    tv.run_frame, tv.smooth = timed, True
    tv.wait(4)
    tv.tap("play", "player:star")
    tv.play_until(lambda: len(tv.view.pawns) == 17, cues=cycle(_CUES))
    tv.wait()
    dragging = True
    tv.finger(pygame.FINGERDOWN, BOARD.rect.center)
    for square in SQUARES[180:300]:
        tv.finger(pygame.FINGERMOTION, BOARD.square(square).center)
        tv.frame()
    tv.finger(pygame.FINGERUP, BOARD.rect.center)
    dragging = False
    tv.tap("pause", "resume")
    tv.play_out(cues=cycle(_CUES))
    tv.wait(7)
    return times


def measure() -> list[Figure]:
    figures = []
    for name, size, worst_allowed in _SIZES:
        with tempfile.TemporaryDirectory() as scratch:
            with driving(Path(scratch)) as tv:
                tv.files.preferences.remember_lineup(
                    Player(name, colour_help=not seat) for seat, name in enumerate(LONG_NAMES)
                )
            with driving(Path(scratch), (), {"display.size": size}) as tv:
                gc.freeze()  # as the game does after its first frame
                blit = blit_seconds(tv.window)
                times = _play(tv)
        worst_kind = max(times, key=lambda kind: max(times[kind]))
        worst = max(times[worst_kind])
        figures += [
            Figure(f"{name} one blit", blit * 1000, "ms"),
            Figure(f"{name} median frame, 18 pawns", median(times["guess"]) / blit, "blits", 3),
            Figure(f"{name} median frame, dragging", median(times["drag"]) / blit, "blits"),
            Figure(f"{name} median frame, reveal", median(times["reveal"]) / blit, "blits", 6),
            Figure(f"{name} median frame, confetti", median(times["confetti"]) / blit, "blits", 6),
            Figure(f"{name} worst frame ({worst_kind})", worst / blit, "blits", worst_allowed),
            Figure(f"{name} worst frame", worst * 1000, "ms"),
        ]
    return figures
