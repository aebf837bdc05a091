"""The reveal: the frame finds the target, the camera moves in, and the pawns race."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.engine.moves import Next
from game.session.commands import HoldCount
from game.session.holds import Hold
from game.tv.parts import answer, side
from game.tv.parts.camera import WINDOW
from game.tv.parts.people import HUGE
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import clamp
from game.tv.render.palette import INK, MUTED, PAPER, Mood
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.scenes.round.cue_entry import WriteDownKeyboard
from game.tv.scenes.round.in_game import draw_corner
from game.tv.scenes.round.reveal import Act, Beat, beats, doubling_seats, lesson_beats
from game.tv.scenes.round.reveal_board import RevealBoard
from game.tv.scenes.round.reveal_captions import THOUGHT_BUBBLE, draw_afterthought, draw_caption
from game.tv.scenes.round.reveal_scores import RevealScores
from game.tv.ui.canvas import ButtonCanvas

# Clear of the board, where the last pawn was confirmed, and of every next screen's main button.
NEXT_BUTTON = Rect(1600, 812, 304, 112)
_HOLD_BUTTON = Rect(1432, NEXT_BUTTON.top, 156, NEXT_BUTTON.height)
_WRITE_BUTTON = Rect(answer.BUBBLE.right - 324, answer.BUBBLE.top + 26, 300, 96)
_SOUNDS = {
    Act.HUNT: "hunt",
    Act.LANDED: "slam",
    Act.HELPING_HAND: "join",
    Act.MISSES: "miss",
    Act.NEWS: "lead",
}
_UNDER_THE_WINDOW = Rect(60, 944, 1800, 96)
_HOP_SOUNDS = 4


class ScoreScene(SessionScene):
    toast_y = WINDOW.top + 56  # the bottom of the screen has the captions and the race

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._plan()
        self._index, self._beat_started, self._hops_heard = 0, 0.0, 0
        self._sound()

    def _plan(self) -> None:
        view, reduced_motion = self.view, self.ui.reduced_motion
        self._planned_for = view.seats, view.in_play, reduced_motion
        timetable = lesson_beats if self.view.practice else beats
        self._beats = timetable(view, reduced_motion=reduced_motion)
        self.board = RevealBoard(view, reduced_motion=reduced_motion)
        self._scores = RevealScores(view)
        self._preloaded = False

    @property
    def beat(self) -> Beat:
        return self._beats[self._index]

    @property
    def revealing(self) -> bool:
        return self.beat.act is not Act.DONE

    @property
    def _elapsed(self) -> float:
        return self.age - self._beat_started

    @property
    def page(self) -> Hashable:
        return self.revealing

    def back(self) -> None:
        self.open(PauseScene)

    def update(self) -> None:
        self._follow_changes()
        if Hold.REVEAL not in self.game.holds:
            self.skip()
        index = self._index
        while self._elapsed >= self.beat.seconds:
            self._beat_started += self.beat.seconds
            self._index += 1
        if index != self._index:
            self._sound()
        hops = 1 + int(self._elapsed / self.beat.seconds * _HOP_SOUNDS)
        if self.beat.act is Act.RACE and hops > self._hops_heard:
            self._hops_heard = hops
            self.ui.speaker.play("hop")
        if not self.revealing:
            self.skip()

    def _follow_changes(self) -> None:
        """Follows the changes that can be made under Pause."""
        if self._planned_for != (self.view.seats, self.view.in_play, self.ui.reduced_motion):
            self._plan()
            self._index = len(self._beats) - 1

    def skip(self) -> None:
        self._index = len(self._beats) - 1
        if Hold.REVEAL in self.game.holds:
            self.game.release(Hold.REVEAL)

    def build(self, canvas: ButtonCanvas) -> None:
        self._follow_changes()
        canvas.on_tap = self.skip
        canvas.watch(lambda: (self._index, self.game.next_round_count.seconds_left))
        draw_wallpaper(canvas)
        canvas.panel(WINDOW.inflate(24, 24), INK, 28)
        self.board.draw_still(canvas, self.t, self.beat)
        self._scores.draw_rows(canvas, self.t, self.beat)
        if self.view.practice:
            self._draw_lesson(canvas)
        else:
            self._scores.draw_track(canvas, self.t, self.beat)
        self._draw_answer_and_buttons(canvas, self.beat)
        if self.revealing and not self._preloaded:
            self._preload(DisplayList(canvas.layout, canvas.mood))

    def _draw_lesson(self, canvas: DisplayList) -> None:
        self.board.draw_worth_of_squares(canvas, self.beat)
        if not self.revealing:
            canvas.headline(self.t("practice.over"), _UNDER_THE_WINDOW, 64)

    def _preload(self, unseen: DisplayList) -> None:
        """Rasterises the pawns in the first frame, or a later one would be over its budget."""
        self._preloaded = True
        self.board.draw_every_pawn(unseen, self._beats[-1])
        if (leader := self.view.new_leader) is not None:
            unseen.pawn(self.view.seats[leader].pawn, WINDOW.center, HUGE, face="delighted")

    def _draw_answer_and_buttons(self, canvas: ButtonCanvas, beat: Beat) -> None:
        view, t, over = self.view, self.t, beat.act is Act.DONE
        writable = None in view.cues and over
        face = self._scores.face(view.giver, beat)
        spare = _WRITE_BUTTON.width + 16 if writable else 0
        answer.draw_colour(canvas, view, found=beat.found)
        answer.draw_cues(canvas, t, view, face, found=beat.found, spare=spare)
        if writable:
            label = t("score.write")
            canvas.button(
                "write", _WRITE_BUTTON, self._write, label, "pencil", style="sky", size=36
            )
        self._draw_corner(canvas)
        if over:
            if not self.board.has_pawn_in(THOUGHT_BUBBLE):
                draw_afterthought(canvas, t, view)
            self._draw_next_button(canvas)
        else:
            skip = Rect(1432, NEXT_BUTTON.top, 472, NEXT_BUTTON.height)
            canvas.paragraph(t("score.skip"), skip, 32, MUTED)

    def animate(self, canvas: DisplayList) -> None:
        beat = self.beat
        if not self.revealing:
            return
        canvas.mood = Mood.STAGE
        progress = clamp(self._elapsed / beat.seconds)
        self.board.draw_moving(canvas, self.t, beat, progress)
        self._scores.draw_moving(canvas, beat, progress)
        draw_caption(canvas, self.t, self.view, beat, 1 if self.ui.reduced_motion else progress)

    def _sound(self) -> None:
        beat, scored = self.beat, self.view.history[-1]
        if beat.act is Act.POINTS:
            self.ui.speaker.play("bullseye" if beat.points == self.view.rules.bullseye else "point")
        elif beat.act is Act.GIVER:
            pleased = self._scores.face(scored.giver, beat) == "delighted"
            self.ui.speaker.play("point" if pleased else "miss")
        elif beat.act is Act.DOUBLE:
            paid = any(map(scored.points, doubling_seats(self.view)))
            self.ui.speaker.play("bullseye" if paid else "miss")
        elif beat.act in _SOUNDS:
            self.ui.speaker.play(_SOUNDS[beat.act])

    def _write(self) -> None:
        self.ui.stack.push(WriteDownKeyboard(self.ui, self.game))

    def _draw_corner(self, canvas: ButtonCanvas) -> None:
        if self.view.practice:
            draw_corner(self, canvas)
            return
        view, rect = self.view, Rect(1600, 20, 200, 84)
        text = self.t("round.number", number=view.round_number, total=view.round_count)
        canvas.paragraph(self.t("round.tie") if view.tie_round else text, rect, 36, bold=True)
        canvas.button("pause", side.PAUSE_BUTTON.move(-4, 8), self.back, icon="pause")

    def _draw_next_button(self, canvas: ButtonCanvas) -> None:
        view = self.view
        last_follows = view.round_number + 1 == view.round_count
        kind = "results" if view.decided else "last" if last_follows else "next"
        label = self.t("practice.done" if view.practice else f"score.{kind}")
        go_on, icon = (
            partial(self.submit, Next(view.in_play[0])),
            "trophy" if view.decided else "right",
        )
        canvas.main_button("next", NEXT_BUTTON, go_on, label, icon)
        if (seconds := self.game.next_round_count.seconds_left) is not None:
            self._draw_count(canvas, seconds)

    def _draw_count(self, canvas: ButtonCanvas, seconds: int) -> None:
        """The next round begins by itself when this runs out, unless somebody asks it to wait."""
        hold = partial(self.run, HoldCount())
        canvas.button("hold", _HOLD_BUTTON, hold, self.t("score.hold"), size=36)
        centre = (NEXT_BUTTON.right - 52, NEXT_BUTTON.bottom + 2)
        canvas.disc(centre, 76, PAPER, edge=INK)
        canvas.text(str(seconds), around(centre, 64), 52, INK, bold=True)
