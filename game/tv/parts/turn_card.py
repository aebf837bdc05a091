"""Whose turn it is, large enough to tell from across the room, and who has a cue waiting."""

from math import sin

from pygame import Rect

from game.engine.seats import Seat
from game.engine.views import View
from game.tv.parts.people import HUGE, MEDIUM, SMALL, tint
from game.tv.parts.side import TURN_CARD
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around, grid
from game.tv.render.palette import INK, MINT, MUTED, PAPER
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

_LINE, _MEMBER_LINES = 38, 3
_LABEL_HEIGHT, _PLACE = 44, (60, 50)


def _line(top: int) -> Rect:
    return Rect(TURN_CARD.left + 10, TURN_CARD.top + top, TURN_CARD.width - 20, _LINE)


def draw_turn_card(canvas: DisplayList, t: Translator, view: View, seat: Seat, face: Face) -> None:
    canvas.card(TURN_CARD, tint(seat.pawn), depth=8)
    size = MEDIUM if seat.members else HUGE
    canvas.pawn(seat.pawn, (TURN_CARD.centerx, TURN_CARD.top + 6 + size / 2), size, face=face)
    members = [member.shown_name for member in seat.members]
    for index, name in enumerate(first_few(t, members, _MEMBER_LINES)):
        canvas.text(name, _line(84 + index * _LINE), colour=INK)
    if seat.computer:
        canvas.icon("robot", (TURN_CARD.left + 40, TURN_CARD.top + 40), 48, INK)
    canvas.text(seat.name, _line(208).inflate(0, 12), 44, INK, bold=True)
    after = _line(250)
    if view.at_once:
        return
    if view.up_next is None:
        text = t("turn.everyone" if view.rules.at_once else "turn.last_pawn")
        canvas.text(text, after, colour=INK)
        return
    x = after.centerx + canvas.measure(t("turn.next"), 32) / 2 + 6
    canvas.text(t("turn.next"), after.move(-SMALL // 2, 0), colour=INK)
    canvas.pawn(view.seats[view.up_next].pawn, (x, after.centery - 2), 36)


def draw_everyones_card(canvas: DisplayList, icon: str, text: str) -> None:
    """The card for when several seats place at once, and none of them at the TV."""
    face = canvas.card(TURN_CARD, PAPER, depth=8)
    canvas.icon(icon, (face.centerx, face.top + 96), 150, INK)
    canvas.paragraph(text, _line(184).inflate(0, 52).move(0, 30), 36, INK, bold=True)


def first_few(t: Translator, names: list[str], most: int) -> list[str]:
    if len(names) <= most:
        return names
    return [*names[: most - 1], t("guess.more", count=len(names) - most + 1)]


def draw_thinking(canvas: DisplayList, rect: Rect, age: float | None) -> None:
    """Three dots that `age` sets hopping, or that stand still for None."""
    for index in (-1, 0, 1):
        lift = 0 if age is None else 20 * max(0, sin(age * 7 - index))
        canvas.panel(around((rect.centerx + index * 52, rect.centery - lift), 30), MUTED, 15)


def draw_ready(canvas: DisplayList, t: Translator, view: View, rect: Rect) -> None:
    """Each one's mascot with a tick, in the order of their rounds, as far as there is room."""
    seats = [seat for seat in dict.fromkeys(view.givers_to_come) if seat in view.ready]
    if not seats:
        return
    canvas.text(t("ahead.ready"), Rect(rect.topleft, (rect.width, _LABEL_HEIGHT)), bold=True)
    room = rect.clip(rect.move(0, _LABEL_HEIGHT))
    in_a_row = room.width // _PLACE[0]
    most = in_a_row * (room.height // _PLACE[1])
    places = grid(min(len(seats), most), min(len(seats), in_a_row), room, _PLACE, 0)
    if len(seats) > most:
        canvas.text(f"+{len(seats) - most + 1}", places.pop(), bold=True)
    for seat, place in zip(seats, places, strict=False):
        canvas.pawn(view.seats[seat].pawn, place.center, SMALL, face="delighted")
        tick = (place.centerx + 16, place.bottom - 8)
        canvas.disc(tick, 28, MINT, edge=INK)
        canvas.icon("check", tick, 18, INK)
