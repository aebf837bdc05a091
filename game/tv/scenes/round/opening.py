"""The opening of a round that has a theme, or whose first cue was written ahead."""

from pygame import Rect

from game.engine.views import View
from game.session.holds import Hold
from game.session.shown_cues import shown_cues
from game.tv.context import Ui
from game.tv.parts.own_language import said_to_the_room
from game.tv.parts.people import HUGE
from game.tv.parts.turn_card import draw_ready
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_bubble, draw_ribbon
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.motion import ENTRANCE, TRAVEL, bounce, overshoot
from game.tv.render.palette import GOLD, INK, MUTED, PAPER
from game.tv.scene import Scene
from game.tv.ui.canvas import ButtonCanvas
from game.words.lexicon.themes import theme_picture

_SECONDS_FOR_EACH, _SECONDS_MORE = 1.2, 1.2  # of the theme and the cue
_CUE_DELAY, _DROP = 0.25, 90


class OpeningScene(Scene):
    """Closes by itself, or at a tap. The clock and the computers wait for it, but phones do not."""

    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, view: View) -> None:
        super().__init__(ui)
        self._view, self._cues = view, shown_cues(view, ui.t.language)
        self._begun = False  # a tie may be announced over it first
        self._cue_top = 560 if view.theme else 330

    def update(self) -> None:
        if not self._begun:
            self._begun = True
            self.ui.speaker.play("join")
        parts = bool(self._view.theme) + len(self._cues)
        if self.age >= _SECONDS_FOR_EACH * parts + _SECONDS_MORE:
            self.close()

    def build(self, canvas: ButtonCanvas) -> None:
        view, canvas.on_tap = self._view, self.close
        draw_wallpaper(canvas, festive=True)
        last = view.last_regular_round
        number = self.t("round.number", number=view.round_number, total=view.round_count)
        draw_ribbon(canvas, self.t("round.last_begins") if last else number, (960, 84), 52)
        if view.theme:
            self._draw_theme(canvas)
        if self._cues:
            name = around((400, self._cue_top + 290), 460, 80)
            canvas.headline(view.seats[view.giver].name, name, 52)
        draw_ready(canvas, self.t, view, Rect(560, 930, 800, 100))

    def animate(self, canvas: DisplayList) -> None:
        view = self._view
        if view.theme:
            x, y = (520, 350) if self._cues else (960, 380)
            y -= round(_DROP * (1 - bounce(self.progress(TRAVEL))))
            canvas.disc((x, y), 340, PAPER, edge=INK)
            canvas.text(theme_picture(view.theme), around((x, y), 300), 220, INK)
        for cue in self._cues:
            x = 400 - round(600 * (1 - overshoot(self.progress(ENTRANCE))))
            canvas.pawn(
                view.seats[view.giver].pawn, (x, self._cue_top + 150), HUGE, face="delighted"
            )
            if landed := self.progress(TRAVEL, delay=_CUE_DELAY):
                bubble = Rect(660, self._cue_top - _DROP * (1 - bounce(landed)), 1100, 300)
                draw_bubble(canvas, bubble)
                words = bubble.inflate(-80, -20)
                if cue.beneath:
                    words.height -= 64
                    canvas.text(cue.beneath, Rect(words.bottomleft, (words.width, 64)), 52, INK)
                canvas.paragraph(f"{cue.picture} {cue.text}".strip(), words, 160, INK, bold=True)

    def _draw_theme(self, canvas: ButtonCanvas) -> None:
        name = said_to_the_room(self.t, self._view, f"theme.{self._view.theme}")
        rule = said_to_the_room(self.t, self._view, "opening.theme")
        line = Rect(720, 200, 1040, 150) if self._cues else Rect(200, 580, 1520, 150)
        canvas.headline(name.own, line, 120, GOLD)
        below = Rect(line.bottomleft, (line.width, 60))
        canvas.headline(name.beneath, below, 52, GOLD)
        canvas.text(rule.own, below.move(0, 64), 44, bold=True)
        canvas.text(rule.beneath, below.move(0, 116), 32, MUTED)
