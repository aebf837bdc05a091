"""The answers to "Who is it?": known people by their mascots, and below them the other ways."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.seats import Person
from game.tv.parts.people import LARGE
from game.tv.render.layout import grid, row
from game.tv.render.palette import INK, MUTED, PARTY, WHITE
from game.tv.ui.canvas import Action, ButtonCanvas
from game.tv.ui.pages import Pages
from game.words.i18n.locale import Translator

_PEOPLE, _PERSON, _IN_A_ROW, _ON_A_PAGE = Rect(0, 150, 1920, 440), (288, 210), 6, 12
_WAY = (440, 300)


class Way(NamedTuple):
    """Another way to add a player. Its texts are `adding.<key>` and `adding.<key>_note`."""

    key: str
    icon: str
    action: Action


class PersonPicker:
    def __init__(self) -> None:
        self._listed: dict[str, Person] = {}  # only grows, so that nobody moves under a finger
        self._pages = Pages()

    def draw(
        self,
        canvas: ButtonCanvas,
        t: Translator,
        people: Iterable[Person],
        ticked: Container[str],
        choose: Callable[[Person], object],
        ways: Sequence[Way],
    ) -> None:
        self._listed |= {person.id: person for person in people}
        shown = self._pages.fitted(list(self._listed.values()), _ON_A_PAGE)
        places = grid(min(len(self._listed), _ON_A_PAGE), _IN_A_ROW, _PEOPLE, _PERSON, 18)
        if self._pages.count > 1:
            canvas.button("more", places[-1], self._pages.turn, t("adding.more"), "right")
        for person, rect in zip(shown, places, strict=False):
            _draw_person(canvas, person, rect, partial(choose, person), person.id in ticked)
        places = row(len(ways), 612 if shown else 370, _WAY, 18)
        for number, (way, rect) in enumerate(zip(ways, places, strict=True)):
            face = canvas.button(way.key, rect, way.action, style="card")
            canvas.disc((face.centerx, face.top + 78), 120, PARTY[number + 1], edge=INK)
            canvas.icon(way.icon, (face.centerx, face.top + 78), 72, INK)
            title = Rect(face.left + 16, face.top + 142, face.width - 32, 56)
            canvas.text(t(f"adding.{way.key}"), title, 44, bold=True)
            note = Rect(title.left, title.bottom, title.width, 84)
            canvas.paragraph(t(f"adding.{way.key}_note"), note, 32, MUTED, from_top=True)


def _draw_person(
    canvas: ButtonCanvas, person: Person, rect: Rect, tap: Action, ticked: bool
) -> None:
    face = canvas.button(f"regular:{person.id}", rect, tap, style="card", chosen=ticked)
    centre, ink = (face.centerx, face.top + 76), INK if ticked else WHITE
    if person.pawn:
        canvas.pawn(person.pawn, centre, LARGE, face="delighted" if ticked else "waiting")
    else:
        canvas.icon("person", centre, 96, ink)
    name = Rect(face.left + 12, face.bottom - 60, face.width - 24, 54)
    canvas.text(person.name, name, 44, ink, bold=True)
