"""The giver's card: four colours, and where they lie on the board."""

from pygame import Rect

from game.colour.board import board_of
from game.engine.deck import Card
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts import board, side
from game.tv.parts.board import CARD_BOARD
from game.tv.parts.magnifier import draw_magnifier
from game.tv.parts.people import HUGE
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import row
from game.tv.render.palette import INK, MUTED, WHITE
from game.words.descriptions import describe
from game.words.i18n.locale import Translator

SWATCHES = row(4, 120, (450, 250), 28)
CARD_LENS = Rect(1036, CARD_BOARD.top, 512, 512)
_PROMPT_BUBBLE = Rect(1300, CARD_LENS.centery - 130, 560, 260)
_GIVER = (1150, _PROMPT_BUBBLE.centery)


def draw_card(
    canvas: DisplayList,
    t: Translator,
    view: View,
    card: Card,
    chosen: Square | None,
    *,
    described: bool,
) -> None:
    for square, rect in zip(card, SWATCHES, strict=True):
        swatch = rect
        if square == chosen:
            canvas.panel(rect, WHITE, 36)
            canvas.panel(rect.inflate(-16, -16), INK, 28)
            swatch = rect.inflate(-26, -26)
        canvas.panel(swatch, board_of(view).colours[square], 24 if square == chosen else 36)
        name = Rect(rect.left, rect.bottom + 6, rect.width, 52)
        ink = WHITE if chosen in (None, square) else MUTED
        canvas.text(side.square_name(square), name, 52, ink, bold=True)
        if square == chosen:
            canvas.icon("check", (name.centerx - 96, name.centery), 48)
        if described:
            canvas.text(describe(board_of(view), square, t.language), name.move(0, 46), 32)
    marked = [chosen] if chosen else card
    busy = (board.room_for(square, CARD_BOARD) for square in card)
    board.draw_squares(
        canvas, board_of(view), CARD_BOARD, regions_in=t.language if described else None, busy=busy
    )
    for square in marked:
        board.draw_ring(canvas, square, CARD_BOARD)
    if chosen:
        draw_magnifier(canvas, CARD_LENS, chosen, view)
    else:
        canvas.pawn(view.seats[view.giver].pawn, _GIVER, HUGE, face="thinking")
        draw_bubble(canvas, _PROMPT_BUBBLE, t("secret.tap_colour"), 64)
