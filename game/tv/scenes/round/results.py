"""The winner's podium, the standings and the recap."""

import io
from functools import partial
from math import sin

import pygame
from pygame import Rect

from game.tv.parts import podium, summary
from game.tv.parts.confetti import CONFETTI_SECONDS, draw_confetti
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import grid, row
from game.tv.render.motion import overshoot
from game.tv.render.palette import MUTED
from game.tv.room import Room
from game.tv.scene import Scene
from game.tv.scenes.menu.first_giver import FirstGiverScene
from game.tv.scenes.overlays.dialog import confirm, message
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Form

_ROUNDS_ON_A_PAGE = 6


class ResultsScene(Scene):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._view = room.view
        self._on_podium = podium.standing(self._view)
        room.speaker.play("win")

    def moment(self) -> int:
        return int(self.progress(0.3) * summary.OUTCOME_PARTS)

    def update(self) -> None:
        everyone_gave = len(self._view.history) >= len(self._view.in_play)
        # Not in the first frames, which have enough to do.
        if (
            everyone_gave
            and self.age > 0.5
            and not self.room.files.preferences.chosen("help.hints")
        ):
            self.room.change("help.hints", False)

    def build(self, form: Form) -> None:
        room, view = self.room, self._view
        draw_wallpaper(form)
        summary.draw_outcome(form, room, view, self.moment())
        menu, rounds, save, again = row(4, BOTTOM_ROW, (446, BUTTON_HEIGHT))
        form.button("menu", menu, room.leave_game, self.t("results.menu"), "home")
        label = self.t("results.rounds")
        form.button("rounds", rounds, self._open_rounds, label, "grid", enabled=bool(view.history))
        form.button("save", save, partial(save_picture, room), self.t("results.save"), "camera")
        label = self.t("results.again")
        form.button("again", again, self._again, label, "replay", style="main", default=True)

    def animate(self, canvas: DisplayList) -> None:
        view, partying = self._view, not self.room.reduced_motion and self.age < CONFETTI_SECONDS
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
        confirm(self.room, "results", "home", self.room.leave_game)

    def _open_rounds(self) -> None:
        self.room.stack.push(RoundsScene(self.room))

    def _again(self) -> None:
        self.room.leave_game()
        self.room.stack.push(FirstGiverScene(self.room, replacing=False))


class RoundsScene(Overlay):
    """Each round's colour, cues and pawns."""

    tied_to_turn = True

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._page = 0

    def build(self, form: Form) -> None:
        room, view = self.room, self.room.view
        self.heading(form, self.t("results.rounds"))
        start, total = self._page * _ROUNDS_ON_A_PAGE, len(view.history)
        numbers = range(1, total + 1)[start : start + _ROUNDS_ON_A_PAGE]
        cards = grid(len(numbers), 3, Rect(0, 130, 1920, 804), summary.ROUND_CARD, 14)
        for number, rect in zip(numbers, cards, strict=True):
            summary.draw_round(form, room, view, number, rect)
        self.done_button(form)
        rect = Rect(1428, BOTTOM_ROW, 446, BUTTON_HEIGHT)
        form.button("save", rect, partial(save_picture, room), self.t("results.save"), "camera")
        pages = -(-total // _ROUNDS_ON_A_PAGE)
        if pages > 1:
            earlier, count, later = row(3, BOTTOM_ROW, (140, BUTTON_HEIGHT), 12, x=268)
            form.button("earlier", earlier, partial(self._turn, -1, pages), icon="left")
            form.text(f"{self._page + 1}/{pages}", count, 44, MUTED)
            form.button("later", later, partial(self._turn, 1, pages), icon="right")

    def _turn(self, by: int, pages: int) -> None:
        self._page = (self._page + by) % pages


def save_picture(room: Room) -> None:
    if room.saving_picture:
        return
    room.saving_picture = True
    sheet = summary.picture(room, room.view)

    def write() -> tuple[str, str]:
        png = io.BytesIO()
        pygame.image.save(sheet, png, "png")
        try:
            return "saved", str(room.files.save_picture(png.getvalue()))
        except OSError as error:
            return "not_saved", error.strerror or ""

    def tell(outcome: tuple[str, str]) -> None:
        kind, detail = outcome
        room.saving_picture = False
        title, text = room.t(f"results.{kind}"), room.t(f"results.{kind}_text", detail=detail)
        room.stack.push(message(room, title, text, "camera" if kind == "saved" else "warning"))

    room.background.run(write, tell)
