"""The column to the right of the board."""

from pygame import Rect

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts.magnifier import draw_magnifier
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import MUTED, WHITE
from game.words.descriptions import describe
from game.words.i18n.locale import Translator

LEFT, WIDTH = 1600, 308


def slot(top: int, height: int) -> Rect:
    return Rect(LEFT, top, WIDTH, height)


PAUSE_BUTTON = Rect(1816, 12, 92, 88)
PHONES_BUTTON = PAUSE_BUTTON.move(-100, 0)
# Screens that follow each other keep their buttons apart, so that a second tap meets none.
TURN_CARD = slot(112, 300)
PEEK_BUTTON = slot(420, 76)
UNDO_BUTTON = slot(504, 96)
HIDE_BUTTON = slot(612, 190)
SKIP_BUTTON = slot(724, 84)
SECOND_BUTTON = slot(822, 92)
MAIN_BUTTON = slot(930, 136)
LENS, GIVERS_LENS = slot(608, WIDTH), slot(112, WIDTH)


def square_name(square: Square) -> str:
    """A square's name for the screen, where I2 would read as 12 and O24 as 024."""
    letter, number = square.name[0], square.name[1:]
    return f"{letter}-{number}" if letter in "IO" else square.name


def draw_round(canvas: DisplayList, t: Translator, view: View, *, narrow: bool = False) -> None:
    """`narrow` leaves room for the phones' button."""
    rect = Rect(LEFT - 4, 12, 116 if narrow else 212, 84)
    if view.tie_round or view.last_round:
        text = t("round.tie" if view.tie_round else "round.last")
        canvas.paragraph(text, rect, 32, WHITE, bold=True)
    else:
        text = t("round.number", number=view.round_number, total=view.round_count)
        canvas.paragraph(text, rect, 32, MUTED)


def draw_lens(
    canvas: DisplayList,
    rect: Rect,
    t: Translator,
    view: View,
    square: Square,
    *,
    described: bool,
    note: str = "",
) -> None:
    """The magnifier with the square's name, and under it a note, or words for its colour."""
    draw_magnifier(canvas, rect, square, view)
    canvas.text(square_name(square), slot(rect.bottom - 2, 48), 44, bold=True)
    words = note or (describe(board_of(view), square, t.language) if described else "")
    canvas.paragraph(words, slot(rect.bottom + 42, 120), 32, from_top=True)
