"""The giver's secret on a screen that everyone sees: what picking it and peeking at it share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from math import ceil, sin

from pygame import Rect

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.session.session import Session
from game.tv.context import Ui
from game.tv.input.intents import Intent
from game.tv.parts import banner, board, side
from game.tv.parts.people import HUGE
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import GOLD, INK, MUTED, PAPER, Mood
from game.tv.scenes.overlays.keyboard import FIELD
from game.tv.scenes.round.cue_controls import CueControls
from game.tv.scenes.round.cue_entry import HIDE_AFTER_SECONDS
from game.tv.scenes.round.in_game import RoundScene, call_eyes_back
from game.tv.ui.form import Action, ButtonCanvas

_ASKING_SECONDS = 7
_BOBBING_SECONDS = 3


class SecretScene(RoundScene, ABC):
    """First asks the others to look away, and shows the secret only when the giver taps."""

    text_field = FIELD  # so that typing can begin at once

    def __init__(
        self, ui: Ui, session: Session, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones)
        self.givers_view = givers_view
        self.controls = CueControls(self, lambda: self.colour if self.shown else None, self.prepare)
        self._opened = False

    @property
    def shown(self) -> bool:
        return self._opened

    @property
    def shows_secret(self) -> bool:
        return self.shown and self.onlookers

    @property
    def colour(self) -> Square | None:
        return self.givers_view().target

    @property
    def cue_is_due(self) -> bool:
        return self.colour is not None and self.view.phase not in GUESS_PHASES

    def page_shown(self) -> Hashable:
        return self.shown

    def picture_depends_on(self) -> Hashable:
        timer = self.game.countdown.seconds_left
        return (self._hides_in, self.colour, timer) if self.shown else None

    def update(self) -> None:
        super().update()
        if self.shows_secret and self._hides_in <= 0:
            self.hide()

    def covered(self) -> None:
        self._opened = False

    def typed(self, intent: Intent) -> bool:
        return self.shown and self.cue_is_due and self.controls.typed(intent)

    def show(self) -> None:
        self._opened = True

    def hide(self) -> None:
        self._opened = False

    def prepare(self, give_cue: Action) -> None:
        give_cue()

    @abstractmethod
    def confirm(self) -> None:
        """The giver has finished looking, and has given no cue."""

    @abstractmethod
    def heading(self) -> tuple[str, str]:
        """What the banner says, and its hint."""

    def build(self, form: ButtonCanvas) -> None:
        if not self.shown:
            draw_wallpaper(form)
            self.draw_look_away(form)
        else:
            self._draw_shown(form)

    def _draw_shown(self, form: ButtonCanvas) -> None:
        form.mood = Mood.NEUTRAL
        self.draw_secret(form)
        self._draw_banner(form)
        self.draw_corner(form)
        if self.colour is None:
            return
        hide = self.t("secret.hide")
        if not self.cue_is_due:
            rect = side.MAIN_BUTTON
            form.button("confirm", rect, self.confirm, hide, "eye-off", style="light", default=True)
            return
        if self.onlookers:
            form.button("confirm", side.HIDE_BUTTON, self.confirm, hide, "eye-off", size=36)
        self.controls.draw_help(form)
        self.controls.draw_buttons(form)

    def animate(self, canvas: DisplayList) -> None:
        if not self.shown:
            fading = 1 - self.progress(_BOBBING_SECONDS)
            y = 510 - 22 * fading * abs(sin(self.age * 5))
            canvas.pawn(self.giver.pawn, (960, y), HUGE, face="thinking")

    def draw_secret(self, form: ButtonCanvas) -> None:
        colour, view, helped = self.colour, self.view, self.giver_wants_help
        squares = [*(pawn.square for pawn in view.pawns), *filter(None, [colour])]
        language = self.t.language if helped else None
        board.draw_squares(
            form, board_of(view), regions_in=language, busy=map(board.room_for, squares)
        )
        board.draw_pawns(form, view)
        if colour:
            board.draw_target(form, colour)
            side.draw_lens(form, side.GIVERS_LENS, self.t, view, colour, described=helped)
        else:
            form.paragraph(self.t("secret.tap_square"), side.GIVERS_LENS, 44, MUTED)
        board.draw_labels(form, colour)  # last, or a ring at the edge cuts one

    def draw_look_away(self, form: ButtonCanvas, label: str = "secret.show_colour") -> None:
        for x in (860, 1060):
            form.icon("eye-off", (x, 180), 150, GOLD)
        form.headline(self.t("secret.look_away"), Rect(100, 250, 1720, 140), 120, GOLD)
        self.draw_giver(form, self.t("secret.only", name=self.giver.name))
        rect, text = Rect(610, 790, 700, 140), self.t(label)
        form.button("show", rect, self.show, text, "eye", style="main", size=52, default=True)

    def draw_giver(self, form: ButtonCanvas, text: str) -> None:
        form.headline(text, Rect(100, 626, 1720, 90), 64)
        members = "  ·  ".join(member.shown_name for member in self.giver.members)
        form.text(members, Rect(100, 720, 1720, 50), 44, MUTED)
        self.draw_corner(form)
        self.draw_track(form)

    @property
    def _hides_in(self) -> int:
        left = ceil(HIDE_AFTER_SECONDS - (self.ui.now - self.ui.last_input))
        return min(left, _ASKING_SECONDS + 1) if self.onlookers else _ASKING_SECONDS + 1

    def _draw_banner(self, form: ButtonCanvas) -> None:
        if self._hides_in > _ASKING_SECONDS:
            banner.draw_turn(form, self.giver)
            timer = self.game.countdown.seconds_left if self.cue_is_due else None
            banner.draw_message(form, self.giver, *self.heading(), cues_of=self.view, timer=timer)
            return
        # Any input keeps it open, so this needs no button, and none lies under it.
        face = form.card(Rect(8, 8, 1504, 96), PAPER, 40, depth=6)
        question = self.t("secret.still_thinking", count=self._hides_in)
        form.text(question, face.inflate(-64, 0), 52, INK, bold=True)


class PeekScene(SecretScene):
    """The target among the pawns. When a cue is due, it can be given from here."""

    tied_to_turn = True

    def __init__(
        self,
        ui: Ui,
        session: Session,
        phones: PhoneSwitch,
        givers_view: Callable[[], View],
        *,
        warned: bool,
    ) -> None:
        super().__init__(ui, session, phones, givers_view)
        self.hold = None if self.cue_is_due else Hold.DIALOG  # the look is part of a timed turn
        if warned:
            self.show()
        else:
            self.ask_to_look_away()

    def heading(self) -> tuple[str, str]:
        if not self.cue_is_due:
            return self.t("secret.yours"), ""
        return self.controls.task, self.hint("second_cue" if self.view.cues else "first_cue")

    def draw_look_away(self, form: ButtonCanvas, label: str = "secret.show_colour") -> None:
        super().draw_look_away(form, label)
        form.button("back", Rect(32, 28, 112, 96), self.hide, icon="left")

    def draw_corner(self, form: ButtonCanvas) -> None:
        side.draw_round(form, self.t, self.view)

    def back(self) -> None:
        self.hide()

    def confirm(self) -> None:
        self.hide()

    def hide(self) -> None:
        self.close()

    def covered(self) -> None:
        super().covered()
        if self not in self.ui.stack.scenes:
            call_eyes_back(self.ui)
