"""Prepares a little in each frame that builds nothing, so that no new screen has to do it all."""

import importlib
import string
from functools import partial
from itertools import product
from textwrap import wrap

from game.colour.board import CLASSIC
from game.engine.setup import PAWNS
from game.engine.squares import Square
from game.system.worker import Worker
from game.tv import garbage
from game.tv.parts import board, camera, people, track
from game.tv.rehearsal import Steps, sprites_of
from game.tv.render import sprites, typeset
from game.tv.render.captions import draw_dialog_box
from game.tv.render.display_list import TEXT_SIZES, DisplayList, Item
from game.tv.render.layout import STAGE, Layout
from game.tv.render.palette import GOLD, INK, WHITE, Mood
from game.tv.render.standing import figure_size
from game.words.descriptions import region_label_squares
from game.words.i18n.locale import FALLBACK_LANGUAGE, strings

_LARGEST_PLAIN_TEXT = 52
_LETTERS = f"ăâđêôơư“”+!?.,:{string.digits}{string.ascii_uppercase}{string.ascii_lowercase}"
_LETTERS_AT_ONCE = 4
_ICON_SIZE = 48
_FACES: tuple[tuple[int, sprites.Face], ...] = (
    (track.UNDER_BOARD.pawn_size, "waiting"),
    (people.MEDIUM, "waiting"),
    (people.LARGE, "waiting"),
    (people.HUGE, "thinking"),
    (people.LARGE, "delighted"),
    (people.MEDIUM, "thinking"),
    (people.MEDIUM, "delighted"),
    (people.SMALL, "delighted"),
    (people.SMALL, "dismayed"),
)


def load_ahead(worker: Worker, language: str) -> None:
    """What does not depend on the window's size, and so is done once."""
    worker.run(partial(_load, language), lambda _: garbage.take_over())


def warm_up(layout: Layout) -> Steps:
    for size in reversed(TEXT_SIZES[1:]):  # the largest is rare
        for bold in (True, False) if size <= _LARGEST_PLAIN_TEXT else (True,):
            for letters in ("", *wrap(_LETTERS, _LETTERS_AT_ONCE)):  # the first opens the font
                typeset.prepare(letters, layout.length(size), bold)
                yield None
    camera.draw_board(DisplayList(layout), camera.WHOLE_BOARD, None)
    yield None
    board.labels(layout)
    for grid, language in product((board.BOARD, board.CARD_BOARD), (None, FALLBACK_LANGUAGE)):
        yield None
        board.draw_squares(DisplayList(layout), grid, regions_in=language)
    yield None
    DisplayList(layout, Mood.STAGE).disc((0, 0), people.HUGE, INK)  # a dialog's, in two steps
    yield None
    DisplayList(layout, Mood.STAGE).disc((0, 0), people.HUGE, GOLD, edge=INK)
    yield None
    draw_dialog_box(DisplayList(layout, Mood.STAGE), STAGE)
    yield None
    for name in sprites.icon_names():
        sprites.icon(name, layout.length(_ICON_SIZE), WHITE)
        yield None
    yield from sprites_of(_common_pawns(layout))
    for name, number in product(PAWNS, (1, 2)):
        sprites.ghost(name, layout.length(board.BOARD.ghost_size), number)
        yield None


def _common_pawns(layout: Layout) -> list[Item]:
    canvas = DisplayList(layout)
    canvas.defers = True
    square = board.BOARD.square(Square(0, 0))
    on_board = (people.SMALL, board.BOARD.ghost_size, figure_size(square), figure_size(square, 2))
    for name in PAWNS:
        for units, number in product(on_board, (1, 2)):
            canvas.pawn(name, (0, 0), units, number)
        for size, face in _FACES:
            canvas.pawn(name, (0, 0), size, face=face)
    return canvas.items


def _load(language: str) -> None:
    from game.words.referee.judging import load_lists

    strings(language)
    for module in ("round.by_phase", "menu.first_giver", "history.opening"):
        importlib.import_module(f"game.tv.scenes.{module}")
    importlib.import_module("game.words.typing.vocabulary")
    for region in region_label_squares(CLASSIC):
        board.label_spots(region)
    load_lists(FALLBACK_LANGUAGE)
