"""Inviting phones, and letting guests into a running game."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts.people import SMALL
from game.tv.render.layout import grid
from game.tv.render.palette import CORAL, GOLD, INK, MUTED, PANEL, WHITE
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Form

if TYPE_CHECKING:
    from game.engine.views import View
    from game.phones.hub import PhoneHub
    from game.phones.lobby.requests import SeatRequest

_CODE = Rect(60, 160, 600, 600)
_ROOM_CODE = Rect(1440, 284, 420, 104)
_QUIET_ZONE = 3


@lru_cache(maxsize=1)
def _qr_code(url: str, widest: int) -> Surface:
    import segno

    rows = list(segno.make(url, micro=False).matrix_iter(border=_QUIET_ZONE))
    image = Surface((len(rows), len(rows)))
    for y, modules in enumerate(rows):
        for x, dark in enumerate(modules):
            image.set_at((x, y), INK if dark else WHITE)
    return pygame.transform.scale_by(image, max(1, widest // len(rows)))


class PhonesScene(Overlay, SessionScene):
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, session: GameSession, phones: PhoneSwitch) -> None:
        super().__init__(ui, session, phones)
        self._guests = self._count_guests()
        if not self.phones.hub and not self.phones.problem:
            phones.start_soon()

    def step(self) -> Hashable:
        return self.phones.hub is not None, self.phones.problem is not None

    def update(self) -> None:
        guests = self._count_guests()
        if guests > self._guests:
            self.ui.speaker.play("join")
        self._guests = guests

    def close(self) -> None:
        self.phones.problem = None  # it has been read, and the next visit tries afresh
        super().close()

    def build(self, form: Form) -> None:
        link = self.phones
        self.heading(form, self.t("phones.title"))
        self.done_button(form)
        if link.hub:
            self._draw_invitation(form, link.hub)
            self._draw_guests(form, link.hub)
            self._draw_buttons(form, link.hub)
        elif link.problem:
            form.icon("warning", (960, 280), 150, CORAL)
            form.paragraph(
                self.t(link.problem.key, **link.problem.values), Rect(200, 390, 1520, 300), 52
            )
            rect = Rect(710, 740, 500, BUTTON_HEIGHT)
            form.button("retry", rect, self._retry, self.t("phones.retry"), "replay")
        else:
            form.text(self.t("phones.starting"), Rect(200, 440, 1520, 100), 64, MUTED)

    def _count_guests(self) -> int:
        return len(self.phones.hub.guests) if self.phones.hub else 0

    def _retry(self) -> None:
        self.phones.start()
        if self.phones.problem:
            self.ui.speaker.play("refuse")
            self.ui.say(self.t("phone_host.still_failing"))

    def _draw_invitation(self, form: Form, hub: PhoneHub) -> None:
        if hub.room.locked:
            form.panel(_CODE, PANEL, 32)
            form.icon("lock", _CODE.center, 260, MUTED)
            form.paragraph(self.t("phone_host.locked"), Rect(720, 160, 1140, 220), 52)
        else:
            self._draw_ways_in(form, hub)
        advice = self.phones.advice(hub.room, self.t.language) or self.t("phones.same_network")
        form.paragraph(advice, Rect(60, 784, 1800, 136), 36, MUTED)

    def _draw_ways_in(self, form: Form, hub: PhoneHub) -> None:
        form.panel(_CODE, WHITE, 32)
        form.sprite(_qr_code(hub.join_url, form.layout.length(_CODE.width - 24)), _CODE.center)
        line = Rect(720, 156, 1140, 60)
        form.text(self.t("phones.scan"), line, 44, align="left")
        form.text(self.t("phones.or_type"), line.move(0, 62), 36, MUTED, "left")
        form.text(hub.short_address, Rect(720, 284, 700, 100), 64, GOLD, "left", bold=True)
        form.panel(_ROOM_CODE, WHITE, 24)
        form.text(hub.room.code, _ROOM_CODE.inflate(-24, 0), 88, INK, bold=True)

    def _draw_guests(self, form: Form, hub: PhoneHub) -> None:
        guests = [player for player in self.session.players if player.id in hub.guests]
        area = Rect(720, 404, 1140, 356)
        if not guests:
            form.panel(area, PANEL, 32)
            form.text(self.t("phones.nobody"), Rect(760, 450, 1060, 80), 52)
            form.paragraph(self.t("phone_host.trouble"), Rect(760, 540, 1060, 200), 36, MUTED)
        for guest, rect in zip(guests, grid(len(guests), 3, area, (372, 80), 12), strict=True):
            name = self.name_of(guest)
            remove = partial(hub.remove, guest.id)
            ask = partial(confirm, self.ui, "guest", "trash", remove, name=name)
            face = form.button(f"guest:{guest.pawn}", rect, ask, style="card")
            form.pawn(guest.pawn, (face.left + 32, face.centery), SMALL)
            form.text(name, Rect(face.left + 62, face.top, 266, face.height), 36, align="left")
            icon, colour = ("close", MUTED) if hub.guests[guest.id] else ("warning", CORAL)
            form.icon(icon, (face.right - 24, face.centery), 32, colour)

    def _draw_buttons(self, form: Form, hub: PhoneHub) -> None:
        def switch_off() -> None:
            self.phones.stop(switched_off=True)
            self.close()

        rect = Rect(60, BOTTOM_ROW, 316, BUTTON_HEIGHT)
        form.button("off", rect, switch_off, self.t("phones.off"), "power", size=36)
        form.button(
            "lock",
            rect.move(340, 0),
            partial(hub.lock, not hub.room.locked),
            self.t("phones.locked" if hub.room.locked else "phones.lock"),
            "lock" if hub.room.locked else "unlock",
            style="light" if hub.room.locked else "plain",
            size=36,
        )
        # Another address is another room, which would shut out the phones that are in this one.
        if len(known := self.phones.addresses) > 1 and not any(hub.guests.values()):
            at = known.index(hub.room.address) if hub.room.address in known else -1
            switch = partial(self.phones.start, known[(at + 1) % len(known)])
            rect = Rect(1204, BOTTOM_ROW, 656, BUTTON_HEIGHT)
            form.button("address", rect, switch, self.t("phones.other_address"), "swap", size=36)


class SeatRequestScene(Dialog):
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, phones: PhoneSwitch, request: SeatRequest, view: View) -> None:
        if request.seat is None:
            text = ui.t("phones.wants_to_join")
        else:
            text = ui.t("phones.wants_seat", name=view.players[request.seat].name)
        super().__init__(
            ui,
            "phone",
            ui.t("phones.knocking", name=request.name),
            text,
            Choice("no", ui.t("phones.deny"), "close", self._deny),
            Choice("yes", ui.t("phones.allow"), "check", self._allow, "go"),
        )
        self.phones, self._request = phones, request
        ui.speaker.play("join")

    def update(self) -> None:
        hub = self.phones.hub
        if hub is None or all(request.id != self._request.id for request in hub.requests):
            self.close()

    def back(self) -> None:
        self._deny()
        self.close()

    def _deny(self) -> None:
        if hub := self.phones.hub:
            hub.deny(self._request.id)

    def _allow(self) -> None:
        if hub := self.phones.hub:
            hub.allow(self._request.id, self.ui.report)
