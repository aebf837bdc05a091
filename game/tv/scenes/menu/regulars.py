"""Everybody who has played here, each a tap away from a seat."""

from functools import partial

from pygame import Rect

from game.engine.seats import Seat
from game.phones.switch import PhoneSwitch
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts.people import LARGE
from game.tv.render.layout import grid, row
from game.tv.render.palette import INK, MUTED, WHITE
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.menu.newcomers import seat_regular, type_names
from game.tv.scenes.overlays.naming import absent_regulars
from game.tv.scenes.overlays.overlay import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    LEFT_BUTTON,
    Overlay,
    draw_page_buttons,
)
from game.tv.ui.form import ButtonCanvas

_ON_A_PAGE, _IN_A_ROW = 18, 6


class RegularsScene(Overlay, BeforeGameScene):
    def __init__(self, ui: Ui, session: Session, phones: PhoneSwitch) -> None:
        super().__init__(ui, session, phones)
        self._page = 0
        self._listed: dict[str, Seat] = {}  # only grows, so that nobody moves under a finger

    def build(self, form: ButtonCanvas) -> None:
        t, lineup = self.t, self.session.lobby
        named = [person for person in lineup.people if person.name]
        self._listed |= {one.id: one for one in (*named, *absent_regulars(self.session))}
        self.heading(form, t("regulars.title"))
        line = t("regulars.text", count=len(named))
        form.text(line, Rect(60, 138, 1800, 52), 36, MUTED, bold=True)
        shown = list(self._listed.values())[self._page * _ON_A_PAGE :][:_ON_A_PAGE]
        places = grid(len(shown), _IN_A_ROW, Rect(0, 200, 1920, 720), (288, 220), 18)
        for person, rect in zip(shown, places, strict=True):
            self._draw_person(form, person, rect)
        form.button("names", LEFT_BUTTON, partial(type_names, self), t("regulars.new"), "pencil")
        self.done_button(form)
        if (pages := -(-len(self._listed) // _ON_A_PAGE)) > 1:
            buttons = row(3, BOTTOM_ROW, (160, BUTTON_HEIGHT), 12, x=1606)
            draw_page_buttons(form, buttons, self._page, pages, self._turn_to)

    def _draw_person(self, form: ButtonCanvas, person: Seat, rect: Rect) -> None:
        seat = self.session.lobby.seat_of(person.id) if self._is_playing(person) else None
        toggle = partial(self._toggle, person)
        face = form.button(f"regular:{person.id}", rect, toggle, style="card", chosen=bool(seat))
        centre = (face.centerx, face.top + 82)
        if pawn := (seat or person).pawn:
            form.pawn(pawn, centre, LARGE, face="delighted" if seat else "waiting")
        else:
            form.icon("person", centre, 96)
        name = Rect(face.left + 12, face.bottom - 62, face.width - 24, 54)
        form.text(person.name, name, 44, INK if seat else WHITE, bold=True)

    def _is_playing(self, person: Seat) -> bool:
        return any(one.id == person.id for one in self.session.lobby.people)

    def _toggle(self, person: Seat) -> None:
        if self._is_playing(person):
            self.session.lobby.remove(person.id)
        else:
            seat_regular(self, person)

    def _turn_to(self, page: int) -> None:
        self._page = page
