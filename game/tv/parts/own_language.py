"""What the TV says in two languages: the one of whoever is meant, with the other small beneath."""

from typing import NamedTuple

from pygame import Rect

from game.colour.oklab import Rgb
from game.engine.views import View
from game.tv.render.display_list import SMALLEST_TEXT, DisplayList
from game.tv.render.palette import WHITE
from game.words.i18n.locale import Translator, languages

_SMALL_LINE = 40


class Said(NamedTuple):
    own: str
    beneath: str = ""  # the same in the table's language, if that reads differently


def own_translator(table: Translator, language: str) -> Translator:
    """`language` is a seat's, and may be empty or one that this version has no texts for."""
    return table._replace(language=language) if language in languages() else table


def said_in(table: Translator, language: str, key: str, /, **values: object) -> Said:
    own, tables = own_translator(table, language)(key, **values), table(key, **values)
    return Said(own, "" if own == tables else tables)


def draw_said(
    canvas: DisplayList, said: Said, rect: Rect, size: int = 52, colour: Rgb = WHITE
) -> None:
    """Wraps both texts. The lower one gets the lines that it needs, up to half of `rect`."""
    lines = canvas.line_count(said.beneath, rect.width) if said.beneath else 0
    small = min(lines, max(1, rect.height // 2 // _SMALL_LINE)) * _SMALL_LINE
    upper = Rect(rect.topleft, (rect.width, rect.height - small))
    canvas.paragraph(said.own, upper, size, colour, bold=True)
    lower = Rect(upper.bottomleft, (rect.width, small))
    write = canvas.paragraph if small > _SMALL_LINE else canvas.text
    write(said.beneath, lower, SMALLEST_TEXT, colour)


def said_to_the_room(table: Translator, view: View, key: str) -> Said:
    """A text in the table's language, with the other language that is spoken there beneath."""
    texts = (own_translator(table, person.language)(key) for person in view.people)
    return Said(table(key), next((text for text in texts if text != table(key)), ""))
