"""The panel to the right of the board."""

from pygame import Rect

from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts.magnifier import draw_magnifier
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import MUTED
from game.words.descriptions import describe
from game.words.i18n.locale import Translator

LEFT, WIDTH = 1600, 308


def slot(top: int, height: int) -> Rect:
    return Rect(LEFT, top, WIDTH, height)


PAUSE_BUTTON = Rect(1816, 12, 92, 88)
LENS = slot(236, WIDTH)
NOTE = slot(612, 200)
SECOND_BUTTON = slot(822, 88)
MAIN_BUTTON = slot(930, 136)


def square_name(square: Square) -> str:
    """As it is written on screen, where I2 would read as 12 and O24 as 024."""
    letter, number = square.name[0], square.name[1:]
    return f"{letter}-{number}" if letter in "IO" else square.name


def draw_round(canvas: DisplayList, t: Translator, view: View) -> None:
    rect = Rect(LEFT, 12, 204, 84)
    if view.tie_round:
        canvas.paragraph(t("round.tie"), rect, 32, MUTED, "left")
    else:
        text = t("round.number", number=view.round_number, total=view.round_count)
        canvas.text(text, rect, 36, MUTED, "left")


def draw_lens(
    canvas: DisplayList,
    t: Translator,
    view: View,
    square: Square,
    *,
    described: bool,
    note: str = "",
) -> None:
    """The magnifier with the square's name, and under it words for its colour and a note."""
    draw_magnifier(canvas, LENS, square, view)
    canvas.text(square_name(square), slot(LENS.bottom + 4, 64), 52, bold=True)
    lines = [describe(square, t.language)] if described else []
    canvas.paragraph("\n".join(filter(None, [*lines, note])), NOTE, 36, from_top=True)
