"""The page of Today's five: who plays, their streaks, and a calendar from which to pick a day."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from pygame import Rect

from game.engine.seats import Person, Seat, people_of
from game.history.daily import first_tries, streak, tried_before
from game.session.commands import StartPuzzle
from game.session.new_games import usual_guessers
from game.tv.parts.calendar import draw_month
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.palette import GOLD, INK, MUTED, WHITE
from game.tv.scene import Context
from game.tv.scenes.history.base import HistoryScene, written_date
from game.tv.scenes.overlays.dialog import confirm
from game.tv.ui.canvas import ButtonCanvas

_PLAYERS, _CALENDAR = Rect(48, 150, 640, 786), Rect(720, 150, 1152, 786)
_TALLEST_ROW = 132
_START, _NOTE = Rect(720, 950, 1152, 112), Rect(48, 944, 640, 124)


class DailyScene(HistoryScene):
    def __init__(self, context: Context, only: Sequence[Seat] = ()) -> None:
        """It offers the people of the line-up, or `only` those."""
        super().__init__(context)
        self._only = only
        self._day = date.today()
        self._month = self._day.replace(day=1)
        self._switched: set[str] = set()  # the pawns of those whom a tap has put in or left out
        self._calendars_turned = 0

    @property
    def _offered(self) -> Sequence[Seat]:
        seats = self._only or [seat for seat in self.session.lobby.seats if seat.people]
        return seats or [Seat("star", (Person(stand_in=self.t("pawn.star")),))]

    @property
    def _guessers(self) -> tuple[Seat, ...]:
        """Until somebody taps, all with a name or a phone play, or else one person."""
        offered = self._offered
        present = usual_guessers(offered, self.session.has_phone) or offered[:1]
        return tuple(seat for seat in offered if (seat in present) != (seat.pawn in self._switched))

    def build(self, canvas: ButtonCanvas) -> None:
        self.heading(canvas, self.t("daily.title"))
        guessers = self._guessers
        self._draw_players(canvas, guessers)
        self._draw_calendar(canvas, [one for one in people_of(guessers) if one.name])
        canvas.paragraph(self._note(guessers), _NOTE, 32, MUTED, "left")
        start, label = partial(self._ask_to_start, guessers), self._start_label(guessers)
        main = partial(canvas.button, style="main", size=52, default=True)
        main("start", _START, start, label, "play", enabled=bool(guessers))

    def _draw_players(self, canvas: ButtonCanvas, guessers: Sequence[Seat]) -> None:
        offered = self._offered
        step = min(_TALLEST_ROW, (_PLAYERS.height + 6) // len(offered))
        for at, seat in enumerate(offered):
            rect, plays = (
                _PLAYERS.move_to(top=_PLAYERS.top + at * step, h=step - 6),
                seat in guessers,
            )
            switch = partial(self._switched.symmetric_difference_update, [seat.pawn])
            face = canvas.button(f"player:{seat.pawn}", rect, switch, style="card", chosen=plays)
            size, ink = MEDIUM if step > 110 else SMALL, INK if plays else WHITE
            canvas.pawn(seat.pawn, (face.left + 20 + size / 2, face.centery), size)
            name = Rect(face.left + 32 + size, face.top, face.width - size - 200, face.height)
            canvas.text(seat.name, name, 44 if size == MEDIUM else 36, ink, "left", bold=True)
            if days := max(map(self._streak, seat.people)):
                canvas.icon("bolt", (name.right + 26, face.centery), 40, INK if plays else GOLD)
                count = Rect(name.right + 48, face.top, 84, face.height)
                canvas.text(str(days), count, 44, ink, "left", bold=True)

    def _draw_calendar(self, canvas: ButtonCanvas, people: Sequence[Person]) -> None:
        t, month, room = self.t, self._month, canvas.card(_CALENDAR).inflate(-40, -32)
        earlier, later = (
            (month - timedelta(1)).replace(day=1),
            (month + timedelta(31)).replace(day=1),
        )
        button = Rect(room.left, room.top, 100, 84)
        canvas.button("earlier", button, partial(setattr, self, "_month", earlier), icon="left")
        name = t("history.months").split()[month.month - 1]
        title = Rect(button.right, button.top, 290, 76)
        canvas.text(t("daily.month", month=name, year=month.year), title, 44, bold=True)
        on, button = partial(setattr, self, "_month", later), button.move_to(left=title.right)
        canvas.button("later", button, on, icon="right", enabled=later <= date.today())
        tries = {}
        if people:
            person = people[self._calendars_turned % len(people)]
            tries = first_tries(self.history.household, person.id)
            whose = Rect(button.right + 24, button.top, room.right - button.right - 24, button.h)
            label = t("daily.whose", name=person.name)
            if len(people) > 1:
                turn = partial(setattr, self, "_calendars_turned", self._calendars_turned + 1)
                canvas.button("whose", whose, turn, label, "swap", size=36)
            else:
                canvas.text(label, whose.move(0, -4), 44, GOLD, "right", bold=True)
        days = Rect(room.left, room.top + 96, room.width, room.height - 96)
        draw_month(canvas, t, days, tries, month, self._day, partial(setattr, self, "_day"))

    def _streak(self, person: Person) -> int:
        return streak(first_tries(self.history.household, person.id), date.today())

    def _note(self, guessers: Sequence[Seat]) -> str:
        people = people_of(guessers)
        if not people:
            return self.t("daily.note.nobody")
        saved = self.session.saved.puzzle(self._day, guessers)
        tries = (first_tries(self.history.household, one.id) for one in people)
        if any(tried_before(one, self._day, saved.setup if saved else None) for one in tries):
            return self.t("daily.note.again")
        if self._day != date.today():
            return self.t("daily.note.earlier")
        return self.t("daily.note.today" if any(one.name for one in people) else "daily.note.name")

    def _start_label(self, guessers: Sequence[Seat]) -> str:
        if self.session.saved.puzzle(self._day, guessers):
            return self.t("daily.continue")
        if self._day == date.today():
            return self.t("daily.play_today")
        return self.t("daily.play_earlier", day=written_date(self._day, self.t))

    def _ask_to_start(self, guessers: tuple[Seat, ...]) -> None:
        if day := self.session.saved.puzzle_in_the_way(self._day, guessers):
            start = partial(self._start, guessers)
            confirm(self.ui, "new_puzzle", "play", start, day=written_date(day, self.t))
        else:
            self._start(guessers)

    def _start(self, guessers: tuple[Seat, ...]) -> None:
        self.ui.stack.pop_overlays()
        self.run(StartPuzzle(self._day, guessers))
