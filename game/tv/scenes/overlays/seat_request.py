"""Asking the host whether a phone may have a seat."""

from game.phones.lobby.requests import SeatRequest, Wish
from game.phones.presence import Presence
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.scenes.overlays.dialog import Choice, Dialog

_TEXTS = {
    Wish.LATECOMER: "phones.wants_to_join",
    Wish.TEAM: "phone_host.wants_team",
    Wish.TAKEOVER: "phone_host.wants_seat",
    Wish.SAME_PERSON: "phone_host.claims_text",
    Wish.CARD: "phone_host.wants_card",
}
_TITLES = {Wish.SAME_PERSON: "phone_host.claims", Wish.CARD: "phone_host.card_knocks"}


def _consequences(ui: Ui, request: SeatRequest) -> str:
    keys = [_TEXTS[request.wish]]
    if request.wish is Wish.CARD and request.replaces:
        keys.append("phone_host.replaces_card")
    elif request.replaced_phone:
        here = request.replaced_phone is Presence.HERE
        keys.append("phone_host.replaces_here" if here else "phone_host.replaces_away")
    return " ".join(ui.t(key, name=request.seat_name or request.guest.shown_name) for key in keys)


class SeatRequestScene(Dialog):
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, phones: PhoneSwitch, request: SeatRequest) -> None:
        super().__init__(
            ui,
            "phone",
            ui.t(_TITLES.get(request.wish, "phones.knocking"), name=request.guest.shown_name),
            _consequences(ui, request),
            Choice("no", ui.t("phones.deny"), "close", self._deny),
            Choice("yes", ui.t("phones.allow"), "check", self._allow, "go"),
            pawn=request.pawn,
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
