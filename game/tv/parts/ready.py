"""The seats whose next cue is waiting for its round."""

from pygame import Rect

from game.engine.views import View
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import INK, MINT
from game.words.i18n.locale import Translator

_LABEL_HEIGHT, _PLACE = 44, (60, 50)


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
