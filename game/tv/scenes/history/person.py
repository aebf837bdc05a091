"""One person's page."""

from datetime import date
from functools import partial

from pygame import Rect

from game.colour.board import board_named
from game.engine.seats import Seat
from game.history.daily import first_tries, streak
from game.history.figures import BestCue, Figures, Partner, figures_of
from game.history.household import Household, Regular
from game.tv.parts.people import MEDIUM
from game.tv.render.captions import draw_swatch
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, MUTED, WHITE
from game.tv.scene import Context
from game.tv.scenes.history.base import HistoryScene, WorkedOut
from game.tv.scenes.history.correcting import Correcting
from game.tv.scenes.history.daily import DailyScene
from game.tv.scenes.history.tiles import draw_portrait
from game.tv.ui.canvas import ButtonCanvas
from game.words.descriptions import describe

_PROFILE = Rect(48, 160, 400, 772)
_BEST_CUES = Rect(472, 160, 1400, 500)
*_PARTNERS, _STREAK = row(3, 684, (450, 248), 24, _BEST_CUES.centerx)


class PersonScene(HistoryScene):
    def __init__(self, context: Context, person: Regular) -> None:
        super().__init__(context)
        self._person = person
        self._figures = WorkedOut(self.ui, self.history, self._work_out)
        self._correcting = Correcting(self)

    def _work_out(self, household: Household) -> Figures | None:
        person = household.person(self._person.id)
        return person and figures_of(household, person)

    def update(self) -> None:
        household = self.history.household
        if person := household and household.person(self._person.id):
            self.ui.changed |= person is not self._person
            self._person = person
        else:
            self.close()

    def build(self, canvas: ButtonCanvas) -> None:
        self.heading(canvas, self._person.name)
        canvas.default = "back"
        self._draw_profile(canvas)
        self._draw_buttons(canvas)
        cues = self._card(canvas, _BEST_CUES, "best_cues", "speech")
        reader = self._card(canvas, _PARTNERS[0], "best_reader", "eye")
        read = self._card(canvas, _PARTNERS[1], "best_read", "bulb")
        self._draw_streak(canvas)
        latest = self._figures.latest()
        if not (figures := latest and latest[1]):
            return
        if not figures.best_cues:
            canvas.paragraph(self.t("history.person.no_cue"), cues, 44, MUTED)
        places = row(len(figures.best_cues), cues.top, (432, cues.height), 24, cues.centerx)
        for cue, place in zip(figures.best_cues, places, strict=True):
            self._draw_best_cue(canvas, place, cue)
        self._draw_partner(canvas, reader, figures.best_reader)
        self._draw_partner(canvas, read, figures.best_read)

    def _card(self, canvas: ButtonCanvas, rect: Rect, topic: str, icon: str) -> Rect:
        return self._title(canvas, canvas.card(rect), self.t(f"history.person.{topic}"), icon)

    def _title(self, canvas: ButtonCanvas, card: Rect, text: str, icon: str) -> Rect:
        """Returns the room under it."""
        room = card.inflate(-48, -36)
        canvas.icon(icon, (room.left + 24, room.top + 26), 48, GOLD)
        title = Rect(room.left + 58, room.top, room.width - 58, 52)
        canvas.text(text, title, 36, GOLD, "left", bold=True)
        return Rect(room.left, room.top + 64, room.width, room.height - 64)

    def _draw_profile(self, canvas: ButtonCanvas) -> None:
        person, room = self._person, canvas.card(_PROFILE).inflate(-40, -40)
        draw_portrait(canvas, Rect(room.topleft, (room.width, 280)), person)
        average = person.points_per_pawn
        lines = {
            "games": str(len(person.finished)),
            "wins": str(person.wins),
            "average": "" if average is None else self._decimal(average),
        }
        for index, (topic, figure) in enumerate(one for one in lines.items() if one[1]):
            line = Rect(room.left + 8, room.top + 320 + 128 * index, room.width - 16, 96)
            label = Rect(line.topleft, (line.width - 140, line.height))
            canvas.paragraph(self.t(f"history.person.{topic}"), label, 36, MUTED, "left")
            number = Rect(label.right, line.top, 140, line.height)
            canvas.text(figure, number, 64, WHITE, "right", bold=True)

    def _draw_buttons(self, canvas: ButtonCanvas) -> None:
        household, correcting = self.history.household, self._correcting
        others = bool(household and len(household.people) > 1)
        buttons = (
            ("rename", "pencil", correcting.rename, True),
            ("merge", "merge", correcting.merge, others),
            ("forget", "trash", correcting.forget, True),
        )
        for (key, icon, act, enabled), rect in zip(buttons, row(3, 956, (400, 96)), strict=True):
            label = self.t(f"history.person.{key}")
            canvas.button(key, rect, partial(act, self._person), label, icon, enabled=enabled)

    def _draw_streak(self, canvas: ButtonCanvas) -> None:
        """The streak's card opens this person's calendar."""
        calendar = partial(self.open, DailyScene, [Seat.of(self._person.person)])
        face = canvas.button("daily", _STREAK, calendar, style="card")
        room = self._title(canvas, face, self.t("daily.title"), "bolt")
        if days := streak(first_tries(self.history.household, self._person.id), date.today()):
            canvas.paragraph(self.t("daily.streak", count=days), room, 52, bold=True)
        else:
            canvas.paragraph(self.t("daily.no_streak"), room, 32, MUTED)

    def _draw_best_cue(self, canvas: ButtonCanvas, room: Rect, cue: BestCue) -> None:
        """The cue is written on the colour that it was meant for."""
        board, swatch = board_named(cue.board), Rect(room.topleft, (room.width, 250))
        ink = draw_swatch(canvas, swatch, board.colours[cue.target])
        words = self.t("cue.quoted", cue=cue.text)
        canvas.paragraph(words, swatch.inflate(-32, -32), 64, ink, bold=True)
        earned = Rect(room.left, swatch.bottom + 8, room.width, 48)
        canvas.text(self.t("history.album.earned", count=cue.points), earned, 36, bold=True)
        note = Rect(room.left, earned.bottom, room.width, room.bottom - earned.bottom)
        canvas.paragraph(describe(board, cue.target, self.t.language), note, 32, MUTED)

    def _draw_partner(self, canvas: ButtonCanvas, room: Rect, partner: Partner | None) -> None:
        if partner is None:
            canvas.paragraph(self.t("history.person.no_partner"), room, 32, MUTED)
            return
        canvas.pawn(partner.person.pawn, (room.left + 40, room.centery), MEDIUM)
        name = Rect(room.left + 88, room.centery - 56, room.width - 88, 64)
        canvas.text(partner.person.name, name, 52, WHITE, "left", bold=True)
        average = self.t("history.printed.average", points=self._decimal(partner.points_per_pawn))
        canvas.text(average, name.move_to(top=name.bottom, h=44), 32, MUTED, "left")

    def _decimal(self, value: float) -> str:
        return f"{value:.1f}".replace(".", self.t("history.decimal_mark"))
