"""Giving a cue, aloud or typed."""

from functools import partial

from pygame import Rect

from game.engine.cleaning import CUE_LIMIT
from game.engine.moves import (
    Cue,
    Skip,
)
from game.engine.scoring import PlacedPawn
from game.engine.state import Phase
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.input.intents import Composing, Intent, Typed
from game.tv.parts import side
from game.tv.parts.limits import draw_limits, draw_short_limits
from game.tv.parts.people import HUGE
from game.tv.parts.thinking import draw_thinking
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import INK, MINT, MUTED
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.keyboard import FIELD
from game.tv.scenes.round.cue_entry import CueKeyboard
from game.tv.scenes.round.in_game import BoardScene
from game.tv.ui.form import Action, Form
from game.words.typing.draft import Draft


class CueScene(BoardScene):
    """The first cue gets the whole screen. For the second, the giver needs to see the pawns."""

    text_field = FIELD  # so that typing can begin at once

    def __init__(
        self,
        ui: Ui,
        session: GameSession,
        phones: PhoneSwitch,
        landed: PlacedPawn | None,
        peek: Action,
        *,
        eyes_closed: bool,
    ) -> None:
        super().__init__(ui, session, phones, landed)
        self._peek = peek
        self._first = self.session.view.phase is Phase.FIRST_CUE
        self._eyes_closed = eyes_closed
        self._draft = Draft("", CUE_LIMIT)
        self.family = "" if self._first else "board"
        if eyes_closed:
            ui.speaker.play("look_back")

    def build(self, form: Form) -> None:
        if self._first:
            self._draw_first(form)
        else:
            self._draw_second(form)
        self.draw_track(form)

    def animate(self, canvas: DisplayList) -> None:
        if not self._first:
            super().animate(canvas)

    def typed(self, intent: Intent) -> bool:
        if not isinstance(intent, Typed | Composing) or not intent.text.strip():
            return False
        self._type()
        return self.ui.stack.top.typed(intent)

    def _draw_first(self, form: Form) -> None:
        draw_wallpaper(form)
        self.draw_corner(form)
        if self._eyes_closed:
            strip = Rect(60, 24, 1500, 132)
            form.panel(strip, MINT, 66)
            for x in (strip.left + 90, strip.right - 90):
                form.icon("eye", (x, strip.centery), 96, INK)
            form.text(self.t("secret.look_back"), strip.inflate(-320, 0), 88, INK, bold=True)
        form.pawn(self.giver.pawn, (520, 300), HUGE)
        form.text(self.giver.name, around((520, 460), 920, 90), 64, bold=True)
        task = "cue.must_type" if self.view.has_computer else "cue.first"
        form.paragraph(self.t(task), around((520, 600), 900, 170), 64)
        form.text(self.hint("first_cue"), around((520, 730), 920, 50), 36, MUTED)
        draw_limits(form, self.t, Rect(1040, 186, 820, 590))
        form.button(
            "peek", Rect(60, 820, 420, 124), self._peek, self.t("secret.peek"), "eye", size=36
        )
        self._draw_cue_buttons(form, Rect(520, 820, 480, 124), Rect(1040, 812, 820, 140), "main")

    def _draw_second(self, form: Form) -> None:
        self.draw_board(form, regions=self.giver.colour_help)
        self.draw_pawns(form)
        self.draw_turn(form, self.t("cue.second"), self.hint("second_cue"))
        self.draw_up_next(form)
        draw_short_limits(form, self.t, side.slot(236, 360))
        form.button("peek", side.slot(614, 88), self._peek, self.t("secret.peek"), "eye", size=36)
        form.button("skip", side.slot(718, 88), self._skip, self.t("cue.skip"), "skip", size=36)
        self._draw_cue_buttons(form, side.SECOND_BUTTON, side.MAIN_BUTTON, "light")

    def _draw_cue_buttons(self, form: Form, lesser: Rect, main: Rect, style: str) -> None:
        size = 52 if self._first else 44
        typing = self.t("cue.type")
        if self.view.has_computer:
            form.button(
                "type", main, self._type, typing, "keyboard", style=style, size=size, default=True
            )
            return
        form.button("type", lesser, self._type, typing, "keyboard", size=36)
        said = self.t("cue.said")
        form.button("said", main, self._said, said, "speech", style=style, size=size, default=True)

    def _type(self) -> None:
        self.ui.stack.push(CueKeyboard(self.ui, self.session, self._draft))

    def _said(self) -> None:
        self.submit(Cue(self.view.giver))

    def _skip(self) -> None:
        dialog = confirm(self.ui, "skip", "skip", partial(self.submit, Skip(self.view.giver)))
        dialog.tied_to_turn, dialog.hold = True, Hold.DIALOG


class WaitingScene(BoardScene):
    """A computer is the giver."""

    def build(self, form: Form) -> None:
        self.draw_board(form, regions=False)
        self.draw_pawns(form)
        task = "computer.picking" if self.view.phase is Phase.PICK else "computer.wording"
        self.draw_turn(form, self.t(task))
        self.draw_up_next(form)
        self.draw_track(form)

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)
