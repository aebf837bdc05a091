"""What the whole room is told about its eyes."""

from pygame import Rect

from game.engine.views import View
from game.tv.parts import banner
from game.tv.parts.own_language import Said, draw_said, own_translator
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import GOLD, INK, MINT
from game.words.i18n.locale import Translator


def said_to_the_room(table: Translator, view: View, key: str) -> Said:
    """In the table's language, with the other language that is spoken there beneath."""
    texts = (own_translator(table, person.language)(key) for person in view.people)
    return Said(table(key), next((text for text in texts if text != table(key)), ""))


def draw_look_away(canvas: DisplayList, said: Said) -> None:
    for x in (860, 1060):
        canvas.icon("eye-off", (x, 170), 150, GOLD)
    canvas.headline(said.own, Rect(100, 226, 1720, 140), 120, GOLD)
    canvas.headline(said.beneath, Rect(100, 362, 1720, 56), 44, GOLD)


def draw_look_back(canvas: DisplayList, said: Said) -> None:
    """It covers the banner, so that it is the only message."""
    face = canvas.card(banner.STRIP, MINT, 44, depth=6)
    for x in (face.left + 84, face.right - 84):
        canvas.icon("eye", (x, face.centery), 72, INK)
    draw_said(canvas, said, face.inflate(-280, 4), 52 if said.beneath else 88, INK)
