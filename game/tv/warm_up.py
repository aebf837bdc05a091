"""Prepares sprites and glyphs a little in each frame, so that no new screen has to do it all."""

from collections.abc import Iterator

from game.engine.moves import PAWNS
from game.tv import art, typeset
from game.tv.layout import Layout
from game.tv.page import TEXT_SIZES
from game.tv.parts import board, people
from game.tv.widgets import Widgets
from game.words.descriptions import region_label_squares

_BUTTONS_ON_THE_KEYBOARD = 60
_ALPHABET = ("abcdefghijklm", "nopqrstuvwxyz", "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789+!")
_LARGEST_COMMON_TEXT = 64


def warm_up(layout: Layout, widgets: Widgets) -> Iterator[None]:
    for name in PAWNS:
        for size in (people.SMALL, people.MEDIUM, people.LARGE, people.HUGE):
            art.pawn(name, layout.length(size))
            yield
        for number in (1, 2):
            art.pawn(name, layout.length(board.BOARD.pawn_size), number)
        yield
    for size in TEXT_SIZES:
        for bold in (False, True):
            for letters in _ALPHABET if size <= _LARGEST_COMMON_TEXT else ():
                typeset.prepare(letters, layout.length(size), bold)
                yield
    board.labels(layout)
    yield
    region_label_squares()
    while widgets.count < _BUTTONS_ON_THE_KEYBOARD:
        yield
        widgets.add_spare()
