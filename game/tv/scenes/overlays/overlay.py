"""The common look of screens that open on top of the game."""

from pygame import Rect

from game.session.holds import Hold
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.palette import GOLD
from game.tv.scene import Scene
from game.tv.ui.form import Form

BOTTOM_ROW = 940
BUTTON_HEIGHT = 112


class Overlay(Scene):
    hold = Hold.PAUSE

    def heading(self, form: Form, title: str) -> None:
        draw_wallpaper(form)
        form.button("back", Rect(32, 28, 112, 96), self.back, icon="left")
        form.text(title, Rect(170, 24, 1580, 104), 64, GOLD, bold=True)

    def done_button(self, form: Form) -> None:
        rect = Rect(740, BOTTOM_ROW, 440, BUTTON_HEIGHT)
        form.button("done", rect, self.close, self.t("done"), "check", style="main", default=True)
