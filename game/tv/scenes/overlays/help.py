"""How to play, a page at a time. The basics follow the rules of the game in hand."""

from functools import partial

from pygame import Rect

from game.engine.rules import Rules
from game.tv.context import Ui
from game.tv.parts.help_pictures import PICTURES
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, MUTED, PARTY
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import ButtonCanvas

_NOTES = {  # for each page, its notes and their icons
    "house": {"child": "child", "long_cues": "pencil", "laps": "laps", "mix": "whistle"},
    "pieces": {"cards": "card", "timer": "timer", "undo": "undo", "colour_help": "glasses"},
    "coming": {"join": "plus", "leave": "home", "computer": "robot", "end": "flag"},
}
_STEPS = ("pick", "guess", "at_once", "second", "second_at_once", "score")  # these are numbered


def _topics(rules: Rules) -> dict[str, list[str]]:
    guesses = ["at_once", "second_at_once"] if rules.at_once else ["guess", "second"]
    basics = ["pick", *guesses[: rules.cues], "score", "limits", "coop" if rules.coop else "win"]
    ways = [page for page in ("quick", "party", "coop", "teams", "house") if page not in basics]
    return {"basics": basics, "ways": ways, "more": ["pieces", "coming"]}


class HelpScene(Overlay):
    def __init__(self, ui: Ui, rules: Rules) -> None:
        super().__init__(ui)
        self._topics = _topics(rules)
        self._pages = [page for pages in self._topics.values() for page in pages]
        self.page = 0

    def page_shown(self) -> int:
        return self.page

    def build(self, form: ButtonCanvas) -> None:
        name, last = self._pages[self.page], self.page == len(self._pages) - 1
        self.heading(form, self.t("help.title"))
        count = f"{self.page + 1}/{len(self._pages)}"
        form.text(count, Rect(1660, 40, 200, 72), 44, MUTED, "right", bold=True)
        self._draw_page(form, name)
        places = row(len(self._topics), BOTTOM_ROW + 14, (320, 84), 14)
        for (topic, pages), rect in zip(self._topics.items(), places, strict=True):
            turn, label = partial(self._turn_to, self._pages.index(pages[0])), f"help.{topic}"
            form.button(
                topic, rect, turn, self.t(label), style="card", size=36, chosen=name in pages
            )
        rect = Rect(60, BOTTOM_ROW, 340, BUTTON_HEIGHT)
        if self.page:
            turn = partial(self._turn_to, self.page - 1)
            form.button("earlier", rect, turn, self.t("help.earlier"), "left")
        form.button(
            "later",
            rect.move(1460, 0),
            self.close if last else partial(self._turn_to, self.page + 1),
            self.t("done" if last else "help.later"),
            "check" if last else "right",
            style="main",
            default=True,
        )

    def _draw_page(self, form: ButtonCanvas, name: str) -> None:
        (self._draw_picture if name in PICTURES else self._draw_notes)(form, name)

    def _draw_picture(self, form: ButtonCanvas, name: str) -> None:
        PICTURES[name](form, self.t, Rect(60, 160, 880, 750))
        face = form.card(Rect(964, 160, 896, 750)).inflate(-72, -48)
        title = (f"{self._pages.index(name) + 1}. " if name in _STEPS else "") + self.t(
            f"help.{name}.title"
        )
        form.text(title, Rect(face.topleft, (face.width, 90)), 64, GOLD, "left", bold=True)
        words = Rect(face.left, face.top + 104, face.width, face.height - 104)
        form.paragraph(self.t(f"help.{name}.text"), words, 52, align="left", from_top=True)

    def _draw_notes(self, form: ButtonCanvas, name: str) -> None:
        form.card(Rect(60, 160, 1800, 750))
        form.text(self.t(f"help.{name}.title"), Rect(160, 180, 1600, 90), 64, GOLD, bold=True)
        for index, (note, icon) in enumerate(_NOTES[name].items()):
            line = Rect(290, 286 + 148 * index, 1500, 136)
            form.icon(icon, (190, line.centery), 96, PARTY[index])
            form.paragraph(self.t(f"help.{name}.{note}"), line, 44, align="left")

    def _turn_to(self, page: int) -> None:
        self.page = page
