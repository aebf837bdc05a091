"""People as a page of tiles."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.history.household import Regular
from game.tv.parts.people import HUGE, tint
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import GOLD, INK, MUTED
from game.tv.render.sprites import Face
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.pages import Pages
from game.words.i18n.locale import Translator

_AREA, _TILE, _IN_A_ROW = Rect(0, 170, 1920, 760), (340, 364), 5


def draw_portrait(canvas: DisplayList, rect: Rect, person: Regular) -> None:
    """Their pawn on its own colour, and a trophy with their wins."""
    canvas.panel(rect, tint(person.pawn), 22)
    face: Face = "delighted" if person.finished and person.finished[-1].part.won else "waiting"
    canvas.pawn(person.pawn, rect.center, HUGE, face=face)
    if person.wins:
        count = str(person.wins)
        pill = Rect(rect.left + 8, rect.bottom - 56, 66 + canvas.measure(count, 32, True), 48)
        canvas.panel(pill, INK, 24)
        canvas.icon("trophy", (pill.left + 28, pill.centery), 32, GOLD)
        room = Rect(pill.left + 50, pill.top, pill.width - 62, pill.height)
        canvas.text(count, room, 32, GOLD, bold=True)


def draw_tiles(
    canvas: ButtonCanvas,
    everybody: Sequence[Regular],
    pages: Pages,
    t: Translator,
    choose: Callable[[Regular], object],
    hint: str = "",
) -> None:
    people = pages.of(everybody, 2 * _IN_A_ROW)
    pages.draw_footer(canvas, hint)
    columns = len(people) if len(people) <= _IN_A_ROW else -(-len(people) // 2)
    places = grid(len(people), columns, _AREA, _TILE)
    for index, (person, rect) in enumerate(zip(people, places, strict=True)):
        face = canvas.button(f"person:{index}", rect, partial(choose, person), style="card")
        draw_portrait(canvas, Rect(face.left + 10, face.top + 12, face.width - 20, 224), person)
        canvas.text(person.name, Rect(face.left + 12, face.top + 240, 316, 62), 44, bold=True)
        games = t("history.games", count=len(person.finished))
        canvas.text(games, Rect(face.left + 12, face.top + 300, 316, 44), 32, MUTED)
