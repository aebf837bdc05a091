"""Runs `hues` on an X display and plays a whole game in it with xdotool.

Game time passes only between clicks, so nothing sleeps, and a click that is lost is an error.
"""

import subprocess
import sys
import time

import pygame

from game import cli
from game.engine.squares import Square
from game.engine.views import View
from game.tv import loop
from game.tv.app import App
from game.tv.render.layout import Point
from game.tv.scenes.round.results import ResultsScene
from tests.drivers.tv import Driver

_PATIENCE_SECONDS = 20


class RealClicks(Driver):
    def tap_at(self, point: Point, then_wait: float = 0.6) -> None:
        x, y = map(str, self.app.layout.pixel(point))
        subprocess.run(["xdotool", "mousemove", x, y, "click", "--delay", "0", "1"], check=True)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not pygame.event.peek(pygame.MOUSEBUTTONUP):
            assert time.monotonic() < deadline, "a click never reached the window"
            time.sleep(0.001)
        self.frame()
        self.wait(then_wait)


def _aim(view: View, target: Square) -> Square:
    hits = view.turn == 1 and len(view.cues) == 1
    return target if hits else Square((target.row + 8) % 16, len(view.pawns))


def _play(app: App) -> None:
    tv = RealClicks(app)
    assert tv.window.size == pygame.display.get_desktop_sizes()[0]
    tv.wait()
    tv.start_game("star")
    while not isinstance(tv.scene, ResultsScene):
        before = tv.session.game.turn, tv.scene.revealing
        tv.take_turn(_aim)
        assert (tv.session.game.turn, tv.scene.revealing) != before, f"a tap on {tv.scene} was lost"


if __name__ == "__main__":
    loop._loop = _play  # type: ignore[assignment]
    sys.exit(cli.main())
