"""A guesser's one double, in the banner: the button that stakes it, and who has staked theirs."""

from pygame import Rect

from game.engine.views import View
from game.tv.parts.banner import take_from_right
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import GOLD, INK, WHITE
from game.tv.ui.form import Action, ButtonCanvas

_SIGN, _SIGN_WIDTH, _BUTTON_WIDTH, _WIDEST_ROW = "×2", 84, 270, 100


def draw_double_button(
    form: ButtonCanvas, room: Rect, label: str, stake: Action, *, last_chance: bool
) -> None:
    """At the right of `room`, which is left with the rest."""
    rect = take_from_right(room, _BUTTON_WIDTH)
    face = form.button("double", rect, stake, style="main" if last_chance else "card")
    sign, ink = (INK, INK) if last_chance else (GOLD, WHITE)
    form.text(_SIGN, Rect(face.left + 12, face.top, _SIGN_WIDTH, face.height), 52, sign, bold=True)
    words = Rect(face.left + _SIGN_WIDTH + 8, face.top, face.width - _SIGN_WIDTH - 20, face.height)
    form.paragraph(label, words, 32, ink, bold=True)


def draw_stakes(canvas: DisplayList, room: Rect, view: View) -> None:
    """At the right of `room`, which is left with the rest."""
    seats = sorted(view.doubled)
    if not seats:
        return
    step = min(SMALL, _WIDEST_ROW // max(1, len(seats) - 1))
    row = SMALL + step * (len(seats) - 1)
    face = take_from_right(room, row + _SIGN_WIDTH + 28).inflate(0, -20)
    canvas.panel(face, INK, 24)
    for index, seat in enumerate(seats):
        spot = (face.left + 18 + SMALL / 2 + step * index, face.centery)
        canvas.pawn(view.seats[seat].pawn, spot, SMALL, face="delighted")
    sign = Rect(face.left + 18 + row, face.top, _SIGN_WIDTH - 4, face.height)
    canvas.text(_SIGN, sign, 52, GOLD, bold=True)
