"""One person's page."""

from functools import partial

from pygame import Rect

from game.colour.board import CLASSIC, board_colours
from game.history.figures import BestCue, Figures, Partner, figures_of
from game.history.household import FEWEST_GAMES, Household, Person
from game.session.game_session import GameSession
from game.tv.context import Ui
from game.tv.parts.board import Grid
from game.tv.parts.people import MEDIUM
from game.tv.render.captions import ink_on
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, INK, LILAC, MUTED, WHITE
from game.tv.scenes.history.base import HistoryScene, WorkedOut
from game.tv.scenes.history.charts import draw_accuracy, draw_chart
from game.tv.scenes.history.correcting import Correcting
from game.tv.scenes.history.tiles import draw_portrait
from game.tv.ui.form import ButtonCanvas
from game.words.descriptions import describe

_PROFILE = Rect(48, 160, 400, 772)
_CHART, _BEST_CUE = Rect(472, 160, 664, 464), Rect(472, 648, 664, 284)
_ACCURACY, _PARTNERS = Rect(1160, 160, 712, 464), Rect(1160, 648, 712, 284)
_ACCURACY_BOARD = Grid(1201, 252, 21)


class PersonScene(HistoryScene):
    def __init__(self, ui: Ui, session: GameSession, person: Person) -> None:
        super().__init__(ui, session)
        self._person = person
        self._figures = WorkedOut(ui, self.history, self._work_out)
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

    def build(self, form: ButtonCanvas) -> None:
        self.heading(form, self._person.name)
        form.default = "back"
        self._draw_profile(form)
        self._draw_buttons(form)
        chart = self._card(form, _CHART, "chart", "chart")
        accuracy = self._card(form, _ACCURACY, "accuracy", "target")
        best_cue = self._card(form, _BEST_CUE, "best_cue", "speech")
        partners = form.card(_PARTNERS).inflate(-56, -32)
        latest = self._figures.latest()
        if not (figures := latest and latest[1]):
            return
        if figures.chart:
            draw_chart(form, chart, figures.chart, self.t)
        else:
            self._draw_not_yet(form, chart)
        if figures.accuracy:
            draw_accuracy(form, _ACCURACY_BOARD, figures.accuracy)
        else:
            self._draw_not_yet(form, accuracy)
        self._draw_best_cue(form, best_cue, figures.best_cue)
        upper = Rect(partners.topleft, (partners.width, partners.height // 2))
        self._draw_partner(form, upper, "best_reader", figures.best_reader)
        self._draw_partner(form, upper.move(0, upper.height), "best_read", figures.best_read)

    def _card(self, form: ButtonCanvas, rect: Rect, topic: str, icon: str) -> Rect:
        """Returns the room under its title."""
        room = form.card(rect).inflate(-56, -36)
        form.icon(icon, (room.left + 24, room.top + 26), 48, GOLD)
        title = Rect(room.left + 62, room.top, room.width - 62, 52)
        form.text(self.t(f"history.person.{topic}"), title, 36, GOLD, "left", bold=True)
        return Rect(room.left, room.top + 64, room.width, room.height - 64)

    def _draw_profile(self, form: ButtonCanvas) -> None:
        person, room = self._person, form.card(_PROFILE).inflate(-40, -40)
        draw_portrait(form, Rect(room.topleft, (room.width, 280)), person)
        average = person.points_per_pawn
        lines = {
            "games": str(len(person.finished)),
            "wins": str(person.wins),
            "best_score": str(person.best_score or ""),
            "average": "" if average is None else self._decimal(average),
        }
        for index, (topic, figure) in enumerate(one for one in lines.items() if one[1]):
            line = Rect(room.left + 8, room.top + 300 + 104 * index, room.width - 16, 96)
            label = Rect(line.topleft, (line.width - 140, line.height))
            form.paragraph(self.t(f"history.person.{topic}"), label, 36, MUTED, "left")
            number = Rect(label.right, line.top, 140, line.height)
            form.text(figure, number, 64, WHITE, "right", bold=True)

    def _draw_buttons(self, form: ButtonCanvas) -> None:
        household, correcting = self.history.household, self._correcting
        others = bool(household and len(household.people) > 1)
        buttons = (
            ("rename", "pencil", correcting.rename, True),
            ("merge", "merge", correcting.merge, others),
            ("forget", "trash", correcting.forget, True),
        )
        for (key, icon, act, enabled), rect in zip(buttons, row(3, 956, (400, 96)), strict=True):
            label = self.t(f"history.person.{key}")
            form.button(key, rect, partial(act, self._person), label, icon, enabled=enabled)

    def _draw_not_yet(self, form: ButtonCanvas, room: Rect) -> None:
        played = sum(bool(part.pawns) for _, part in self._person.finished)
        for index, slot in enumerate(row(FEWEST_GAMES, room.top + 60, (84, 84), 24, room.centerx)):
            form.disc(slot.center, 84, LILAC if index < played else INK)
            if index < played:
                form.icon("check", slot.center, 48, INK)
        text = self.t("history.person.not_yet", count=max(1, FEWEST_GAMES - played))
        form.paragraph(text, Rect(room.left, room.top + 170, room.width, 120), 36, MUTED)

    def _draw_best_cue(self, form: ButtonCanvas, room: Rect, cue: BestCue | None) -> None:
        if cue is None:
            form.paragraph(self.t("history.person.no_cue"), room, 36, MUTED)
            return
        swatch, colour = Rect(room.topleft, (room.height, room.height)), board_colours()[cue.target]
        form.panel(swatch, WHITE, 26)
        form.panel(swatch.inflate(-8, -8), colour, 22)
        form.text(cue.target.name, swatch, 44, ink_on(colour), bold=True)
        words = Rect(swatch.right + 24, room.top, room.width - swatch.width - 24, 90)
        form.paragraph(f"“{cue.text}”", words, 64, WHITE, "left", bold=True)
        notes = (
            describe(CLASSIC, cue.target, self.t.language),
            self.t("history.points", count=cue.points),
        )
        for index, note in enumerate(notes):
            line = Rect(words.left, words.bottom + 42 * index, words.width, 42)
            form.text(note, line, 32, MUTED, "left")

    def _draw_partner(
        self, form: ButtonCanvas, room: Rect, topic: str, partner: Partner | None
    ) -> None:
        title = Rect(room.left + 96, room.top + 6, room.width - 96, 46)
        heading = self.t(f"history.person.{topic}", name=self._person.name)
        form.text(heading, title, 32, GOLD, "left", bold=True)
        line, centre = (
            Rect(title.left, title.bottom, title.width, 60),
            (room.left + 40, room.centery),
        )
        if partner is None:
            form.icon("people", centre, 48, LILAC)
            form.text(
                self.t("history.person.no_partner", count=FEWEST_GAMES), line, 32, MUTED, "left"
            )
            return
        form.pawn(partner.person.player.pawn, centre, MEDIUM)
        name = Rect(line.topleft, (line.width - 230, line.height))
        form.text(partner.person.name, name, 44, WHITE, "left", bold=True)
        average = self.t("history.a_pawn", points=self._decimal(partner.points_per_pawn))
        form.text(average, Rect(name.right + 10, line.top, 220, line.height), 32, MUTED, "right")

    def _decimal(self, value: float) -> str:
        return f"{value:.1f}".replace(".", self.t("history.decimal_mark"))
