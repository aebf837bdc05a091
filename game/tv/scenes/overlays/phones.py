"""Inviting phones."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache, partial
from math import ceil
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.engine.seats import Person
from game.phones.presence import Presence
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.session.session import Session
from game.session.who_is_who import seated
from game.tv.context import Ui
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid
from game.tv.render.palette import CORAL, GOLD, INK, MUTED, PANEL, WHITE
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import ButtonCanvas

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


def draw_host_offer(form: ButtonCanvas, scene: SessionScene, rect: Rect) -> bool:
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
        face = form.button("host", rect, appoint, style="sky", chosen=bool(host))
        label = scene.t("host.is" if host else "host.offer", name=person.shown_name)
        form.paragraph(label, face.inflate(-48, 0), 36, INK, bold=True)
    return person is not None


class PhonesScene(Overlay, SessionScene):
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, session: Session, phones: PhoneSwitch) -> None:
        super().__init__(ui, session, phones)
        self._guests, self._page = self._count_guests(), 0
        if not self.phones.hub and not self.phones.problem:
            phones.start_soon()

    def page_shown(self) -> Hashable:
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

    def build(self, form: ButtonCanvas) -> None:
        phones = self.phones
        self.heading(form, self.t("phones.title"))
        self.done_button(form)
        if phones.hub:
            self._draw_invitation(form, phones.hub)
            self._draw_guests(form, phones.hub)
            self._draw_buttons(form, phones.hub)
        elif phones.problem:
            form.icon("warning", (960, 280), 150, CORAL)
            form.card(Rect(160, 380, 1600, 320), PANEL)
            form.paragraph(
                self.t(phones.problem.key, **phones.problem.values), Rect(200, 390, 1520, 290), 52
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

    def _draw_invitation(self, form: ButtonCanvas, hub: PhoneHub) -> None:
        form.card(_CODE.inflate(12, 12), PANEL, depth=0)
        if draw_qr_code(form, self.phones, _CODE):
            self._draw_ways_in(form, hub)
        else:
            why = "network_lost" if self.phones.network_lost else "locked"
            form.paragraph(self.t(f"phone_host.{why}"), Rect(720, 160, 1140, 220), 44)
        advice = self.phones.advice(hub.room, self.t.language) or self.t("phones.same_network")
        form.paragraph(advice, Rect(60, 854, 1800, 82), 32, MUTED)
        self._draw_card_offer(form, hub)

    def _draw_card_offer(self, form: ButtonCanvas, hub: PhoneHub) -> None:
        t, line = self.t, Rect(_CARD_LINE.left + 72, _CARD_LINE.top, 1728, _CARD_LINE.height)
        form.icon("card", (_CARD_LINE.left + 28, line.centery), 56, GOLD)
        if hub.has_card_phone:
            rect = Rect(line.right - 440, line.top, 440, line.height)
            form.button(
                "card", rect, hub.remove_card_phone, t("card_phone.remove"), "close", size=36
            )
            line.width -= rect.width + 20
        text = "card_phone.is" if hub.has_card_phone else "card_phone.offer"
        form.paragraph(
            t(text, button=t("phone.pass_card.offer")), line, 32, GOLD, "left", bold=True
        )

    def _draw_ways_in(self, form: ButtonCanvas, hub: PhoneHub) -> None:
        line = Rect(720, 156, 1140, 60)
        form.text(self.t("phones.scan"), line, 44, align="left")
        form.text(self.t("phones.or_type"), line.move(0, 62), 36, MUTED, "left")
        form.text(hub.short_address, Rect(720, 284, 700, 100), 64, GOLD, "left", bold=True)
        form.panel(_ROOM_CODE, WHITE, 24)
        form.text(hub.room.code, _ROOM_CODE.inflate(-24, 0), 88, INK, bold=True)

    def _draw_guests(self, form: ButtonCanvas, hub: PhoneHub) -> None:
        area, phones = Rect(720, 404, 1140, 356), hub.guests
        guests = [
            (f"guest:{seat.pawn}{place or ''}", seat.pawn, one)
            for seat in self.session.seats
            for place, one in enumerate(seat.people)
            if one.id in phones
        ]
        if not guests and self.phones.trouble:
            heading, steps = self.phones.trouble
            form.card(area, PANEL)
            form.text(heading, Rect(750, 412, 1080, 64), 44, GOLD, bold=True)
            form.paragraph(steps, Rect(750, 476, 1080, 270), 36, align="left")
        elif not guests:
            form.card(area, PANEL)
            form.text(self.t("phones.nobody"), Rect(760, 450, 1060, 80), 52, bold=True)
            form.paragraph(self.t("phone_host.trouble"), Rect(760, 540, 1060, 190), 36, MUTED)
        places = grid(min(len(guests), _GUESTS_ON_A_PAGE), 3, area, (372, 80), 12)
        if len(guests) > _GUESTS_ON_A_PAGE:
            size = _GUESTS_ON_A_PAGE - 1
            guests = guests[self._page % ceil(len(guests) / size) * size :][:size]
            label = self.t("phone_host.more", count=len(phones))
            form.button("more", places[-1], self._turn_page, label, "right", size=36)
        for (key, pawn, guest), rect in zip(guests, places, strict=False):
            name, is_host = guest.shown_name, guest.id == hub.host.person_id
            face = form.button(key, rect, partial(self._ask_about, hub, guest, pawn), style="card")
            form.pawn(pawn, (face.left + 36, face.centery), SMALL)
            form.text(name, Rect(face.left + 66, face.top, 258, face.height), 36, align="left")
            away = phones[guest.id] is Presence.AWAY
            icon, colour = (
                ("warning", CORAL) if away else ("star", GOLD) if is_host else ("pencil", MUTED)
            )
            form.icon(icon, (face.right - 28, face.centery), 32, colour)

    def _ask_about(self, hub: PhoneHub, guest: Person, pawn: str) -> None:
        t, is_host = self.t, guest.id == hub.host.person_id
        appoint = partial(hub.host.appoint, None if is_host else guest.id)
        choices = (
            Choice("no", t("go_back"), "left"),
            Choice("host", t("host.take_back" if is_host else "host.make"), "star", appoint, "sky"),
            Choice("yes", t("guest.remove"), "trash", partial(hub.remove, guest.id), "danger"),
        )
        title = t("guest.title", name=guest.shown_name)
        self.ui.stack.push(Dialog(self.ui, "phone", title, t("guest.text"), *choices, pawn=pawn))

    def _turn_page(self) -> None:
        self._page += 1

    def _draw_buttons(self, form: ButtonCanvas, hub: PhoneHub) -> None:
        def switch_off() -> None:
            self.phones.stop(switched_off=True)
            self.close()

        rect = Rect(60, BOTTOM_ROW, 316, BUTTON_HEIGHT)
        form.button("off", rect, switch_off, self.t("phones.off"), "power", size=36)
        locked = hub.room.locked
        key, icon, style = ("locked", "lock", "light") if locked else ("lock", "unlock", "plain")
        lock, label = partial(hub.lock, not locked), self.t(f"phones.{key}")
        form.button("lock", rect.move(340, 0), lock, label, icon, style=style, size=36)
        # Another address is another room, which would shut out the phones that are in this one.
        if len(known := self.phones.addresses) > 1 and Presence.HERE not in hub.guests.values():
            at = known.index(hub.room.address) if hub.room.address in known else -1
            switch = partial(self.phones.start, known[(at + 1) % len(known)])
            label = self.t("phones.other_address")
            form.button("address", _BESIDE_DONE, switch, label, "swap", size=36)
        else:
            draw_host_offer(form, self, _BESIDE_DONE)
