"""The end of a game, staged: last place first, then the winner or the table's rating."""

from collections.abc import Hashable
from datetime import date
from functools import partial
from math import sin

from game.history.household import Household
from game.session.commands import PlayAgain
from game.tv.parts.confetti import CONFETTI_SECONDS, draw_confetti
from game.tv.parts.outcome import Outcome
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import row
from game.tv.render.motion import clamp
from game.tv.render.palette import Mood
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT
from game.tv.scenes.overlays.pictures import PictureSaver
from game.tv.scenes.overlays.recap import RecapScene, recap_picture
from game.tv.ui.canvas import ButtonCanvas


class ResultsScene(SessionScene):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._view, self._saver = self.game.view, PictureSaver(self.ui)
        self._outcome = Outcome(self.ui.t, self._view)
        self._news_from: Household | None = None
        self._index, self._step_started = 0, self.ui.now
        self._party_started: float | None = None
        if self.ui.reduced_motion:
            self.skip()

    @property
    def staging(self) -> bool:
        return self._index < len(self._outcome.steps)

    @property
    def revealing(self) -> bool:
        return self._index < self._outcome.climax

    @property
    def _party_age(self) -> float | None:
        """The seconds for which confetti has been falling, or None while there is none."""
        if self._party_started is None or self.ui.reduced_motion:
            return None
        age = self.ui.now - self._party_started
        return age if age < CONFETTI_SECONDS else None

    @property
    def page(self) -> Hashable:
        return self.staging

    def update(self) -> None:
        view = self._view
        self._fetch_news()
        steps = self._outcome.steps
        while self.staging and self.ui.now - self._step_started >= steps[self._index].seconds:
            self._step_started += steps[self._index].seconds
            self._index += 1
            if self._index == self._outcome.climax:
                self._start_party()
            elif self.staging and steps[self._index].sound:
                self.ui.speaker.play(steps[self._index].sound)
        everyone_gave = len(view.history) >= len(view.in_play)
        if everyone_gave and not self.ui.preferences.chosen("help.hints"):
            self.ui.change("help.hints", False)

    def _fetch_news(self) -> None:
        """Gets the news at the start, and again when more of the past games have been read."""
        history, staging = self.session.history, self.staging
        if history.household is not self._news_from:
            self._news_from, self.ui.changed = history.household, True
            self._outcome = Outcome(self.t, self._view, history.news(self._view))
            self._index = self._index if staging else len(self._outcome.steps)

    def skip(self) -> None:
        self._index = len(self._outcome.steps)
        self._start_party()

    def covered(self) -> None:
        self._index = len(self._outcome.steps)

    def _start_party(self) -> None:
        if self._party_started is None and self._outcome.is_a_triumph:
            self._party_started = self.ui.now
            self.ui.speaker.play("win")

    def build(self, canvas: ButtonCanvas) -> None:
        canvas.on_tap = self.skip
        canvas.watch(lambda: (self._index, self._party_age is None))
        draw_wallpaper(canvas)
        self._outcome.draw(canvas, self._index)
        if self._index == 0:
            # Rasterised now, or at 4K the frame that names the winner would be over its budget.
            verdict = self._outcome.steps[self._outcome.climax]
            verdict.draw_whole(DisplayList(canvas.layout, canvas.mood))
        if self._index >= self._outcome.climax and self._party_age is None:
            self._outcome.draw_winners(canvas)
        menu, rounds, save, again = row(4, BOTTOM_ROW, (446, BUTTON_HEIGHT))
        canvas.button("menu", menu, self.leave_game, self.t("results.menu"), "home", style="bare")
        label, played = self.t("results.rounds"), bool(self._view.history)
        canvas.button(
            "rounds", rounds, self._open_rounds, label, "grid", style="bare", enabled=played
        )
        canvas.button("save", save, self._save, self.t("results.save"), "camera", style="bare")
        # Until the end, Enter skips ahead and does not start another game.
        label, style = self.t("results.again"), "bare" if self.staging else "main"
        canvas.button(
            "again", again, self._again, label, "replay", style=style, default=not self.staging
        )

    def animate(self, canvas: DisplayList) -> None:
        canvas.mood = Mood.STAGE
        if self.staging:
            step = self._outcome.steps[self._index]
            step.draw(canvas, clamp((self.ui.now - self._step_started) / step.seconds))
        if (age := self._party_age) is not None:
            draw_confetti(canvas, age, self._outcome.uncovered(canvas))
            height = 50 * clamp(CONFETTI_SECONDS - age) * clamp(age * 3)
            self._outcome.draw_winners(canvas, lambda index: height * abs(sin(age * 4 + index)))

    def back(self) -> None:
        confirm(self.ui, "results", "home", self.leave_game)

    def _open_rounds(self) -> None:
        self.ui.stack.push(RecapScene(self.ui, self._view, date.today(), page=1))

    def _again(self) -> None:
        self.run(PlayAgain())

    def _save(self) -> None:
        self._saver.save(partial(recap_picture, self.t, self._view, date.today()))
