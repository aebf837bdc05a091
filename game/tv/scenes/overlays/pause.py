"""The pause screen, and the ways to stop a game."""

from functools import partial

from pygame import Rect

from game.engine.views import View
from game.session.commands import Command, EndGame, FinishThisLap, LeaveGame
from game.tv.parts.standings import draw_standings
from game.tv.render.layout import around, grid
from game.tv.render.palette import GOLD, MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import confirm_quit
from game.tv.scenes.overlays.help import HelpScene
from game.tv.scenes.overlays.overlay import draw_floating_box
from game.tv.scenes.overlays.players import PlayersScene
from game.tv.scenes.overlays.settings import SettingsScene
from game.tv.ui.canvas import Action, ButtonCanvas

_BOX = around((960, 566), 1620, 850)
_STANDINGS_WIDTH, _GAP = 540, 20


class PauseScene(SessionScene):
    floats = True

    def build(self, canvas: ButtonCanvas) -> None:
        ui, t, view = self.ui, self.t, self.game.view
        room = draw_floating_box(self, canvas, _BOX, t("pause.title"))
        heading = Rect(room.left, room.top - 8, _STANDINGS_WIDTH, 56)
        where = "pause.tie_round" if view.tie_round else "pause.round"
        where = t(where, number=view.round_number, total=view.round_count)
        canvas.text(where, heading, 44, GOLD, bold=True)
        standings = Rect(heading.left, heading.bottom + 8, heading.width, room.height - 56)
        draw_standings(canvas, t, view, standings)
        resume = Rect(heading.right + 36, room.top, room.right - heading.right - 36, 180)
        label = t("pause.resume")
        canvas.main_button("resume", resume, self.close, label, "play", size=88)
        undo = Rect(resume.left, resume.bottom + _GAP, resume.width, 120)
        self._draw_undo(canvas, undo)
        entries: list[tuple[str, str, str, Action]] = [
            ("players", "pause.players", "people", partial(self.open, PlayersScene)),
            ("help", "help.title", "help", lambda: ui.stack.push(HelpScene(ui, view.rules))),
            ("settings", "settings.title", "settings", lambda: ui.stack.push(SettingsScene(ui))),
            ("end", "stop.title", "flag", partial(self.open, StopScene)),
        ]
        area = Rect(undo.left, undo.bottom + _GAP, undo.width, room.bottom - undo.bottom - _GAP)
        size = ((area.width - _GAP) // 2, (area.height - _GAP) // 2)
        for (key, text, icon, action), rect in zip(
            entries, grid(4, 2, area, size, _GAP), strict=True
        ):
            canvas.button(key, rect, action, t(text), icon)

    def _draw_undo(self, canvas: ButtonCanvas, rect: Rect) -> None:
        if self.game.undoable is None:
            canvas.button("undo", rect, self.close, self.t("undo.nothing"), "undo", enabled=False)
            return
        seat, kind = self.game.undoable
        what = self.t(f"undo.{kind}", name=self.game.view.seats[seat].name)
        label = self.t("undo.offer", what=what)
        canvas.button("undo", rect, partial(self._undo, what), label, "undo", style="sky")

    def _undo(self, what: str) -> None:
        self.close()
        self.undo(what)


def _what_ending_does(view: View) -> str:
    if view.daily:
        return "daily.end_text"
    return "stop.end_coop_text" if view.standings.together else "stop.end_text"


class StopScene(SessionScene):
    """Each way stands beside what it does, so none asks again."""

    floats = True

    def build(self, canvas: ButtonCanvas) -> None:
        t, view = self.t, self.game.view
        room = draw_floating_box(self, canvas, _BOX, t("stop.title"))
        unsaved = self.session.files.game_unsaved
        ways: list[tuple[str, str, str, str, Command]] = [
            ("menu", "home", "unsaved.menu" if unsaved else "stop.menu",
             "stop.menu_unsaved" if unsaved else "stop.menu_text", LeaveGame()),
            ("last_lap", "laps", "stop.is_last_lap" if view.last_lap else "stop.last_lap",
             "stop.last_lap_text", FinishThisLap()),
            ("yes", "flag", "stop.end", _what_ending_does(view), EndGame()),
        ]  # fmt: skip
        if view.daily:  # it has no laps
            ways = [way for way in ways if not isinstance(way[-1], FinishThisLap)]
        for index, (key, icon, label, note, command) in enumerate(ways):
            rect = Rect(room.left, room.top + 190 * index, 620, 160)
            style = "danger" if isinstance(command, EndGame) else "plain"
            enabled = not (isinstance(command, FinishThisLap) and view.last_lap)
            choose = partial(self._choose, command)
            canvas.button(key, rect, choose, t(label), icon, style=style, enabled=enabled)
            beside = Rect(rect.right + 32, rect.top, room.right - rect.right - 32, rect.height)
            canvas.paragraph(t(note), beside, 36, MUTED, "left")
        back = Rect(room.left, room.bottom - 112, 620, 112)
        canvas.main_button("no", back, self.close, t("go_back"), "left")
        quit_, rect = partial(confirm_quit, self.ui, self.session), back.move(room.width - 620, 0)
        canvas.button("quit", rect, quit_, t("stop.quit"), "power")

    def _choose(self, command: Command) -> None:
        self.close()
        self.run(command)
