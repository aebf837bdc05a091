"""Cues for a giver who is stuck, or pictures for a child. They are as secret as the card."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.colour.board import board_of
from game.engine.moves import Cue
from game.engine.views import View
from game.session.cue_ideas import ideas_for
from game.tv.parts import side
from game.tv.parts.own_language import draw_said
from game.tv.parts.people import HUGE
from game.tv.parts.turn_card import draw_thinking
from game.tv.render.layout import row
from game.tv.render.palette import INK
from game.tv.scene import Context
from game.tv.scenes.round.in_game import givers_t, said_to_giver
from game.tv.scenes.round.secret import SecretScene
from game.tv.ui.canvas import ButtonCanvas
from game.words.lexicon.counterparts import picture_of

# No button lies where the one that opened this page was, so that a second tap gives no cue.
_IDEAS = Rect(48, 172, 1500, 430)
_COLOUR = Rect(448, 640, 700, 320)
_MORE_BUTTON = Rect(1188, 640, 360, 130)
_IDEA_WIDTH = 480


class IdeasScene(SecretScene):
    show_label = "secret.show_ideas"

    def __init__(self, context: Context, givers_view: Callable[[], View]) -> None:
        super().__init__(context, givers_view)
        self.ideas: list[str] | None = None  # None while they are being thought of
        self._seen: tuple[str, ...] = ()
        self._think()

    def draw_secret(self, canvas: ButtonCanvas) -> None:
        target, t, child = self.givers_view().target, givers_t(self), self.giver.is_a_child
        self.draw_heading(canvas, "ideas.pictures" if child else "ideas.words")
        canvas.pawn(self.giver.pawn, side.TURN_CARD.center, HUGE, face="thinking")
        self.draw_hide_button(canvas, self.close)
        with canvas.in_greys():
            if target:
                canvas.panel(_COLOUR, board_of(self.view).colours[target], 36)
                name = Rect(_COLOUR.bottomleft, (_COLOUR.width, 88))
                canvas.text(side.square_name(target), name, 64, bold=True)
            if self.ideas is None:
                draw_thinking(canvas, _IDEAS, None)
            elif self.ideas:
                self._draw_ideas(canvas, self.ideas)
                label = "" if child else t("cue.more_ideas")
                canvas.button("more", _MORE_BUTTON, self._think, label, "replay", size=36)
            else:
                draw_said(canvas, said_to_giver(self, "ideas.none"), _IDEAS)

    def _draw_ideas(self, canvas: ButtonCanvas, ideas: list[str]) -> None:
        size = _IDEA_WIDTH, _IDEAS.height
        places = row(len(ideas), _IDEAS.top, size, 30, _IDEAS.centerx)
        for index, (idea, rect) in enumerate(zip(ideas, places, strict=True)):
            give = partial(self.submit, Cue(self.view.giver, idea))
            words = canvas.button(f"idea:{index}", rect, give, style="light").inflate(-40, -24)
            if picture := picture_of(idea, givers_t(self).language):
                canvas.text(picture, Rect(words.topleft, (words.width, 290)), 220, INK)
                words = words.clip(words.move(0, 290))
            canvas.paragraph(idea, words, 64, INK, bold=True)

    def _think(self) -> None:
        view, self.ideas = self.givers_view(), None
        if view.target:
            language, pictures = givers_t(self).language, self.giver.is_a_child
            think = partial(ideas_for, view.target, view, language, self._seen, pictures=pictures)
            self.ui.worker.run(think, self._offer)

    def _offer(self, ideas: list[str]) -> None:
        if self._seen and not ideas:  # they begin again from the first
            self._seen = ()
            self._think()
        else:
            self.ideas, self._seen = ideas, (*self._seen, *ideas)
