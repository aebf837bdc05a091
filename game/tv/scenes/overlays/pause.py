"""The pause screen: the standings, and everything that can be done about the game."""

from functools import partial

from pygame import Rect

from game.engine.moves import End, LastLap
from game.tv.parts.standings import draw_standings
from game.tv.render.layout import around, grid
from game.tv.render.palette import GOLD
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import confirm, confirm_quit
from game.tv.scenes.overlays.help import HelpScene
from game.tv.scenes.overlays.overlay import Floating
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.scenes.overlays.players import PlayersScene
from game.tv.scenes.overlays.settings import SettingsScene
from game.tv.ui.form import Action, ButtonCanvas

_BOX = around((960, 566), 1620, 850)
_STANDINGS_WIDTH, _GAP = 540, 14


class PauseScene(Floating, SessionScene):
    def picture_depends_on(self) -> int:
        """Box, standings and buttons are too much for one frame, so each has its own."""
        return int(2 * self.progress(2 / 60))

    def build(self, form: ButtonCanvas) -> None:
        t, view = self.t, self.game.view
        room = self.box(form, _BOX, t("pause.title"))
        heading = Rect(room.left, room.top - 8, _STANDINGS_WIDTH, 56)
        where = "pause.tie_round" if view.tie_round else "pause.round"
        where = t(where, number=view.round_number, total=view.round_count)
        form.text(where, heading, 44, GOLD, bold=True)
        standings = Rect(heading.left, heading.bottom + 8, heading.width, room.height - 56)
        if self.picture_depends_on() > 0:
            draw_standings(form, t, view, standings)
        left = heading.right + 36
        resume = Rect(left, room.top, room.right - left, 128)
        label = t("pause.resume")
        form.button(
            "resume", resume, self.close, label, "play", style="main", size=64, default=True
        )
        if self.picture_depends_on() < 2:
            return
        undo = Rect(left, resume.bottom + _GAP, resume.width, 84)
        self._draw_undo(form, undo)
        self._draw_entries(form, Rect(left, undo.bottom + 24, undo.width, 5 * (80 + _GAP) - _GAP))

    def _draw_entries(self, form: ButtonCanvas, area: Rect) -> None:
        ui, view = self.ui, self.game.view
        fullscreen = ui.settings.display.fullscreen
        toggle_fullscreen = partial(ui.change, "display.fullscreen", not fullscreen)
        screen_text = "pause.window" if fullscreen else "pause.fullscreen"
        menu_text = "unsaved.menu" if self.session.files.game_unsaved else "pause.menu"
        lap_text = "pause.is_last_lap" if view.last_lap else "pause.last_lap"
        entries: list[tuple[str, str, str, Action]] = [
            ("players", "pause.players", "people", partial(self._open, PlayersScene)),
            ("phones", "phones.title", "phone", partial(self._open, PhonesScene)),
            ("help", "help.title", "help", partial(ui.stack.push, HelpScene(ui, view.rules))),
            ("settings", "settings.title", "settings", partial(ui.stack.push, SettingsScene(ui))),
            ("language", "language.name", "globe", ui.next_language),
            ("fullscreen", screen_text, "fullscreen", toggle_fullscreen),
            ("last_lap", lap_text, "laps", self._ask_for_last_lap),
            ("end", "pause.end", "flag", self._ask_to_end),
            ("menu", menu_text, "home", self.leave_game),
            ("quit", "pause.quit", "power", partial(confirm_quit, ui, self.session)),
        ]
        places = grid(len(entries), 2, area, ((area.width - _GAP) // 2, 80), _GAP)
        for (key, text, icon, action), rect in zip(entries, places, strict=True):
            enabled = key != "last_lap" or not view.last_lap
            form.button(key, rect, action, self.t(text), icon, size=36, enabled=enabled)

    def _draw_undo(self, form: ButtonCanvas, rect: Rect) -> None:
        if self.game.undoable is None:
            label = self.t("undo.nothing")
            form.button("undo", rect, self.close, label, "undo", size=36, enabled=False)
            return
        seat, kind = self.game.undoable
        what = self.t(f"undo.{kind}", name=self.game.view.seats[seat].name)
        label = self.t("undo.offer", what=what)
        form.button("undo", rect, partial(self._undo, what), label, "undo", style="sky", size=36)

    def _undo(self, what: str) -> None:
        self.close()
        self.undo(what)

    def _ask_for_last_lap(self) -> None:
        last_lap = partial(self.arrange, LastLap(self.game.view.in_play[0]))
        confirm(self.ui, "last_lap", "laps", last_lap)

    def _ask_to_end(self) -> None:
        view = self.game.view
        end = partial(self.arrange, End(view.in_play[0]))
        confirm(self.ui, "end_coop" if view.rules.coop else "end", "flag", end)

    def _open(self, scene: type[SessionScene]) -> None:
        self.ui.stack.push(scene(self.ui, self.session, self.phones))
