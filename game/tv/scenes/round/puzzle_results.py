"""The end of a daily puzzle: everybody's five rounds and streak, and a result to pass on."""

from datetime import date

import pygame
from pygame import Rect, Surface

from game.colour.board import board_of
from game.history.daily import first_tries, streak, tried_before
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_swatch
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import HEIGHT, WIDTH, Layout, row
from game.tv.render.palette import GOLD, INK, MINT, MUTED, RAISED, WHITE
from game.tv.scene import Context, SessionScene
from game.tv.scenes.history.base import written_date
from game.tv.scenes.history.daily import DailyScene
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT
from game.tv.scenes.overlays.pictures import PictureSaver, sheet_of
from game.tv.ui.canvas import ButtonCanvas

_TABLE = Rect(48, 150, 1824, 776)
_ROUNDS_LEFT, _ROUNDS_WIDTH, _HEADER_HEIGHT, _TALLEST_ROW = 540, 1100, 190, 150
_GOOD_ROUND = 3  # points


def _mark(points: int) -> str:
    """No mark has a colour of its own, which might be taken for a hint."""
    return "🎯" if points >= _GOOD_ROUND else "👍" if points else "➖"


class PuzzleResultsScene(SessionScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._day, self._saver = date.fromisoformat(self.view.daily), PictureSaver(self.ui)
        if any(self.view.scores):
            self.ui.speaker.play("win")

    @property
    def _title(self) -> str:
        return self.t("daily.of_day", day=written_date(self._day, self.t))

    def back(self) -> None:
        self.leave_game()

    def build(self, canvas: ButtonCanvas) -> None:
        t, played = self.t, bool(self.view.history)
        self._draw_table(canvas, with_answers=True)
        menu, copy, save, calendar = row(4, BOTTOM_ROW, (446, BUTTON_HEIGHT))
        canvas.button("menu", menu, self.leave_game, t("results.menu"), "home", style="bare")
        canvas.button("copy", copy, self._copy, t("daily.copy"), "card", enabled=played)
        canvas.button("save", save, self._save, t("results.save"), "camera", enabled=played)
        label = t("daily.calendar")
        canvas.main_button("calendar", calendar, self._calendar, label, "grid")

    def _draw_table(self, canvas: DisplayList, *, with_answers: bool) -> None:
        draw_wallpaper(canvas)
        canvas.headline(self._title, Rect(60, 20, 1800, 120), 88, GOLD)
        seats, header = self.view.standings.order, _HEADER_HEIGHT * with_answers
        step = min(_TALLEST_ROW, (_TABLE.height - header) // len(seats))
        top = _TABLE.top + (_TABLE.height - header - step * len(seats)) // 2
        if with_answers:
            self._draw_answers(canvas, top)
        for at, seat in enumerate(seats):
            self._draw_row(canvas, seat, _TABLE.move_to(top=top + header + at * step, h=step - 4))

    def _cell(self, round_index: int, top: int, height: int) -> Rect:
        width = _ROUNDS_WIDTH // self.view.rules.rounds_for(len(self.view.seats))
        return Rect(_ROUNDS_LEFT + round_index * width, top, width - 10, height)

    def _draw_answers(self, canvas: DisplayList, top: int) -> None:
        colours = board_of(self.view).colours
        for at, scored in enumerate(self.view.history):
            swatch = self._cell(at, top, _HEADER_HEIGHT - 12)
            ink = draw_swatch(canvas, swatch, colours[scored.target], 22)
            canvas.paragraph(scored.cues[0] or "", swatch.inflate(-16, -16), 36, ink, bold=True)

    def _draw_row(self, canvas: DisplayList, number: int, rect: Rect) -> None:
        view, face = self.view, canvas.card(rect, radius=20, depth=4)
        seat, tall = view.seats[number], face.height > 100
        size = MEDIUM if tall else SMALL
        canvas.pawn(seat.pawn, (face.left + 16 + size / 2, face.centery), size)
        name = Rect(face.left + 28 + size, face.top, 0, face.height)
        name.width = _ROUNDS_LEFT - name.left - 12
        if tall and (remark := self._remark(number)):
            name = name.move_to(top=face.centery - 52, h=56)
            canvas.text(remark, name.move_to(top=name.bottom, h=44), 32, GOLD, "left")
        canvas.text(seat.name, name, 44 if tall else 36, WHITE, "left", bold=True)
        for at, scored in enumerate(view.history):
            points = scored.points(number)
            cell = self._cell(at, face.top, face.height).inflate(0, -face.height // 4)
            canvas.panel(cell, GOLD if points >= _GOOD_ROUND else MINT if points else RAISED, 14)
            ink = INK if points else MUTED
            canvas.text(f"+{points}" if points else "0", cell, 52 if tall else 32, ink, bold=True)
        total = f"{view.scores[number]}/{view.most_points}" if view.history else ""
        canvas.text(total, face.inflate(-48, 0), 64 if tall else 44, WHITE, "right", bold=True)

    def _remark(self, number: int) -> str:
        """The seat's streak, or that this was not their first try."""
        household, people = self.session.history.household, self.view.seats[number].people
        tries = [first_tries(household, one.id) for one in people]
        if tries and all(tried_before(one, self._day, self.game.table.setup) for one in tries):
            return self.t("daily.another_try")
        days = max((streak(one, date.today()) for one in tries), default=0)
        return self.t("daily.streak", count=days) if days else ""

    def result_text(self) -> str:
        """The result to pass on, which gives away no colour, square or cue."""
        view, lines = self.view, [f"{self.t('title')} · {self._title}"]
        for number in view.standings.order:
            marks = "".join(_mark(scored.points(number)) for scored in view.history)
            line = f"{marks} {view.scores[number]}/{view.most_points} {view.seats[number].name}"
            lines.append(" · ".join(filter(None, (line, self._remark(number)))))
        return "\n".join(lines)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self.result_text())
        except pygame.error:
            self.ui.say(self.t("daily.not_copied"))
        else:
            self.ui.say(self.t("daily.copied"))

    def _save(self) -> None:
        def picture() -> Surface:
            canvas = DisplayList(Layout.fitting((WIDTH, HEIGHT)))
            self._draw_table(canvas, with_answers=False)
            canvas.headline(self.t("title"), Rect(0, BOTTOM_ROW, WIDTH, BUTTON_HEIGHT), 64, GOLD)
            return sheet_of(canvas)

        self._saver.save(picture)

    def _calendar(self) -> None:
        guessers = [seat for seat in self.view.playing if seat.people]
        self.leave_game()
        self.open(DailyScene, guessers)
