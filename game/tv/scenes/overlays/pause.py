"""The pause screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.moves import Do, Move
from game.tv.render.layout import grid
from game.tv.room import Room
from game.tv.scene import Scene
from game.tv.scenes.overlays.dialog import confirm, confirm_quit
from game.tv.scenes.overlays.help import HelpScene
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.players import PlayersScene
from game.tv.scenes.overlays.settings import SettingsScene
from game.tv.ui.form import Action, Form


class PauseScene(Overlay):
    def build(self, form: Form) -> None:
        room = self.room
        self.heading(form, self.t("pause.title"))
        label = self.t("pause.resume")
        rect = Rect(460, 168, 1000, 148)
        form.button("resume", rect, self.close, label, "play", style="main", size=64, default=True)
        self._draw_undo(form, Rect(460, 340, 1000, 112))

        fullscreen = room.settings.display.fullscreen
        toggle_fullscreen = partial(room.change, "display.fullscreen", not fullscreen)
        screen_text = "pause.window" if fullscreen else "pause.fullscreen"
        entries: list[tuple[str, str, str, Action]] = [
            ("help", "help.title", "help", partial(self._open, HelpScene)),
            ("players", "pause.players", "people", partial(self._open, PlayersScene)),
            ("phones", "phones.title", "phone", partial(self._open, PhonesScene)),
            ("language", "language.name", "globe", room.next_language),
            ("settings", "settings.title", "settings", partial(self._open, SettingsScene)),
            ("fullscreen", screen_text, "fullscreen", toggle_fullscreen),
            ("menu", "pause.menu", "home", room.leave_game),
            ("end", "pause.end", "flag", partial(confirm, room, "end", "flag", self._end)),
            ("quit", "pause.quit", "power", partial(confirm_quit, room)),
        ]
        places = grid(len(entries), 3, Rect(0, 510, 1920, 500), (540, 132), 28)
        for (key, text, icon, action), rect in zip(entries, places, strict=True):
            form.button(key, rect, action, self.t(text), icon)

    def _draw_undo(self, form: Form, rect: Rect) -> None:
        move = None if self.room.host.has_waiting_moves else self.room.table.undoable()
        if move is None:
            form.button("undo", rect, self.close, self.t("undo.nothing"), "undo", enabled=False)
            return
        what = self.t(f"undo.{move.do}", name=self.room.view.players[move.seat].name)
        label = self.t("undo.offer", what=what)
        form.button("undo", rect, partial(self._undo, what), label, "undo", style="sky")

    def _undo(self, what: str) -> None:
        self.close()
        self.room.host.undo()
        self.room.say(self.t("undo.done", what=what))

    def _end(self) -> None:
        self.room.host.arrange(Move(self.room.view.in_play[0], Do.END))

    def _open(self, scene: Callable[[Room], Scene]) -> None:
        self.room.stack.push(scene(self.room))
