"""Whose turn it is, large enough to tell from across the room."""

from math import sin

from pygame import Rect

from game.engine.seats import Seat
from game.engine.views import View
from game.tv.parts.people import HUGE, MEDIUM, SMALL
from game.tv.parts.side import TURN_CARD
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import MUTED, PANEL
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

_LINE = 38


def _line(top: int) -> Rect:
    return Rect(TURN_CARD.left + 8, TURN_CARD.top + top, TURN_CARD.width - 16, _LINE)


def draw_turn_card(
    canvas: DisplayList, t: Translator, view: View, player: Seat, face: Face
) -> None:
    canvas.card(TURN_CARD, PANEL, depth=6)
    size = MEDIUM if player.members else HUGE
    canvas.pawn(player.pawn, (TURN_CARD.centerx, TURN_CARD.top + 8 + size / 2), size, face=face)
    for index, member in enumerate(player.members):
        canvas.text(member.name, _line(88 + index * _LINE), bold=True)
    canvas.text(player.name, _line(200).inflate(0, 12), 44, bold=True)
    after = _line(246)
    if view.up_next is None:
        text = t("turn.everyone" if view.rules.at_once else "turn.last_pawn")
        canvas.text(text, after, colour=MUTED)
        return
    x = after.centerx + canvas.measure(t("turn.next"), 32) / 2 + 6
    canvas.text(t("turn.next"), after.move(-SMALL // 2, 0), colour=MUTED)
    canvas.pawn(view.seats[view.up_next].pawn, (x, after.centery - 2), SMALL)


def draw_thinking(canvas: DisplayList, rect: Rect, age: float | None) -> None:
    """Three dots that `age` sets hopping, or that stand still for None."""
    for index in (-1, 0, 1):
        lift = 0 if age is None else 20 * max(0, sin(age * 7 - index))
        canvas.panel(around((rect.centerx + index * 52, rect.centery - lift), 30), MUTED, 15)
