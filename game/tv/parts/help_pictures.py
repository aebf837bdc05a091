"""The pictures in "How to play", made of the game's own pieces."""

from collections.abc import Callable
from functools import cache, partial
from math import dist

from pygame import Rect

from game.colour.board import CLASSIC
from game.colour.oklab import oklab
from game.engine.rules import Rules
from game.engine.squares import SQUARES, Square
from game.tv.parts.limits import draw_limits
from game.tv.parts.people import HUGE, LARGE, MEDIUM, tint
from game.tv.parts.side import square_name
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around, grid, row
from game.tv.render.palette import BRONZE, GOLD, INK, SILVER, WHITE
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

_SUNSET = (250, 130, 60)
_OTHER_COLOURS = (Square(12, 8), Square(8, 25), Square(3, 21))
_CELL = 104
_FIRST_PAWNS = {"heart": (-1, 1), "moon": (1, -2), "fish": (2, 3)}
_SECOND_PAWNS = {"heart": (0, 0), "moon": (1, -1), "fish": (-2, -1)}


@cache
def _target() -> Square:
    inner = (square for square in SQUARES if 2 <= square.row <= 13 and 3 <= square.column <= 26)
    return min(inner, key=lambda square: dist(CLASSIC.labs[square], oklab(_SUNSET)))


def _patch(canvas: DisplayList, area: Rect) -> dict[tuple[int, int], Rect]:
    """The squares round the example's target, by their rows and columns away from it."""
    target, cells = _target(), {}
    for down in range(-2, 3):
        for right in range(-3, 4):
            centre = (area.centerx + right * _CELL, area.bottom - 290 + down * _CELL)
            cells[down, right] = around(centre, _CELL)
            colour = CLASSIC.colours[Square(target.row + down, target.column + right)]
            canvas.fill(cells[down, right].inflate(-4, -4), colour)
    return cells


def _speech(canvas: DisplayList, area: Rect, words: str) -> None:
    canvas.pawn("star", (area.left + 140, area.top + 100), LARGE, face="delighted")
    draw_bubble(canvas, Rect(area.left + 240, area.top + 48, 564, 104), words, 64)


def _card(canvas: DisplayList, _t: Translator, area: Rect) -> None:
    canvas.card(area)
    squares = (_target(), *_OTHER_COLOURS)
    for square, rect in zip(squares, grid(4, 2, area, (370, 310), 32), strict=True):
        if square == _target():
            canvas.panel(rect.inflate(24, 24), WHITE, 34)
            canvas.panel(rect.inflate(8, 8), INK, 28)
        canvas.panel(rect, CLASSIC.colours[square])
        canvas.badge(square_name(square), (rect.centerx, rect.bottom - 46), 44, INK, WHITE)


def _guesses(canvas: DisplayList, t: Translator, area: Rect) -> None:
    canvas.card(area)
    _speech(canvas, area, t("cue.quoted", cue=t("help.example_first")))
    cells = _patch(canvas, area)
    for name, place in _FIRST_PAWNS.items():
        canvas.pawn(name, cells[place].center, MEDIUM)


def _second_guesses(canvas: DisplayList, t: Translator, area: Rect) -> None:
    canvas.card(area)
    _speech(canvas, area, t("cue.quoted", cue=t("help.example_second")))
    cells = _patch(canvas, area)
    for number, pawns in enumerate((_FIRST_PAWNS, _SECOND_PAWNS), 1):
        for name, place in pawns.items():
            canvas.pawn(name, cells[place].center, MEDIUM, number)


def _points(canvas: DisplayList, _t: Translator, area: Rect) -> None:
    canvas.card(area)
    cells = _patch(canvas, area.move(0, -80))
    inside = cells[0, 0].inflate(2 * _CELL - 12, 2 * _CELL - 12)
    canvas.outline(inside, INK, 16)
    canvas.outline(inside.inflate(6, 6), WHITE, 10)
    for (down, right), cell in cells.items():
        if points := Rules().points(Square(down, right), Square(0, 0)):
            face, ink = {3: (WHITE, INK), 2: (GOLD, INK), 1: (INK, WHITE)}[points]
            canvas.badge(str(points), cell.center, 64 if points == 3 else 44, face, ink)


def _podium(canvas: DisplayList, _t: Translator, area: Rect) -> None:
    canvas.card(area)
    steps = (("moon", 2, 230, SILVER), ("heart", 1, 330, GOLD), ("fish", 3, 160, BRONZE))
    for (name, place, height, colour), slot in zip(
        steps, row(3, 0, (250, 0), 10, area.centerx), strict=True
    ):
        step = Rect(slot.left, area.bottom - 60 - height, slot.width, height)
        canvas.card(step, colour, 24)
        canvas.text(str(place), step, 88, INK, bold=True)
        face: Face = "delighted" if place == 1 else "waiting"
        canvas.pawn(name, (step.centerx, step.top - HUGE / 2), HUGE, face=face)


def _game(canvas: DisplayList, _t: Translator, area: Rect, game: str) -> None:
    canvas.picture(game, canvas.card(area).center, 750)


def _team(canvas: DisplayList, t: Translator, area: Rect) -> None:
    face = canvas.card(area)
    seat = canvas.card(face.inflate(-200, -120), tint("cat"))
    canvas.pawn("cat", (seat.centerx, seat.top + 140), HUGE, face="delighted")
    canvas.text(t("pawn.cat"), Rect(seat.left, seat.top + 250, seat.width, 90), 64, INK, bold=True)
    for slot, icon in zip(
        row(3, seat.top + 380, (160, 160), 24, seat.centerx),
        ("person", "child", "person"),
        strict=True,
    ):
        canvas.disc(slot.center, slot.width, WHITE, edge=INK)
        canvas.icon(icon, slot.center, 96, INK)


PICTURES: dict[str, Callable[[DisplayList, Translator, Rect], None]] = {
    "pick": _card,
    "guess": _guesses,
    "second": _second_guesses,
    "at_once": _guesses,
    "second_at_once": _second_guesses,
    "score": _points,
    "limits": draw_limits,
    "win": _podium,
    "quick": partial(_game, game="quick"),
    "party": partial(_game, game="party"),
    "coop": partial(_game, game="coop"),
    "teams": _team,
}
