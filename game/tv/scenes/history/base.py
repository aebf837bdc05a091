"""What the history's screens share."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.engine.views import View
from game.history.household import Household, PastGame
from game.history.live import History
from game.tv.context import Ui
from game.tv.parts.people import HUGE
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_bubble, draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.sprites import Face
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import tell_notices
from game.tv.scenes.overlays.overlay import draw_back_button
from game.tv.scenes.overlays.recap import RecapScene
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.i18n.notices import Notice

Result = TypeVar("Result")


def written_date(day: date, t: Translator) -> str:
    month = t("history.months").split()[day.month - 1]
    return t("history.day", day=day.day, month=month, year=day.year)


def day_of(started: float | None, t: Translator) -> str:
    return written_date(date.fromtimestamp(started), t) if started else t("history.unknown_day")


def draw_placeholder(canvas: DisplayList, text: str, face: Face = "waiting") -> None:
    """A mascot says why there is nothing else on the screen."""
    canvas.pawn("star", (460, 560), HUGE, face=face)
    draw_bubble(canvas, Rect(620, 430, 940, 260), text, 52)


class WorkedOut(Generic[Result]):
    """Something slow to find out. The last answer stands while the next is on its way."""

    def __init__(self, ui: Ui, history: History, job: Callable[[Household], Result]) -> None:
        self._ui, self._history, self._job = ui, history, job
        self._asked: Household | None = None
        self._answer: tuple[Household, Result] | None = None

    def latest(self) -> tuple[Household, Result] | None:
        household = self._history.household
        if household and household is not self._asked:
            self._asked = household
            self._history.work_out(partial(self._job, household), partial(self._take, household))
        return self._answer

    def _take(self, household: Household, result: Result) -> None:
        self._answer, self._ui.changed = (household, result), True


class HistoryScene(SessionScene):
    @property
    def history(self) -> History:
        return self.session.history

    def heading(self, canvas: ButtonCanvas, title: str) -> None:
        """The ribbon is taller than on other screens, since a name may have accents both ways."""
        draw_wallpaper(canvas)
        draw_back_button(self, canvas)
        draw_ribbon(canvas, title, (960, 78))

    def open_recap(self, game: PastGame) -> None:
        def show(view: View | Notice) -> None:
            if self.ui.stack.top is not self:  # a second tap, or they have gone on
                return
            if isinstance(view, Notice):
                self.history.refresh()
                tell_notices(self.ui, view.sentence(self.t.language))
            else:
                started = game.summary.started
                day = date.fromtimestamp(started) if started else None
                self.ui.stack.push(RecapScene(self.ui, view, day))

        self.history.retell(game, self.t.language, show)
