"""What a cue may not be, in the giver's language."""

from pygame import Rect

from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import CORAL, MUTED, PANEL
from game.tv.scene import Scene
from game.tv.scenes.overlays.overlay import draw_done_button, draw_heading
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator

_LIMITS = ("colour", "steering", "position", "repeat", "room")


class LimitsScene(Scene):
    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, givers_t: Translator) -> None:
        super().__init__(ui)
        self._givers_t = givers_t

    @property
    def t(self) -> Translator:
        return self._givers_t

    def build(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("limits.heading"))
        _draw_limits(canvas, self.t, Rect(460, 190, 1000, 700))
        draw_done_button(self, canvas)


def _draw_limits(canvas: DisplayList, t: Translator, rect: Rect) -> None:
    canvas.card(rect, PANEL)
    step = (rect.height - 100) // len(_LIMITS)
    heading = Rect(rect.left + 36, rect.top + 16, rect.width - 72, 64)
    canvas.text(t("limits.title"), heading, 44, CORAL, "left", bold=True)
    for index, limit in enumerate(_LIMITS):
        top = rect.top + 84 + index * step
        canvas.icon("ban", (rect.left + 60, top + step / 2), 48, CORAL)
        line = Rect(rect.left + 104, top + step // 2 - 42, rect.width - 128, 44)
        canvas.text(t(f"limits.{limit}"), line, 36, align="left", bold=True)
        canvas.text(t(f"limits.{limit}_example"), line.move(0, 41), 32, MUTED, "left")
