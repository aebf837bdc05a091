"""Phones against the real loop at 1080p: in turns, under a flood, and at once. Loopback only.

Times from different processes are compared, which time.monotonic allows on one computer.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from game.engine.rules import MOST_PLAYERS
from game.phones.net import site
from game.session.lobby import MOST_PEOPLE
from game.tv import loop
from tests.drivers.tv import Driver, driving
from tools.measure.benchmark.figures import Figure
from tools.measure.benchmark.frames import Frame, FrameTimer, blit_seconds, worst_of_each_kind

_SETTINGS = {"language": "en", "phones.host": "127.0.0.1", "phones.port": 0}
_REVEAL_SECONDS = 2  # then it is tapped away
_LOWEST_PRIORITY = 19


@dataclass
class _Run:
    blit: float
    frames: list[Frame] = field(default_factory=list)
    drawn_at: list[float] = field(default_factory=list)  # for each move at the table
    delays: list[float] = field(default_factory=list)
    lost: int = 0
    rubbish: int = 0


@contextmanager
def _clients(module: str, *arguments: str) -> Iterator["subprocess.Popen[str]"]:
    command = [sys.executable, "-m", f"tools.measure.benchmark.{module}", *arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as one:
        try:
            # Real clients have processors of their own, so these must not take the TV's.
            if sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, one.pid, _LOWEST_PRIORITY)
            yield one
        finally:
            one.kill()


def _watch_the_loop(tv: Driver, guests: "subprocess.Popen[str]", run: _Run) -> None:
    timer = FrameTimer(tv.app)
    run.frames = timer.frames

    def timed(now: float) -> bool:
        if drew := timer(now):
            run.drawn_at += [time.monotonic()] * (len(tv.game.table.moves) - len(run.drawn_at))
        if tv.scene.revealing and tv.scene.age > _REVEAL_SECONDS:
            tv.app.controls.canvas.on_tap()
        tv.ui.quitting = guests.poll() is not None
        return drew

    tv.app.frame = timed  # type: ignore[method-assign]
    loop._loop(tv.app)


def _play(phones: int = MOST_PLAYERS, guessing: str = "turns", *, flooded: bool = False) -> _Run:
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        tv = stack.enter_context(
            driving(Path(scratch), (), _SETTINGS | {"rules.guessing": guessing})
        )
        tv.app.start_devices()
        run, tv.smooth = _Run(blit_seconds(tv.window)), True
        tv.wait(4)
        tv.open_phones()
        hub = tv.phones.hub
        assert hub is not None
        guests = stack.enter_context(_clients("phone_guests", hub.join_url, str(phones)))
        while len(hub.guests) < phones and guests.poll() is None:
            tv.frame()
            time.sleep(0.005)
        flood = stack.enter_context(_clients("phone_flood", hub.join_url)) if flooded else None
        if flood and flood.stdout:
            flood.stdout.readline()
        tv.tap("done")
        tv.start_game("star", game=None)
        _watch_the_loop(tv, guests, run)
        if guests.returncode:
            raise RuntimeError("the phones could not finish their game")
        moves = json.loads(guests.communicate()[0])
        run.lost = len(moves) - len(run.drawn_at)
        for (sent, heard), drawn in zip(moves, run.drawn_at, strict=False):
            run.delays.append(max(heard, drawn) - sent)
        if flood:
            run.rubbish = int(flood.communicate()[0])
    return run


def _figures(name: str, run: _Run, slowest_ms: float) -> list[Figure]:
    slow = quantiles(run.delays, n=20, method="inclusive")[-1]
    drawn = median(frame.seconds for frame in run.frames if frame.drew)
    return [
        Figure(f"{name}, one blit", run.blit * 1000, "ms"),
        Figure(f"{name}, median of {len(run.delays)} moves", median(run.delays) * 1000, "ms"),
        Figure(f"{name}, 95th percentile of moves", slow * 1000, "ms", slowest_ms),
        Figure(f"{name}, lost", run.lost, "moves", 0),
        Figure(f"{name}, median frame that drew", drawn / run.blit, "blits"),
        *worst_of_each_kind(name, run.frames, run.blit),
    ]


def measure() -> list[Figure]:
    quiet, flooded, thirty = _play(), _play(flooded=True), _play(MOST_PEOPLE, "at_once")
    return [
        *_figures("ten phones", quiet, 50),
        *_figures("ten phones and a flood", flooded, 50),
        Figure("rubbish in the flood", flooded.rubbish, "messages"),
        *_figures("thirty phones at once", thirty, 60),
        Figure("the page as it is sent, without its fonts", site.bytes_to_play() / 1000, "KB", 150),
    ]
