"""Decides when to ask about screens: at a first start with several, and when one is plugged in."""

from game.tv.context import Ui
from game.tv.display.screens import Size, added_screen, screen_index
from game.tv.scene import Scene
from game.tv.scenes.overlays.which_screen import TrialScene, WhichScreenScene, offer_screen


class ScreenQuestions:
    def __init__(self, ui: Ui, screens: list[Size]) -> None:
        self._ui, self._screens = ui, screens
        chosen = ui.preferences.chosen("display.monitor")
        self._ask_which = len(screens) > 1 and ui.settings.display.fullscreen and not chosen
        self._to_offer: int | None = None
        self._question: Scene | None = None

    def update(self, screens: list[Size]) -> None:
        if len(screens) != len(self._screens):
            self._plugged_or_pulled(screens)
        self._screens = screens
        if not self._ask_which and self._to_offer is None:
            return
        ui, top = self._ui, self._ui.stack.top
        if top.shows_secret or top.revealing:
            return

        offered, self._to_offer, self._ask_which = self._to_offer, None, False
        self._question = WhichScreenScene(ui) if offered is None else offer_screen(ui, offered)
        ui.stack.push(self._question)

    def _plugged_or_pulled(self, screens: list[Size]) -> None:

        ui, monitor = self._ui, self._ui.settings.display.monitor
        ui.changed, self._ask_which = True, False
        if isinstance(ui.stack.top, TrialScene):
            ui.stack.top.back()
        if self._question:
            ui.stack.pop(self._question)
        added = added_screen(self._screens, screens)
        # The screen that the settings name needs no offer: the window goes there by itself.
        self._to_offer = None if added == screen_index(monitor, screens) else added
        if len(screens) < monitor <= len(self._screens):
            ui.say(ui.t("screens.pulled_out"))
