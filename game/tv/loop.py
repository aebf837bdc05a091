"""Runs the game until somebody quits.

The rest of the TV is imported only after `video` has checked for pygame-ce, since importing it with
plain pygame fails with a traceback.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import pygame

from game.system.pauses import keep_pauses_short
from game.tv import CannotOpenError

if TYPE_CHECKING:
    from game.tv.app import App

_FRAME_SECONDS = 1 / 60
_RESTING_FRAME_SECONDS = 1 / 15
_RESTING_AFTER_SECONDS = 5


@contextmanager
def video() -> Iterator[None]:
    if not getattr(pygame, "IS_CE", False):
        raise CannotOpenError("wrong_pygame")
    from game.tv.display.window import start_video

    try:
        start_video()
        yield
    finally:
        pygame.quit()


def run(app: "App", on_crash: Callable[[Exception], str]) -> int:
    """Returns the exit status. `on_crash` gives the sentence to show for an unexpected error."""
    try:
        app.frame(time.perf_counter())
        app.start_devices()
        app.session.history.refresh()
        keep_pauses_short()
        _loop(app)
    except Exception as error:
        from game.tv.display.crash_screen import show_crash

        show_crash(app.window, app.ui.t("crash.title"), on_crash(error), app.ui.t("crash.close"))
        return 1
    finally:
        app.close()
    return 0


def _loop(app: "App") -> None:
    while not app.ui.quitting:
        started = time.perf_counter()
        app.phones.wake.clear()
        drew = app.frame(started)
        resting = not drew and started - app.ui.last_input > _RESTING_AFTER_SECONDS
        pause = _RESTING_FRAME_SECONDS if resting else _FRAME_SECONDS
        # A phone may cut the pause short, but a flood of messages may not spin the loop.
        time.sleep(max(0, started + _FRAME_SECONDS / 4 - time.perf_counter()))
        app.phones.wake.wait(max(0, started + pause - time.perf_counter()))
