"""What a round costs the people who play it: taps, pointer travel and waiting, in game time."""

import tempfile
from collections.abc import Iterable
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import NamedTuple

from game.engine.seats import Level, Seat
from game.tv.app import App
from game.tv.render.layout import WIDTH, Point
from tests.drivers.tv import FRAME, LONG_NAMES, Device, Driver, driving
from tools.measure.benchmark import phone_pace, typing_taps
from tools.measure.benchmark.figures import Figure

_ROUNDS = 5
_TICK = 0.1
_CUES = "lemon ocean grape moss cherry sand plum mint peach denim"
# Version 1.0.0's travel in the same rounds of ten, in screen widths.
_RELEASED_TRAVEL = 19.99
_TRAVEL_SHARE = 0.4


class Pace(NamedTuple):
    """Of a mean round."""

    taps: float
    travel: float  # in screen widths
    waiting: float  # in seconds, the reveal included
    reveal: float
    look_aways: float
    taps_unseen: float  # while the room looks away


class _CountingDriver(Driver):
    """Takes the fewest taps that each screen allows, and never skips a reveal."""

    def __init__(self, app: App, device: Device) -> None:
        super().__init__(app, device)
        self.taps: list[Point] = []
        self.waited = self.revealed = 0.0
        self.look_aways = self.taps_unseen = 0
        self._room_looked_away = False

    def frame(self, seconds: float = FRAME) -> None:
        looks_away = self.scene.room_looks_away and self.view.round_number <= _ROUNDS
        self.look_aways += looks_away and not self._room_looked_away
        self._room_looked_away = looks_away
        super().frame(seconds)

    def tap_at(self, point: Point, then_wait: float = 0.6) -> None:
        self.taps.append(point)
        self.taps_unseen += self.scene.room_looks_away
        # What follows a tap may be a wait, so none of it may pass uncounted.
        super().tap_at(point, then_wait=0)
        self.wait(FRAME)
        if not self._kept_waiting():
            self.wait(then_wait)

    def wait_for_the_game(self) -> None:
        while self._kept_waiting():
            self.waited += _TICK
            self.revealed += _TICK * self.scene.revealing
            self.wait(_TICK)

    def _kept_waiting(self) -> bool:
        return self.scene.revealing or self.view.computers_turn


def _pace(players: Iterable[str | Seat], device: Device = "mouse") -> Pace:
    with (
        tempfile.TemporaryDirectory() as scratch,
        driving(Path(scratch), players, {"display.size": "640x480"}) as started,
    ):
        tv = _CountingDriver(started.app, device)
        cues = iter(_CUES.split()) if tv.view.has_computer else None
        while tv.view.round_number <= _ROUNDS:
            tv.take_turn(cues=cues)
            tv.wait_for_the_game()
    travel = sum(dist(*leg) for leg in pairwise(tv.taps)) / WIDTH
    totals = len(tv.taps), travel, tv.waited, tv.revealed, tv.look_aways, tv.taps_unseen
    return Pace(*(total / _ROUNDS for total in totals))


def measure() -> list[Figure]:
    ten, five, touched = _pace(LONG_NAMES), _pace(LONG_NAMES[:5]), _pace(LONG_NAMES, "touch")
    alone = _pace(["Mai", *[Seat(computer=Level.NORMAL)] * 2])
    most_travel = round(_RELEASED_TRAVEL * _TRAVEL_SHARE, 2)
    return [
        Figure("a round of ten by mouse", ten.taps, "taps", 26),
        Figure("a round of five by mouse", five.taps, "taps", 16),
        Figure("look-aways in a round", ten.look_aways, "times", 1),
        Figure("taps while the room looks away", ten.taps_unseen, "taps", 3),
        Figure("a round of ten by touch", touched.taps, "taps"),
        Figure("travel in a round of ten by mouse", ten.travel, "screen widths", most_travel),
        Figure("travel in a round of ten by touch", touched.travel, "screen widths", most_travel),
        Figure("the reveal with 18 pawns, not skipped", ten.reveal, "s", 8),
        Figure("waiting in a round of ten", ten.waiting, "s"),
        Figure("waiting in a round of five", five.waiting, "s"),
        Figure("waiting in a round with two computers", alone.waiting, "s"),
        *phone_pace.measure(),
        *typing_taps.measure(),
    ]
