"""Inviting phones."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.engine.seats import Person
from game.phones.presence import Presence
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.session.who_is_who import seated
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import CORAL, GOLD, INK, MUTED, PANEL, WHITE
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, go_back
from game.tv.scenes.overlays.overlay import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    draw_done_button,
    draw_heading,
)
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.pages import Pages

if TYPE_CHECKING:
    from game.phones.hub import PhoneHub

_CODE = Rect(60, 160, 600, 600)
_ROOM_CODE = Rect(1440, 284, 420, 104)
_CARD_LINE = Rect(60, 772, 1800, 80)
_BESIDE_DONE = Rect(1204, BOTTOM_ROW, 656, BUTTON_HEIGHT)
_QUIET_ZONE = 3
_GUESTS_ON_A_PAGE = 12


@lru_cache(maxsize=1)
def _qr_code(url: str, widest: int) -> Surface:
    import segno

    rows = list(segno.make(url, micro=False).matrix_iter(border=_QUIET_ZONE))
    image = Surface((len(rows), len(rows)))
    for y, modules in enumerate(rows):
        for x, dark in enumerate(modules):
            image.set_at((x, y), INK if dark else WHITE)
    return pygame.transform.scale_by(image, max(1, widest // len(rows)))


def draw_qr_code(canvas: DisplayList, phones: PhoneSwitch, rect: Rect) -> bool:
    """Returns False if no phone can join now. A sign of why stands in the code's place then."""
    hub = phones.hub
    if hub is None or hub.room.locked or phones.network_lost:
        icon = "warning" if phones.network_lost else "lock"
        canvas.icon(icon, rect.center, rect.width * 0.45, MUTED)
        return False
    canvas.panel(rect, WHITE, rect.width // 20)
    canvas.sprite(_qr_code(hub.join_url, canvas.layout.length(rect.width * 0.96)), rect.center)
    return True


def draw_host_offer(canvas: ButtonCanvas, scene: SessionScene, rect: Rect) -> bool:
    """Offers the host's role to the first phone that joined, or to take it back.

    Returns False if there is no phone to offer it to.
    """
    if (hub := scene.phones.hub) is None:
        return False
    awake = (person for person, presence in hub.guests.items() if presence is Presence.HERE)
    host = seated(scene.session, hub.host.person_id)
    person = host or next(filter(None, (seated(scene.session, one) for one in awake)), None)
    if person:
        appoint = partial(hub.host.appoint, None if host else person.id)
        face = canvas.button("host", rect, appoint, style="sky", chosen=bool(host))
        label = scene.t("host.is" if host else "host.offer", name=person.shown_name)
        canvas.paragraph(label, face.inflate(-48, 0), 36, INK, bold=True)
    return person is not None


class PhonesScene(SessionScene):
    hold = Hold.DIALOG

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._guests, self._pages = self._count_guests(), Pages()
        if not self.phones.hub and not self.phones.problem:
            self.phones.start_soon()

    @property
    def page(self) -> Hashable:
        return self.phones.hub is not None, self.phones.problem is not None

    def update(self) -> None:
        guests = self._count_guests()
        if guests > self._guests:
            self.ui.speaker.play("join")
        self._guests = guests

    def close(self) -> None:
        # Both have been read, and the next visit tries afresh.
        self.phones.problem, self.phones.moved = None, False
        super().close()

    def build(self, canvas: ButtonCanvas) -> None:
        phones = self.phones
        draw_heading(self, canvas, self.t("phones.title"))
        draw_done_button(self, canvas)
        if phones.hub:
            self._draw_invitation(canvas, phones.hub)
            self._draw_guests(canvas, phones.hub)
            self._draw_buttons(canvas, phones.hub)
        elif phones.problem:
            canvas.icon("warning", (960, 280), 150, CORAL)
            canvas.card(Rect(160, 380, 1600, 320), PANEL)
            canvas.paragraph(
                self.t(phones.problem.key, **phones.problem.values), Rect(200, 390, 1520, 290), 52
            )
            rect = Rect(710, 740, 500, BUTTON_HEIGHT)
            canvas.button("retry", rect, self._retry, self.t("phones.retry"), "replay")
        else:
            canvas.text(self.t("phones.starting"), Rect(200, 440, 1520, 100), 64, MUTED)

    def _count_guests(self) -> int:
        return len(self.phones.hub.guests) if self.phones.hub else 0

    def _retry(self) -> None:
        self.phones.start()
        if self.phones.problem:
            self.ui.speaker.play("refuse")
            self.ui.say(self.t("phone_host.still_failing"))

    def _draw_invitation(self, canvas: ButtonCanvas, hub: PhoneHub) -> None:
        canvas.card(_CODE.inflate(12, 12), PANEL, depth=0)
        if draw_qr_code(canvas, self.phones, _CODE):
            self._draw_ways_in(canvas, hub)
        else:
            why = "network_lost" if self.phones.network_lost else "locked"
            canvas.paragraph(self.t(f"phone_host.{why}"), Rect(720, 160, 1140, 220), 44)
        advice = self.phones.advice(hub.room, self.t.language) or self.t("phones.same_network")
        canvas.paragraph(advice, Rect(60, 854, 1800, 82), 32, MUTED)
        self._draw_card_offer(canvas, hub)

    def _draw_card_offer(self, canvas: ButtonCanvas, hub: PhoneHub) -> None:
        t, line = self.t, Rect(_CARD_LINE.left + 72, _CARD_LINE.top, 1728, _CARD_LINE.height)
        canvas.icon("card", (_CARD_LINE.left + 28, line.centery), 56, GOLD)
        if hub.has_card_phone:
            rect = Rect(line.right - 440, line.top, 440, line.height)
            canvas.button(
                "card", rect, hub.remove_card_phone, t("card_phone.remove"), "close", size=36
            )
            line.width -= rect.width + 20
        text = "card_phone.is" if hub.has_card_phone else "card_phone.offer"
        canvas.paragraph(
            t(text, button=t("phone.pass_card.offer")), line, 32, GOLD, "left", bold=True
        )

    def _draw_ways_in(self, canvas: ButtonCanvas, hub: PhoneHub) -> None:
        line = Rect(720, 156, 1140, 60)
        canvas.text(self.t("phones.scan"), line, 44, align="left")
        canvas.text(self.t("phones.or_type"), line.move(0, 62), 36, MUTED, "left")
        canvas.text(hub.short_address, Rect(720, 284, 700, 100), 64, GOLD, "left", bold=True)
        canvas.panel(_ROOM_CODE, WHITE, 24)
        canvas.text(hub.room.code, _ROOM_CODE.inflate(-24, 0), 88, INK, bold=True)

    def _draw_guests(self, canvas: ButtonCanvas, hub: PhoneHub) -> None:
        area, phones = Rect(720, 404, 1140, 356), hub.guests
        guests = [
            (f"guest:{seat.pawn}{place or ''}", seat.pawn, one)
            for seat in self.session.seats
            for place, one in enumerate(seat.people)
            if one.id in phones
        ]
        if not guests and self.phones.trouble:
            heading, steps = self.phones.trouble
            canvas.card(area, PANEL)
            canvas.text(heading, Rect(750, 412, 1080, 64), 44, GOLD, bold=True)
            canvas.paragraph(steps, Rect(750, 476, 1080, 270), 36, align="left")
        elif not guests:
            canvas.card(area, PANEL)
            canvas.text(self.t("phones.nobody"), Rect(760, 450, 1060, 80), 52, bold=True)
            canvas.paragraph(self.t("phone_host.trouble"), Rect(760, 540, 1060, 190), 36, MUTED)
        places = grid(min(len(guests), _GUESTS_ON_A_PAGE), 3, area, (372, 80), 12)
        shown = self._pages.fitted(guests, _GUESTS_ON_A_PAGE)
        if self._pages.count > 1:
            label = self.t("phone_host.more", count=len(phones))
            canvas.button("more", places[-1], self._pages.turn, label, "right", size=36)
        for (key, pawn, guest), rect in zip(shown, places, strict=False):
            name, is_host = guest.shown_name, guest.id == hub.host.person_id
            face = canvas.button(
                key, rect, partial(self._ask_about, hub, guest, pawn), style="card"
            )
            canvas.pawn(pawn, (face.left + 36, face.centery), SMALL)
            canvas.text(name, Rect(face.left + 66, face.top, 258, face.height), 36, align="left")
            away = phones[guest.id] is Presence.AWAY
            icon, colour = (
                ("warning", CORAL) if away else ("star", GOLD) if is_host else ("pencil", MUTED)
            )
            canvas.icon(icon, (face.right - 28, face.centery), 32, colour)

    def _ask_about(self, hub: PhoneHub, guest: Person, pawn: str) -> None:
        t, is_host = self.t, guest.id == hub.host.person_id
        appoint = partial(hub.host.appoint, None if is_host else guest.id)
        choices = (
            go_back(self.ui),
            Choice("host", t("host.take_back" if is_host else "host.make"), "star", appoint, "sky"),
            Choice("yes", t("guest.remove"), "trash", partial(hub.remove, guest.id), "danger"),
        )
        title = t("guest.title", name=guest.shown_name)
        self.ui.stack.push(Dialog(self.ui, "phone", title, t("guest.text"), *choices, pawn=pawn))

    def _draw_buttons(self, canvas: ButtonCanvas, hub: PhoneHub) -> None:
        def switch_off() -> None:
            self.phones.stop(switched_off=True)
            self.close()

        rect = Rect(60, BOTTOM_ROW, 316, BUTTON_HEIGHT)
        canvas.button("off", rect, switch_off, self.t("phones.off"), "power", size=36)
        locked = hub.room.locked
        key, icon, style = ("locked", "lock", "light") if locked else ("lock", "unlock", "plain")
        lock, label = partial(hub.lock, not locked), self.t(f"phones.{key}")
        canvas.button("lock", rect.move(340, 0), lock, label, icon, style=style, size=36)
        # Another address is another room, which would shut out the phones that are in this one.
        if len(known := self.phones.addresses) > 1 and Presence.HERE not in hub.guests.values():
            at = known.index(hub.room.address) if hub.room.address in known else -1
            switch = partial(self.phones.start, known[(at + 1) % len(known)])
            label = self.t("phones.other_address")
            canvas.button("address", _BESIDE_DONE, switch, label, "swap", size=36)
        else:
            draw_host_offer(canvas, self, _BESIDE_DONE)
