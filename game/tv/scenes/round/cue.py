"""The giver's turn to give a cue, with the public board in front of everybody."""

from functools import cached_property, partial

from pygame import Rect

from game.engine.cleaning import CUE_LIMIT
from game.engine.moves import Cue, Skip
from game.engine.state import Phase
from game.session.holds import Hold
from game.tv.input.intents import Intent
from game.tv.parts import side
from game.tv.parts.own_language import Said
from game.tv.parts.people import LARGE
from game.tv.parts.turn_card import draw_ready, draw_thinking
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import INK
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.help import LimitsScene
from game.tv.scenes.overlays.keyboard import FIELD
from game.tv.scenes.round.board_scene import BoardScene
from game.tv.scenes.round.cue_entry import CueKeyboard, starts_a_cue
from game.tv.scenes.round.in_game import draw_banner, givers_t, said_to_giver
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.typing.draft import Draft

_STRIP = Rect(48, 990, 1500, 80)  # under the board, in its cabinet
_PEEK_BUTTON = Rect(_STRIP.topleft, (500, _STRIP.height))
_IDEA_BUTTON = Rect(_PEEK_BUTTON.right + 16, _STRIP.top, 440, _STRIP.height)
_LIMITS_BUTTON = Rect(_STRIP.right - 528, _STRIP.top, 528, _STRIP.height)
_CHILDS_PICTURE = side.slot(504, 210)


class CueScene(BoardScene):
    """Nobody is asked to look away here, unless the giver asks for their colour or an idea."""

    @cached_property
    def _draft(self) -> Draft:
        return Draft("", CUE_LIMIT)

    def _begin_typing(self, intent: Intent) -> bool:
        if starts := starts_a_cue(intent):
            self._open_keyboard(intent)
        return starts

    def build(self, canvas: ButtonCanvas) -> None:
        t, view, helped = givers_t(self), self.view, self.giver.colour_help
        canvas.text_field, canvas.on_key = FIELD, self._begin_typing
        self.draw_board(canvas, regions=helped, language=t.language)
        self.draw_pawns(canvas)
        first_hint = "themed_cue" if view.theme else "first_cue"
        draw_banner(self, canvas, self._task, "second_cue" if view.cues else first_hint)
        if colour := self.own_colour:
            lens = side.GIVERS_LENS.inflate(-68, -68).move(0, -34)
            side.draw_lens(canvas, lens, t, view, colour, described=helped)
        else:
            self.draw_turn_card(canvas)
        if self.giver.is_a_child:
            self._draw_childs_controls(canvas)
            return
        self.draw_undo(canvas)
        draw_ready(canvas, self.t, view, side.slot(612, 104 if view.cues else 160))
        self._draw_ways_to_give(canvas, t)
        with canvas.in_greys():
            self._draw_help(canvas, t)

    @property
    def _task(self) -> Said:
        view = self.view
        if self.game.on_phone(view.giver):
            key = "turn.wake_phone" if self.phones.naps(self.giver) else "cue.on_phone"
        elif self.giver.is_a_child and view.has_computer:
            key = "cue.choose_a_picture"
        else:
            length = "long" if view.rules.long_cues else "second" if view.cues else "first"
            key = f"cue.{'write' if view.has_computer else 'say'}_{length}"
        return said_to_giver(self, key, name=self.giver.name)

    def _draw_ways_to_give(self, canvas: ButtonCanvas, t: Translator) -> None:
        lesser = partial(canvas.button, size=36)
        if Skip.do in self.view.moves_of(self.view.giver):
            lesser("skip", side.SKIP_BUTTON, self._skip, t("cue.skip"), "skip")
        if self.view.has_computer:
            canvas.main_button(
                "type", side.MAIN_BUTTON, self._open_keyboard, t("cue.type"), "keyboard"
            )
        else:
            lesser("type", side.SECOND_BUTTON, self._open_keyboard, t("cue.type"), "keyboard")
            canvas.main_button("said", side.MAIN_BUTTON, self._said, t("cue.said"), "speech")

    def _draw_help(self, canvas: ButtonCanvas, t: Translator) -> None:
        button = partial(canvas.button, size=32)
        if self.game.has_onlookers:
            button("peek", _PEEK_BUTTON, self.secret.peek, t("secret.show_again"), "eye")
        button("idea", _IDEA_BUTTON, self.secret.ideas, t("cue.idea"), "bulb")
        limits = partial(self.ui.stack.push, LimitsScene(self.ui, t))
        button("limits", _LIMITS_BUTTON, limits, t("limits.button"), "help", style="bare")

    def _draw_childs_controls(self, canvas: ButtonCanvas) -> None:
        """A picture of what to do, and one button. Computers cannot hear, so they get a picture."""
        speaks, face = not self.view.has_computer, _CHILDS_PICTURE
        canvas.pawn(self.giver.pawn, (face.left + 62, face.centery), LARGE, face="delighted")
        draw_bubble(canvas, bubble := Rect(face.left + 150, face.top + 20, 158, 170))
        canvas.icon("sound" if speaks else "bulb", bubble.center, 100, INK)
        key, action = ("said", self._said) if speaks else ("idea", self.secret.ideas)
        face = canvas.main_button(key, side.MAIN_BUTTON, action)
        canvas.icon("check" if speaks else "bulb", face.center, 100, INK)
        with canvas.in_greys():
            if speaks:
                canvas.button("idea", _IDEA_BUTTON, self.secret.ideas, icon="bulb")
            elif Skip.do in self.view.moves_of(self.view.giver):
                canvas.button("skip", _IDEA_BUTTON, self._skip, icon="skip")

    def _open_keyboard(self, first: Intent | None = None) -> None:
        keyboard = CueKeyboard(self.ui, self.game, self._draft, self.own_colour)
        self.ui.stack.push(keyboard)
        if first:
            keyboard.editor.take(first)

    def _said(self) -> None:
        self.submit(Cue(self.view.giver))

    def _skip(self) -> None:
        dialog = confirm(self.ui, "skip", "skip", partial(self.submit, Skip(self.view.giver)))
        dialog.tied_to_turn, dialog.hold = True, Hold.DIALOG


class WaitingScene(BoardScene):
    """A computer is the giver."""

    def build(self, canvas: ButtonCanvas) -> None:
        self.draw_board(canvas, regions=False)
        self.draw_pawns(canvas)
        task = "computer.picking" if self.view.phase is Phase.PICK else "computer.wording"
        draw_banner(self, canvas, Said(self.t(task)))
        self.draw_turn_card(canvas)
        self.draw_undo(canvas)
        draw_ready(canvas, self.t, self.view, side.slot(900, 150))
        self.draw_track(canvas)

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)
