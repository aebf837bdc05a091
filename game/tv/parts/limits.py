"""What a cue may not be."""

from pygame import Rect

from game.tv.render.display_list import DisplayList
from game.tv.render.palette import CORAL, MUTED, PANEL
from game.words.i18n.locale import Translator

_LIMITS = ("colour", "steering", "position", "repeat", "room")


def draw_limits(canvas: DisplayList, t: Translator, rect: Rect) -> None:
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
