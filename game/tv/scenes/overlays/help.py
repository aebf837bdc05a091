"""How to play, a page at a time."""

from functools import partial

from pygame import Rect

from game.tv.context import Ui
from game.tv.parts.help_pictures import PICTURES
from game.tv.render.layout import around, row
from game.tv.render.palette import GOLD, MUTED, PARTY, RAIL
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Form

_NOTES = {  # for each page, its notes and their icons
    "pieces": {"cards": "card", "free": "grid", "timer": "timer", "undo": "undo"},
    "party": {"join": "plus", "leave": "home", "computer": "robot", "end": "flag"},
}
_PAGES = (*PICTURES, *_NOTES)


class HelpScene(Overlay):
    def __init__(self, ui: Ui) -> None:
        super().__init__(ui)
        self.page = 0

    def step(self) -> int:
        return self.page

    def build(self, form: Form) -> None:
        name, last = _PAGES[self.page], self.page == len(_PAGES) - 1
        self.heading(form, self.t("help.title"))
        (self._draw_picture if name in PICTURES else self._draw_notes)(form, name)
        for index, slot in enumerate(row(len(_PAGES), BOTTOM_ROW, (48, BUTTON_HEIGHT), 8)):
            here = index == self.page
            form.panel(around(slot.center, 36 if here else 20), GOLD if here else RAIL, 18)
        rect = Rect(60, BOTTOM_ROW, 440, BUTTON_HEIGHT)
        if self.page:
            form.button("earlier", rect, partial(self._turn, -1), self.t("help.earlier"), "left")
        form.button(
            "later",
            rect.move(1360, 0),
            self.close if last else partial(self._turn, 1),
            self.t("done" if last else "help.later"),
            "check" if last else "right",
            style="main",
            default=True,
        )

    def _draw_picture(self, form: Form, name: str) -> None:
        PICTURES[name](form, self.t, Rect(60, 160, 880, 740))
        title = self.t(f"help.{name}.title")
        form.text(title, Rect(1000, 170, 860, 90), 64, align="left", bold=True)
        text = self.t(f"help.{name}.text")
        form.paragraph(text, Rect(1000, 280, 860, 630), 52, MUTED, "left", from_top=True)

    def _draw_notes(self, form: Form, name: str) -> None:
        form.text(self.t(f"help.{name}.title"), Rect(160, 150, 1600, 90), 64, bold=True)
        for index, (note, icon) in enumerate(_NOTES[name].items()):
            line = Rect(340, 266 + 160 * index, 1420, 140)
            form.icon(icon, (230, line.centery), 96, PARTY[index])
            form.paragraph(self.t(f"help.{name}.{note}"), line, 44, MUTED, "left")

    def _turn(self, by: int) -> None:
        self.page += by
