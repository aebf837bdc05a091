"""Keeps the scenes in step with the session, and brings up what must be told or asked."""

from collections.abc import Hashable

from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.game_session import TrustedSession
from game.session.holds import Hold
from game.storage.user_files import UserFiles
from game.tv.context import Ui
from game.tv.scenes.menu.main_menu import MenuScene
from game.tv.scenes.overlays.dialog import message
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.seat_request import SeatRequestScene
from game.tv.scenes.round.by_phase import show_turn
from game.words.i18n.notices import Notice


class Director:
    def __init__(
        self, ui: Ui, session: TrustedSession, phones: PhoneSwitch, files: UserFiles
    ) -> None:
        self._ui, self._session, self._phones, self._files = ui, session, phones, files
        self._turn: Hashable = None
        self._last_view: View | None = None
        self._holds: set[Hold] = set()  # those of the overlays that are open
        self._notices: list[Notice] = []
        session.listeners.append(self._session_changed)
        session.timeout_listeners.append(self._time_is_up)

    def update(self) -> None:
        ui, session = self._ui, self._session
        view = session.view if session.playing else None
        if (
            turn := (session.turn, view and not view.at_once and view.computers_turn)
        ) != self._turn:
            self._turn = turn
            if view is None:
                ui.stack.set_base(MenuScene(ui, session, self._phones))
            else:
                show_turn(ui, session, self._phones, self._last_view)
        self._last_view = view
        self._close_what_a_phone_released()
        self._interrupt()
        self._hold_for_overlays()

    def _session_changed(self) -> None:
        self._ui.changed = True

    def _time_is_up(self, seat: int) -> None:
        self._ui.speaker.play("miss")
        self._ui.say(self._ui.t("timer.out", name=self._session.view.players[seat].name))

    def _close_what_a_phone_released(self) -> None:
        stack, released = self._ui.stack, self._holds - self._session.holds
        while any(scene.hold in released for scene in stack.scenes):
            stack.top.back()

    def _hold_for_overlays(self) -> None:
        holds = {scene.hold for scene in self._ui.stack.scenes if scene.hold}
        for hold in holds - self._holds:
            self._session.hold(hold)
        for hold in self._holds - holds:
            self._session.release(hold)
        self._holds = holds

    def _interrupt(self) -> None:
        ui, phones, top = self._ui, self._phones, self._ui.stack.top
        self._notices += self._files.take_notices()
        requests = phones.hub.requests if phones.hub else ()
        news = self._notices or requests or phones.problem or phones.moved
        if top.shows_secret or top.revealing or not news:
            return

        no_overlay = len(ui.stack.scenes) == 1
        if not (no_overlay or isinstance(top, PhonesScene | PauseScene)):
            return
        if self._notices:
            sentence = self._notices.pop(0).sentence(ui.settings.language)
            ui.stack.push(message(ui, ui.t("notice.title"), sentence))
        elif requests:
            ui.stack.push(SeatRequestScene(ui, phones, requests[0]))
        elif no_overlay:
            ui.stack.push(PhonesScene(ui, self._session, phones))
