"""The giver's turn to give a cue, as everybody may see it."""

from pygame import Rect

from game.engine.scoring import PlacedPawn
from game.engine.state import Phase
from game.phones.switch import PhoneSwitch
from game.session.session import Session
from game.tv.context import Ui
from game.tv.input.intents import Intent
from game.tv.parts import banner, side
from game.tv.parts.people import HUGE
from game.tv.parts.turn_card import draw_thinking
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import INK, MINT, MUTED
from game.tv.scenes.overlays.keyboard import FIELD
from game.tv.scenes.round.cue_controls import CueControls
from game.tv.scenes.round.in_game import BoardScene, GiversSecret
from game.tv.ui.form import ButtonCanvas


class CueScene(BoardScene):
    """The first cue gets the whole screen. For the second, the giver needs to see the pawns."""

    text_field = FIELD  # so that typing can begin at once

    def __init__(
        self,
        ui: Ui,
        session: Session,
        phones: PhoneSwitch,
        landed: tuple[PlacedPawn, ...],
        secret: GiversSecret,
        *,
        eyes_closed: bool,
    ) -> None:
        super().__init__(ui, session, phones, landed, secret)
        self._controls = CueControls(self, lambda: self.own_colour)
        self._on_stage = self.view.phase is Phase.FIRST_CUE and self.onlookers
        self._eyes_closed = eyes_closed
        self.family = "" if self._on_stage else "board"
        if self.onlookers and not (self._on_stage or self.on_phone(self.giver)):
            self.ask_to_look_away()

    def build(self, form: ButtonCanvas) -> None:
        if self._on_stage:
            self._draw_on_stage(form)
        else:
            self._draw_with_board(form)

    def animate(self, canvas: DisplayList) -> None:
        if not self._on_stage:
            super().animate(canvas)

    def typed(self, intent: Intent) -> bool:
        return self._controls.typed(intent)

    @property
    def _task(self) -> str:
        on_phone = self.on_phone(self.giver)
        return self.phone_text(self.giver, "cue.on_phone") if on_phone else self._controls.task

    def _draw_on_stage(self, form: ButtonCanvas) -> None:
        draw_wallpaper(form)
        self.draw_corner(form)
        self.draw_undo(form)
        if self._eyes_closed:
            face = form.card(Rect(340, 40, 1240, 136), MINT, 60, depth=2)
            for x in (face.left + 64, face.right - 64):
                form.icon("eye", (x, face.centery), 72, INK)
            form.text(self.t("secret.look_back"), face.inflate(-208, 0), 88, INK, bold=True)
        form.pawn(self.giver.pawn, (510, 360), HUGE, face="thinking")
        form.headline(self.giver.name, around((510, 510), 440, 90), 64)
        members = "\n".join(member.shown_name for member in self.giver.members)
        form.paragraph(members, Rect(290, 560, 440, 120), 32, MUTED, from_top=True)
        draw_bubble(form, Rect(740, 260, 840, 200), self._task, 52)
        form.text(self.hint("first_cue"), Rect(740, 476, 840, 50), 36, MUTED)
        self._controls.draw_limits_line(form, Rect(340, 700, 1240, 76))
        label = self.t("secret.peek")
        form.button("peek", Rect(340, 812, 340, 116), self.peek, label, "eye", size=36)
        self._controls.draw_buttons(
            form, Rect(704, 812, 280, 116), Rect(1008, 800, 572, 140), "main"
        )
        self.draw_track(form)

    def _draw_with_board(self, form: ButtonCanvas) -> None:
        self.draw_board(form, regions=self.giver_wants_help)
        self.draw_pawns(form)
        self.draw_undo(form)
        self._controls.draw_help(form)
        looking = self.asked_to_look_away
        self._controls.draw_buttons(form, style="bare" if looking else "light")
        if looking:
            self._draw_invitation(form)
            return
        self.draw_turn(form, self._task, self.hint("second_cue" if self.view.cues else "first_cue"))
        if colour := self.own_colour:
            lens = side.GIVERS_LENS.inflate(-68, -68).move(0, -34)
            side.draw_lens(form, lens, self.t, self.view, colour, described=self.giver_wants_help)
        else:
            self.draw_turn_card(form)
            self.draw_peek(form)

    def _draw_invitation(self, form: ButtonCanvas) -> None:
        """The others are asked to look away, so one tap shows the target among the pawns."""
        if not self.entering:
            banner.draw_turn(form, self.giver)
        only, timer = (
            self.t("secret.only", name=self.giver.name),
            self.game.countdown.seconds_left,
        )
        banner.draw_message(form, self.giver, self.t("secret.look_away"), only, timer=timer)
        rect = side.TURN_CARD.union(side.PEEK_BUTTON)
        face = form.button("look", rect, self._look, style="light", default=True)
        form.pawn(self.giver.pawn, (face.centerx, face.top + 116), HUGE, face="thinking")
        form.icon("eye", (face.centerx, face.top + 244), 48, INK)
        label = Rect(face.left + 16, face.top + 270, face.width - 32, 96)
        form.paragraph(self.t("secret.show_colour"), label, 36, INK, bold=True)

    def _look(self) -> None:
        self.asked_to_look_away = False  # the peek tells them when to look again
        self.peek(warned=True)


class WaitingScene(BoardScene):
    """A computer is the giver."""

    def build(self, form: ButtonCanvas) -> None:
        self.draw_board(form, regions=False)
        self.draw_pawns(form)
        task = "computer.picking" if self.view.phase is Phase.PICK else "computer.wording"
        self.draw_turn(form, self.t(task))
        self.draw_turn_card(form)
        self.draw_undo(form)
        self.draw_track(form)

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)
