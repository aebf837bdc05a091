"""Sends random clicks, touches, keys and resizes through the real scenes.

Usage: python -m tests.drivers.monkey [EVENTS [SEED]]
"""

import random
import sys
import tempfile
from collections import Counter
from collections.abc import Generator, Mapping
from contextlib import closing
from itertools import count, islice
from pathlib import Path

import pygame

from game.engine.squares import SQUARES
from game.formats.records import read_record, write_record
from game.tv.parts.board import BOARD
from game.tv.render.layout import Point
from tests.drivers.tv import Driver, driving

_KEYS = (
    *[pygame.K_RETURN] * 4,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN),
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_TAB),
)
_TEXTS = ("a", " ", "lemon", "đỏ", "{0}", "<b>", "\u200b", "\u0301", "🙂", "שלום", "x" * 31)
_SIZES = ((640, 480), (1024, 768), (1280, 720), (1720, 720), (300, 900), (97, 41))


def _somewhere(tv: Driver, dice: random.Random, purpose: float) -> Point:
    """Often on a button. `purpose` is the chance of a place that moves the game on."""
    canvas = tv.app.controls.canvas
    if dice.random() < purpose:
        if "allow" in tv.buttons:  # or a computer would never let its nonsense pass
            return tv.centre_of("allow")
        if canvas.default:
            return tv.centre_of(canvas.default)
        if canvas.drag_area:
            return BOARD.square(dice.choice(SQUARES)).center
        return tv.centre_of("back") if "back" in tv.buttons else BOARD.rect.center
    if tv.buttons and dice.random() < 0.7:
        return tv.centre_of(dice.choice(tv.buttons))
    return dice.uniform(-30, 1950), dice.uniform(-30, 1110)


def _poke(tv: Driver, dice: random.Random, purpose: float) -> None:
    point, roll = _somewhere(tv, dice, purpose), dice.random()
    if roll < 0.6:
        tv.device = dice.choice(("mouse", "touch"))
        tv.tap_at(point, then_wait=0)
    elif roll < 0.68:
        kind = dice.choice((pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP))
        tv.finger(kind, point, dice.randrange(3), first=dice.random() < 0.5)
    elif roll < 0.76:
        kind = dice.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
        tv.post(kind, pos=tv.app.layout.pixel(point), button=dice.randint(1, 5))
    elif roll < 0.92:
        tv.post(dice.choice((pygame.KEYDOWN,) * 3 + (pygame.KEYUP,)), key=dice.choice(_KEYS), mod=0)
    elif roll < 0.997:
        tv.post(
            dice.choice((pygame.TEXTINPUT,) * 3 + (pygame.TEXTEDITING,)), text=dice.choice(_TEXTS)
        )
    else:
        tv.resize(dice.choice(_SIZES))


def rampage(
    folder: Path, seed: int, rules: Mapping[str, object], players: str = ""
) -> Generator[str, None, None]:
    """Goes on until it is closed. After each event, names the kind of scene that got it.

    With `players` it begins in their game, and with purpose. From the menu it may find only the
    daily puzzle, which has rules of its own.
    """
    dice = random.Random(seed)
    settings = {"display.size": "640x480", "phones.host": "127.0.0.1", "phones.port": 0}
    with driving(folder, players, {**settings, **rules}, seed=seed) as tv:
        tv.never_race()
        for event in count():
            scene = type(tv.scene).__name__
            _poke(tv, dice, purpose=0.95 if (event // 150 + bool(players)) % 3 else 0.05)
            if dice.random() < 0.9:  # else the next event arrives in the same frame
                tv.wait(dice.choice((0.02, 0.4, 0.6, 0.6, 1.2)))
            if tv.session.game and dice.random() < 0.01:
                table = tv.session.game.table
                replayed = read_record(write_record(table.setup, table.moves))
                if replayed.view() != table.view():
                    raise AssertionError("the record replays differently")
            yield scene


if __name__ == "__main__":
    given = [int(number) for number in sys.argv[1:]]
    events, seed = *given, *[100_000, 1][len(given) :]
    with tempfile.TemporaryDirectory() as scratch, closing(rampage(Path(scratch), seed, {})) as run:
        seen = Counter(islice(run, events))
    print(f"{seen.total()} events, no exception:", dict(seen.most_common()))
