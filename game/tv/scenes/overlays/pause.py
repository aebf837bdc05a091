"""The pause screen."""

from functools import partial

from pygame import Rect

from game.engine.moves import (
    End,
)
from game.tv.render.layout import grid
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import confirm, confirm_quit
from game.tv.scenes.overlays.help import HelpScene
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.players import PlayersScene
from game.tv.scenes.overlays.settings import SettingsScene
from game.tv.ui.form import Action, Form


class PauseScene(Overlay, SessionScene):
    def build(self, form: Form) -> None:
        ui = self.ui
        self.heading(form, self.t("pause.title"))
        label = self.t("pause.resume")
        rect = Rect(460, 168, 1000, 148)
        form.button("resume", rect, self.close, label, "play", style="main", size=64, default=True)
        self._draw_undo(form, Rect(460, 340, 1000, 112))

        fullscreen = ui.settings.display.fullscreen
        toggle_fullscreen = partial(ui.change, "display.fullscreen", not fullscreen)
        screen_text = "pause.window" if fullscreen else "pause.fullscreen"
        entries: list[tuple[str, str, str, Action]] = [
            ("help", "help.title", "help", partial(ui.stack.push, HelpScene(ui))),
            ("players", "pause.players", "people", partial(self._open, PlayersScene)),
            ("phones", "phones.title", "phone", partial(self._open, PhonesScene)),
            ("language", "language.name", "globe", ui.next_language),
            ("settings", "settings.title", "settings", partial(ui.stack.push, SettingsScene(ui))),
            ("fullscreen", screen_text, "fullscreen", toggle_fullscreen),
            ("menu", "pause.menu", "home", self.leave_game),
            ("end", "pause.end", "flag", partial(confirm, ui, "end", "flag", self._end)),
            ("quit", "pause.quit", "power", partial(confirm_quit, ui, playing=True)),
        ]
        places = grid(len(entries), 3, Rect(0, 510, 1920, 500), (540, 132), 28)
        for (key, text, icon, action), rect in zip(entries, places, strict=True):
            form.button(key, rect, action, self.t(text), icon)

    def _draw_undo(self, form: Form, rect: Rect) -> None:
        if self.session.undoable is None:
            form.button("undo", rect, self.close, self.t("undo.nothing"), "undo", enabled=False)
            return
        seat, kind = self.session.undoable
        what = self.t(f"undo.{kind}", name=self.session.view.players[seat].name)
        label = self.t("undo.offer", what=what)
        form.button("undo", rect, partial(self._undo, what), label, "undo", style="sky")

    def _undo(self, what: str) -> None:
        self.close()
        self.session.undo(self.ui.report)
        self.ui.say(self.t("undo.done", what=what))

    def _end(self) -> None:
        self.arrange(End(self.session.view.in_play[0]))

    def _open(self, scene: type[SessionScene]) -> None:
        self.ui.stack.push(scene(self.ui, self.session, self.phones))
