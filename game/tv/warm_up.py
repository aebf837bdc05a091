"""Prepares a little in each frame that builds nothing, so that no new screen has to do it all."""

import importlib
import string
from collections.abc import Iterator
from textwrap import wrap

from game.engine.setup import PAWNS
from game.engine.squares import Square
from game.system.worker import Worker
from game.tv import garbage
from game.tv.parts import board, camera, people, track
from game.tv.render import sprites, typeset
from game.tv.render.captions import draw_dialog_box
from game.tv.render.display_list import TEXT_SIZES, DisplayList
from game.tv.render.layout import STAGE, Layout
from game.tv.render.palette import GOLD, INK, WHITE, Mood
from game.tv.render.standing import figure_size
from game.words.descriptions import region_label_squares
from game.words.i18n.locale import FALLBACK_LANGUAGE

_LARGEST_PLAIN_TEXT = 52
_LETTERS = f"ăâđêôơư“”+!?.,:{string.digits}{string.ascii_uppercase}{string.ascii_lowercase}"
_LETTERS_AT_ONCE = 4
_ICON_SIZE = 48
_FACES: tuple[tuple[int, sprites.Face], ...] = (
    (people.HUGE, "thinking"),
    (people.LARGE, "delighted"),
    (people.MEDIUM, "thinking"),
    (people.MEDIUM, "delighted"),
    (people.SMALL, "delighted"),
    (people.SMALL, "dismayed"),
)


def load_ahead(worker: Worker) -> None:
    """What does not depend on the window's size, and so is done once."""
    worker.run(_load, lambda _: garbage.take_over())


def warm_up(layout: Layout) -> Iterator[None]:
    for size in reversed(TEXT_SIZES[1:]):  # the largest is rare
        for bold in (True, False) if size <= _LARGEST_PLAIN_TEXT else (True,):
            for letters in ("", *wrap(_LETTERS, _LETTERS_AT_ONCE)):  # the first opens the font
                typeset.prepare(letters, layout.length(size), bold)
                yield
    for size in (
        people.SMALL,
        track.UNDER_BOARD.pawn_size,
        people.MEDIUM,
        people.LARGE,
    ):
        for name in PAWNS:
            sprites.pawn(name, layout.length(size), 1)
            yield
    square = board.BOARD.square(Square(0, 0))
    for name in PAWNS:
        for number in (1, 2):
            sprites.ghost(name, layout.length(board.BOARD.ghost_size), number)
            for units in (people.SMALL, figure_size(square), figure_size(square, 2)):
                sprites.pawn(name, layout.length(units), number)
            yield
        for size, face in _FACES:
            sprites.pawn(name, layout.length(size), 1, face)
            yield
    DisplayList(layout, Mood.STAGE).disc((0, 0), people.HUGE, GOLD, edge=INK)  # a dialog's
    yield
    draw_dialog_box(DisplayList(layout, Mood.STAGE), STAGE)
    yield
    for name in sprites.icon_names():
        sprites.icon(name, layout.length(_ICON_SIZE), WHITE)
        yield
    camera.draw_board(DisplayList(layout), camera.WHOLE_BOARD, None)
    yield
    board.labels(layout)
    yield
    for grid in (board.BOARD, board.CARD_BOARD):
        yield
        board.draw_squares(DisplayList(layout), grid)
        yield
        board.draw_regions(DisplayList(layout), FALLBACK_LANGUAGE, [], grid)


def _load() -> None:
    from game.words.referee.judging import load_lists

    for module in ("round.by_phase", "menu.first_giver", "history.opening"):
        importlib.import_module(f"game.tv.scenes.{module}")
    importlib.import_module("game.words.typing.vocabulary")
    for region in region_label_squares():
        board.label_spots(region)
    load_lists(FALLBACK_LANGUAGE)
