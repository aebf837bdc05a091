"""The recap of any game, from its view alone: on pages, or all on one picture."""

from datetime import date
from functools import partial
from math import ceil

from pygame import Rect, Surface

from game.engine.views import View
from game.history.awards import FEWEST_AWARDS, awards
from game.tv.context import Ui
from game.tv.parts.outcome import Outcome
from game.tv.parts.recap_cards import AWARD_CARD, ROUND_CARD, draw_award, draw_round
from game.tv.parts.title import draw_title
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import WIDTH, Layout, grid, row
from game.tv.render.palette import INK, MUTED
from game.tv.scene import Scene
from game.tv.scenes.overlays.overlay import (
    BOTTOM_ROW,
    BUTTON_HEIGHT,
    draw_done_button,
    draw_heading,
)
from game.tv.scenes.overlays.pictures import PictureSaver, sheet_of
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.pages import Pages
from game.words.i18n.locale import Translator

_ROUNDS_ON_A_PAGE, _MOST_ROUNDS_IN_A_PICTURE = 6, 60
_AWARDS_ON_A_PAGE, _LOGO_HEIGHT = 9, 300


def recap_picture(t: Translator, view: View, day: date | None) -> Surface:
    numbers = range(1, len(view.history) + 1)[-_MOST_ROUNDS_IN_A_PICTURE:]
    rounds_height = -(-len(numbers) // 3) * (ROUND_CARD[1] + 24)
    canvas = DisplayList(Layout((WIDTH, _LOGO_HEIGHT + 970 + rounds_height), 1, 0, _LOGO_HEIGHT))
    draw_wallpaper(canvas)
    canvas.fill(Rect(0, 904, WIDTH, rounds_height + 66), INK)
    title = t("title").upper()
    draw_title(canvas, title, (960, 140 - _LOGO_HEIGHT), None, [1] * len(title))
    canvas.text(day.isoformat() if day else "", Rect(0, -46, WIDTH, 50), 36, MUTED)
    Outcome(t, view).draw_whole(canvas)
    cards = grid(len(numbers), 3, Rect(0, 940, WIDTH, rounds_height), ROUND_CARD)
    for number, rect in zip(numbers, cards, strict=True):
        draw_round(canvas, t, view, number, rect)
    return sheet_of(canvas)


class RecapScene(Scene):
    """The outcome, then each round's colour, cues and pawns, then awards that were cut short."""

    tied_to_turn = True

    def __init__(self, ui: Ui, view: View, day: date | None, page: int = 0) -> None:
        super().__init__(ui)
        self._view, self._day = view, day
        self._round_pages = ceil(len(view.history) / _ROUNDS_ON_A_PAGE)
        self._awards = given if len(given := awards(view)) > FEWEST_AWARDS else []
        award_pages = ceil(len(self._awards) / _AWARDS_ON_A_PAGE)
        self._pages = Pages(page, 1 + self._round_pages + award_pages)
        self._saver = PictureSaver(ui)

    def build(self, canvas: ButtonCanvas) -> None:
        if self._pages.number > self._round_pages:
            self._draw_awards(canvas)
        elif self._pages.number:
            self._draw_rounds(canvas)
        else:
            draw_wallpaper(canvas)
            Outcome(self.t, self._view).draw_whole(canvas)
        draw_done_button(self, canvas)
        rect = Rect(1428, BOTTOM_ROW, 446, BUTTON_HEIGHT)
        canvas.button("save", rect, self._save, self.t("results.save"), "camera")
        earlier, number, later = row(3, BOTTOM_ROW, (140, BUTTON_HEIGHT), 12, x=268)
        canvas.text(f"{self._pages.number + 1}/{self._pages.count}", number, 44, MUTED)
        self._pages.draw_buttons(canvas, earlier, later)

    def _draw_rounds(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("results.rounds"))
        start = (self._pages.number - 1) * _ROUNDS_ON_A_PAGE
        numbers = range(1, len(self._view.history) + 1)[start : start + _ROUNDS_ON_A_PAGE]
        cards = grid(len(numbers), 3, Rect(0, 142, 1920, 790), ROUND_CARD, 8)
        for number, rect in zip(numbers, cards, strict=True):
            draw_round(canvas, self.t, self._view, number, rect)

    def _draw_awards(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t("results.awards"))
        start = (self._pages.number - self._round_pages - 1) * _AWARDS_ON_A_PAGE
        shown = self._awards[start : start + _AWARDS_ON_A_PAGE]
        cards = grid(len(shown), 3, Rect(0, 142, 1920, 790), AWARD_CARD, 8)
        for award, rect in zip(shown, cards, strict=True):
            draw_award(canvas, self.t, self._view, award, rect)

    def _save(self) -> None:
        self._saver.save(partial(recap_picture, self.t, self._view, self._day))
