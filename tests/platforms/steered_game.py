"""Runs `hues`, and answers each line of Python on standard input with its value, as JSON."""

import faulthandler
import json
import sys
import time
from threading import Thread

import pygame

from game import cli
from game.tv import crash_screen, loop
from tests.drivers.tv import Driver

_LONGEST_SECONDS = 60


def _steered(app):
    tv, lines = Driver(app), []
    Thread(target=lambda: list(map(lines.append, sys.stdin)), daemon=True).start()
    while not app.ui.quitting:
        if lines:
            print(json.dumps(eval(lines.pop(), {"tv": tv, "pygame": pygame})), flush=True)
        tv.frame(0.02)
        time.sleep(0.02)


if __name__ == "__main__":
    faulthandler.dump_traceback_later(_LONGEST_SECONDS, exit=True)
    loop._loop = _steered
    crash_screen.show_crash = lambda *_: None  # it would wait for a tap
    sys.exit(cli.main())
