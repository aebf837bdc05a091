"""The winner's podium, the standings and the recap."""

import io
from collections.abc import Callable
from functools import partial
from math import sin
from pathlib import Path

import pygame
from pygame import Rect

from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.tv.context import Ui
from game.tv.parts import podium, summary
from game.tv.parts.confetti import CONFETTI_SECONDS, draw_confetti
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid, row
from game.tv.render.motion import overshoot
from game.tv.render.palette import MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.menu.first_giver import FirstGiverScene
from game.tv.scenes.overlays.dialog import confirm, message
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Action, Form

_ROUNDS_ON_A_PAGE = 6


class ResultsScene(SessionScene):
    def __init__(
        self,
        ui: Ui,
        session: GameSession,
        phones: PhoneSwitch,
        write_picture: Callable[[bytes], Path],
    ) -> None:
        super().__init__(ui, session, phones)
        self._write_picture, self._saving = write_picture, False
        self._view = self.session.view
        self._on_podium = podium.standing(self._view)
        ui.speaker.play("win")

    def moment(self) -> int:
        return int(self.progress(0.3) * summary.OUTCOME_PARTS)

    def update(self) -> None:
        everyone_gave = len(self._view.history) >= len(self._view.in_play)
        # Not in the first frames, which have enough to do.
        if everyone_gave and self.age > 0.5 and not self.ui.preferences.chosen("help.hints"):
            self.ui.change("help.hints", False)

    def build(self, form: Form) -> None:
        view = self._view
        draw_wallpaper(form)
        summary.draw_outcome(form, self.t, view, self.moment())
        menu, rounds, save, again = row(4, BOTTOM_ROW, (446, BUTTON_HEIGHT))
        form.button("menu", menu, self.leave_game, self.t("results.menu"), "home")
        label = self.t("results.rounds")
        form.button("rounds", rounds, self._open_rounds, label, "grid", enabled=bool(view.history))
        form.button("save", save, self._save, self.t("results.save"), "camera")
        label = self.t("results.again")
        form.button("again", again, self._again, label, "replay", style="main", default=True)

    def animate(self, canvas: DisplayList) -> None:
        view, partying = self._view, not self.ui.reduced_motion and self.age < CONFETTI_SECONDS
        for seat, (x, y), size in self._on_podium:
            arrived = self.progress(0.5, delay=0.2 + 0.25 * (3 - view.place(seat)))
            lift = 200 * abs(1 - overshoot(arrived))
            if partying and seat in view.winners:
                lift += 50 * abs(sin(self.age * 4))
            if arrived:
                canvas.pawn(view.players[seat].pawn, (x, y - lift), size)
        if partying:
            draw_confetti(canvas, self.age)

    def back(self) -> None:
        confirm(self.ui, "results", "home", self.leave_game)

    def _open_rounds(self) -> None:
        self.ui.stack.push(RoundsScene(self.ui, self._view, self._save))

    def _again(self) -> None:
        self.leave_game()
        self.ui.stack.push(FirstGiverScene(self.ui, self.session, self.phones, replacing=False))

    def _save(self) -> None:
        if not self._saving:
            self._saving, sheet = True, summary.picture(self.t, self._view)
            self.ui.worker.run(partial(self._write, sheet), self._tell)

    def _write(self, sheet: pygame.Surface) -> tuple[str, str]:
        pygame.image.save(sheet, png := io.BytesIO(), "png")
        try:
            return "saved", str(self._write_picture(png.getvalue()))
        except OSError as error:
            return "not_saved", error.strerror or ""

    def _tell(self, outcome: tuple[str, str]) -> None:
        (kind, detail), self._saving = outcome, False
        title, text = self.t(f"results.{kind}"), self.t(f"results.{kind}_text", detail=detail)
        self.ui.stack.push(
            message(self.ui, title, text, "camera" if kind == "saved" else "warning")
        )


class RoundsScene(Overlay):
    """Each round's colour, cues and pawns."""

    tied_to_turn = True

    def __init__(self, ui: Ui, view: View, save: Action) -> None:
        super().__init__(ui)
        self._view, self._save, self._page = view, save, 0

    def build(self, form: Form) -> None:
        view = self._view
        self.heading(form, self.t("results.rounds"))
        start, total = self._page * _ROUNDS_ON_A_PAGE, len(view.history)
        numbers = range(1, total + 1)[start : start + _ROUNDS_ON_A_PAGE]
        cards = grid(len(numbers), 3, Rect(0, 130, 1920, 804), summary.ROUND_CARD, 14)
        for number, rect in zip(numbers, cards, strict=True):
            summary.draw_round(form, self.t, view, number, rect)
        self.done_button(form)
        rect = Rect(1428, BOTTOM_ROW, 446, BUTTON_HEIGHT)
        form.button("save", rect, self._save, self.t("results.save"), "camera")
        pages = -(-total // _ROUNDS_ON_A_PAGE)
        if pages > 1:
            earlier, count, later = row(3, BOTTOM_ROW, (140, BUTTON_HEIGHT), 12, x=268)
            form.button("earlier", earlier, partial(self._turn, -1, pages), icon="left")
            form.text(f"{self._page + 1}/{pages}", count, 44, MUTED)
            form.button("later", later, partial(self._turn, 1, pages), icon="right")

    def _turn(self, by: int, pages: int) -> None:
        self._page = (self._page + by) % pages
