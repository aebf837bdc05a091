"""A question or a message, with a few buttons."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.tv.context import Ui
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.layout import around, row
from game.tv.render.palette import GOLD, MUTED, PANEL
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.ui.form import Action, Form


class Choice(NamedTuple):
    key: str
    label: str
    icon: str
    action: Action | None = None
    style: str = "plain"


class Dialog(Overlay):
    """The first choice is the harmless one, which Enter takes."""

    def __init__(self, ui: Ui, icon: str, title: str, text: str, *choices: Choice) -> None:
        super().__init__(ui)
        self.icon, self.title, self.text, self.choices = icon, title, text, choices

    def build(self, form: Form) -> None:
        draw_wallpaper(form)
        form.panel(around((960, 230), 240), PANEL, 120)
        form.icon(self.icon, (960, 230), 150, GOLD)
        form.text(self.title, Rect(100, 380, 1720, 120), 88, bold=True)
        form.paragraph(self.text, Rect(200, 510, 1520, 250), 44, MUTED)
        places = row(len(self.choices), 790, (600, 128), 48)
        for choice, rect in zip(self.choices, places, strict=True):
            form.button(
                choice.key,
                rect,
                partial(self._choose, choice),
                choice.label,
                choice.icon,
                style=choice.style,
                default=choice is self.choices[0],
            )

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()


def message(ui: Ui, title: str, text: str, icon: str = "warning") -> Dialog:
    return Dialog(ui, icon, title, text, Choice("ok", ui.t("ok"), "check", style="main"))


def confirm(ui: Ui, topic: str, icon: str, action: Action, **values: object) -> Dialog:
    """Asks before `action`, with the texts under `confirm.<topic>`, and opens at once."""
    dialog = Dialog(
        ui,
        icon,
        ui.t(f"confirm.{topic}.title", **values),
        ui.t(f"confirm.{topic}.text", **values),
        Choice("no", ui.t("go_back"), "left"),
        Choice("yes", ui.t(f"confirm.{topic}.yes"), icon, action, "danger"),
    )
    ui.stack.push(dialog)
    return dialog


def confirm_quit(ui: Ui, *, playing: bool) -> None:
    def leave() -> None:
        ui.quitting = True

    confirm(ui, "quit_game" if playing else "quit", "power", leave)
