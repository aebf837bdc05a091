"""Inviting phones, and letting guests into a running game."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.engine.errors import RuleError
from game.tv.parts.people import SMALL
from game.tv.render.layout import grid
from game.tv.render.palette import CORAL, GOLD, INK, MUTED, PANEL, WHITE
from game.tv.room import Room
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Form

if TYPE_CHECKING:
    from game.phones.hub import PhoneHub, SeatRequest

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


class PhonesScene(Overlay):
    holds_phones = False

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._guests = self._count_guests()
        if not room.phones.hub and not room.phones.problem:
            room.start_phones()

    def step(self) -> Hashable:
        return self.room.phones.hub is not None, self.room.phones.problem is not None

    def update(self) -> None:
        guests = self._count_guests()
        if guests > self._guests:
            self.room.speaker.play("join")
        self._guests = guests

    def close(self) -> None:
        self.room.phones.problem = None  # it has been read, and the next visit tries afresh
        super().close()

    def build(self, form: Form) -> None:
        link = self.room.phones
        self.heading(form, self.t("phones.title"))
        self.done_button(form)
        if link.hub:
            self._draw_invitation(form, link.hub)
            self._draw_guests(form, link.hub)
            self._draw_buttons(form, link.hub)
        elif link.problem:
            form.icon("warning", (960, 280), 150, CORAL)
            form.paragraph(link.problem(self.room.settings.language), Rect(200, 390, 1520, 300), 52)
            rect = Rect(710, 740, 500, BUTTON_HEIGHT)
            form.button("retry", rect, self._retry, self.t("phones.retry"), "replay")
        else:
            form.text(self.t("phones.starting"), Rect(200, 440, 1520, 100), 64, MUTED)

    def _count_guests(self) -> int:
        return len(self.room.phones.hub.guests) if self.room.phones.hub else 0

    def _retry(self) -> None:
        self.room.phones.start()
        if self.room.phones.problem:
            self.room.speaker.play("refuse")
            self.room.say(self.t("phone_host.still_failing"))

    def _draw_invitation(self, form: Form, hub: PhoneHub) -> None:
        if hub.locked:
            form.panel(_CODE, PANEL, 32)
            form.icon("lock", _CODE.center, 260, MUTED)
            form.paragraph(self.t("phone_host.locked"), Rect(720, 160, 1140, 220), 52)
        else:
            self._draw_ways_in(form, hub)
        advice = hub.advice(self.room.settings.language) or self.t("phones.same_network")
        form.paragraph(advice, Rect(60, 784, 1800, 136), 36, MUTED)

    def _draw_ways_in(self, form: Form, hub: PhoneHub) -> None:
        form.panel(_CODE, WHITE, 32)
        form.sprite(_qr_code(hub.join_url, form.layout.length(_CODE.width - 24)), _CODE.center)
        line = Rect(720, 156, 1140, 60)
        form.text(self.t("phones.scan"), line, 44, align="left")
        form.text(self.t("phones.or_type"), line.move(0, 62), 36, MUTED, "left")
        form.text(hub.short_address, Rect(720, 284, 700, 100), 64, GOLD, "left", bold=True)
        form.panel(_ROOM_CODE, WHITE, 24)
        form.text(hub.room_code, _ROOM_CODE.inflate(-24, 0), 88, INK, bold=True)

    def _draw_guests(self, form: Form, hub: PhoneHub) -> None:
        party = self.room.party
        view = party.table and party.table.view()
        players = [view.players[seat] for seat in view.in_play] if view else party.lineup
        guests = [player for player in players if player.pawn in hub.guests]
        area = Rect(720, 404, 1140, 356)
        if not guests:
            form.panel(area, PANEL, 32)
            form.text(self.t("phones.nobody"), Rect(760, 450, 1060, 80), 52)
            form.paragraph(self.t("phone_host.trouble"), Rect(760, 540, 1060, 200), 36, MUTED)
        for guest, rect in zip(guests, grid(len(guests), 3, area, (372, 80), 12), strict=True):
            name = self.room.name(guest)
            remove = partial(hub.remove, guest.pawn)
            ask = partial(confirm, self.room, "guest", "trash", remove, name=name)
            face = form.button(f"guest:{guest.pawn}", rect, ask, style="card")
            form.pawn(guest.pawn, (face.left + 32, face.centery), SMALL)
            form.text(name, Rect(face.left + 62, face.top, 266, face.height), 36, align="left")
            icon, colour = ("close", MUTED) if hub.guests[guest.pawn] else ("warning", CORAL)
            form.icon(icon, (face.right - 24, face.centery), 32, colour)

    def _draw_buttons(self, form: Form, hub: PhoneHub) -> None:
        def toggle_lock() -> None:
            hub.locked = not hub.locked

        def switch_off() -> None:
            self.room.phones.stop(switched_off=True)
            self.close()

        rect = Rect(60, BOTTOM_ROW, 316, BUTTON_HEIGHT)
        form.button("off", rect, switch_off, self.t("phones.off"), "power", size=36)
        form.button(
            "lock",
            rect.move(340, 0),
            toggle_lock,
            self.t("phones.locked" if hub.locked else "phones.lock"),
            "lock" if hub.locked else "unlock",
            style="light" if hub.locked else "plain",
            size=36,
        )
        # Another address is another room, which would shut out the phones that are in this one.
        if len(hub.addresses) > 1 and not any(hub.guests.values()):
            at = hub.addresses.index(hub.address) if hub.address in hub.addresses else -1
            switch = partial(self.room.phones.start, hub.addresses[(at + 1) % len(hub.addresses)])
            rect = Rect(1204, BOTTOM_ROW, 656, BUTTON_HEIGHT)
            form.button("address", rect, switch, self.t("phones.other_address"), "swap", size=36)


class SeatRequestScene(Dialog):
    holds_phones = False

    def __init__(self, room: Room, request: SeatRequest) -> None:
        if request.seat is None or room.party.table is None:
            text = room.t("phones.wants_to_join")
        else:
            text = room.t("phones.wants_seat", name=room.view.players[request.seat].name)
        super().__init__(
            room,
            "phone",
            room.t("phones.knocking", name=request.name),
            text,
            Choice("no", room.t("phones.deny"), "close", self._deny),
            Choice("yes", room.t("phones.allow"), "check", self._allow, "go"),
        )
        self._request = request
        room.speaker.play("join")

    def update(self) -> None:
        hub = self.room.phones.hub
        if hub is None or all(request.id != self._request.id for request in hub.requests):
            self.close()

    def back(self) -> None:
        self._deny()
        self.close()

    def _deny(self) -> None:
        if hub := self.room.phones.hub:
            hub.deny(self._request.id)

    def _allow(self) -> None:
        try:
            if hub := self.room.phones.hub:
                hub.allow(self._request.id)
        except RuleError as error:
            self._deny()
            self.room.refuse(error)
