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
from game.tv.parts.ready import draw_ready
from game.tv.parts.turn_card import draw_thinking
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import INK
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.keyboard import FIELD
from game.tv.scenes.overlays.limits import LimitsScene
from game.tv.scenes.round.cue_entry import CueKeyboard, starts_a_cue
from game.tv.scenes.round.giving import STRIP, draw_banner, givers_t, said_to_giver
from game.tv.scenes.round.in_game import BoardScene
from game.tv.ui.form import ButtonCanvas
from game.words.i18n.locale import Translator
from game.words.typing.draft import Draft

_PEEK_BUTTON = Rect(STRIP.topleft, (500, STRIP.height))
_IDEA_BUTTON = Rect(_PEEK_BUTTON.right + 16, STRIP.top, 440, STRIP.height)
_LIMITS_BUTTON = Rect(STRIP.right - 528, STRIP.top, 528, STRIP.height)
_CHILDS_PICTURE = side.slot(504, 210)


class CueScene(BoardScene):
    """Nobody is asked to look away here, unless the giver asks for their colour or an idea."""

    text_field = FIELD  # so that typing can begin at once

    @cached_property
    def _draft(self) -> Draft:
        return Draft("", CUE_LIMIT)

    def typed(self, intent: Intent) -> bool:
        if starts := starts_a_cue(intent):
            self._open_keyboard(intent)
        return starts

    def build(self, form: ButtonCanvas) -> None:
        t, view, helped = givers_t(self), self.view, self.giver.colour_help
        self.draw_board(form, regions=helped, language=t.language)
        self.draw_pawns(form)
        first_hint = "themed_cue" if view.theme else "first_cue"
        draw_banner(form, self, self._task, "second_cue" if view.cues else first_hint)
        if colour := self.own_colour:
            lens = side.GIVERS_LENS.inflate(-68, -68).move(0, -34)
            side.draw_lens(form, lens, t, view, colour, described=helped)
        else:
            self.draw_turn_card(form)
        if self.giver.is_a_child:
            self._draw_childs_controls(form)
            return
        self.draw_undo(form)
        draw_ready(form, self.t, view, side.slot(612, 104 if view.cues else 160))
        self._draw_ways_to_give(form, t)
        with form.in_greys():
            self._draw_help(form, t)

    @property
    def _task(self) -> Said:
        view = self.view
        if self.game.on_phone(view.giver):
            key = "turn.wake_phone" if self.naps(self.giver) else "cue.on_phone"
        elif self.giver.is_a_child and view.has_computer:
            key = "cue.choose_a_picture"
        else:
            length = "long" if view.rules.long_cues else "second" if view.cues else "first"
            key = f"cue.{'write' if view.has_computer else 'say'}_{length}"
        return said_to_giver(self, key, name=self.giver.name)

    def _draw_ways_to_give(self, form: ButtonCanvas, t: Translator) -> None:
        main = partial(form.button, style="main", default=True)
        lesser = partial(form.button, size=36)
        if Skip.do in self.view.moves_of(self.view.giver):
            lesser("skip", side.SKIP_BUTTON, self._skip, t("cue.skip"), "skip")
        if self.view.has_computer:
            main("type", side.MAIN_BUTTON, self._open_keyboard, t("cue.type"), "keyboard")
        else:
            lesser("type", side.SECOND_BUTTON, self._open_keyboard, t("cue.type"), "keyboard")
            main("said", side.MAIN_BUTTON, self._said, t("cue.said"), "speech")

    def _draw_help(self, form: ButtonCanvas, t: Translator) -> None:
        button = partial(form.button, size=32)
        if self.onlookers:
            button("peek", _PEEK_BUTTON, self.secret.peek, t("secret.show_again"), "eye")
        button("idea", _IDEA_BUTTON, self.secret.ideas, t("cue.idea"), "bulb")
        limits = partial(self.ui.stack.push, LimitsScene(self.ui, t))
        button("limits", _LIMITS_BUTTON, limits, t("limits.button"), "help", style="bare")

    def _draw_childs_controls(self, form: ButtonCanvas) -> None:
        """A picture of what to do, and one button. Computers cannot hear, so they get a picture."""
        speaks, face = not self.view.has_computer, _CHILDS_PICTURE
        form.pawn(self.giver.pawn, (face.left + 62, face.centery), LARGE, face="delighted")
        draw_bubble(form, bubble := Rect(face.left + 150, face.top + 20, 158, 170))
        form.icon("sound" if speaks else "bulb", bubble.center, 100, INK)
        key, action = ("said", self._said) if speaks else ("idea", self.secret.ideas)
        face = form.button(key, side.MAIN_BUTTON, action, style="main", default=True)
        form.icon("check" if speaks else "bulb", face.center, 100, INK)
        with form.in_greys():
            if speaks:
                form.button("idea", _IDEA_BUTTON, self.secret.ideas, icon="bulb")
            elif Skip.do in self.view.moves_of(self.view.giver):
                form.button("skip", _IDEA_BUTTON, self._skip, icon="skip")

    def _open_keyboard(self, first: Intent | None = None) -> None:
        keyboard = CueKeyboard(self.ui, self.game, self._draft, self.own_colour)
        self.ui.stack.push(keyboard)
        if first:
            keyboard.typed(first)

    def _said(self) -> None:
        self.submit(Cue(self.view.giver))

    def _skip(self) -> None:
        dialog = confirm(self.ui, "skip", "skip", partial(self.submit, Skip(self.view.giver)))
        dialog.tied_to_turn, dialog.hold = True, Hold.DIALOG


class WaitingScene(BoardScene):
    """A computer is the giver."""

    def build(self, form: ButtonCanvas) -> None:
        self.draw_board(form, regions=False)
        self.draw_pawns(form)
        task = "computer.picking" if self.view.phase is Phase.PICK else "computer.wording"
        draw_banner(form, self, Said(self.t(task)))
        self.draw_turn_card(form)
        self.draw_undo(form)
        draw_ready(form, self.t, self.view, side.slot(900, 150))
        self.draw_track(form)

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)
