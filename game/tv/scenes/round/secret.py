"""The giver's secret on a screen that everyone sees: the warning before it, and a second look."""

from collections.abc import Callable, Hashable
from math import ceil, sin

from pygame import Rect

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.state import CUE_PHASES
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts import banner, board, side
from game.tv.parts.eyes import draw_look_away, said_to_the_room
from game.tv.parts.own_language import Said, draw_said
from game.tv.parts.people import HUGE
from game.tv.parts.turn_card import first_few
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.palette import INK, MUTED, PAPER
from game.tv.scenes.round.giving import draw_banner, givers_t, said_to_giver
from game.tv.scenes.round.in_game import RoundScene
from game.tv.ui.form import Action, ButtonCanvas

HIDE_AFTER_SECONDS, _ASKING_SECONDS = 20, 7
# A second look can be opened only once the room has had this long to look away.
WARNING_SECONDS = 1.2
_BOBBING_SECONDS, _MOST_MEMBERS = 3, 5
SHOW_BUTTON = Rect(610, 820, 700, 140)


class SecretScene(RoundScene):
    """Warns the room first, shows the secret when the giver taps, and never asks for a cue.

    A subclass draws the two pages, in `draw_warning` and `draw_secret`.
    """

    mascot_place: Point = (960, 540)

    def __init__(
        self, ui: Ui, session: Session, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones)
        self.givers_view = givers_view
        self.opened = False

    @property
    def shown(self) -> bool:
        # Not under the pause screen, where a latecomer may be sitting down.
        return self.opened or (not self.onlookers and self.ui.stack.top is self)

    @property
    def shows_secret(self) -> bool:
        return self.shown and self.onlookers

    @property
    def room_looks_away(self) -> bool:
        return self.onlookers

    def page_shown(self) -> Hashable:
        return self.shown

    def picture_depends_on(self) -> Hashable:
        return self._hides_in, self.game.countdown.seconds_left

    def update(self) -> None:
        super().update()
        if self._hides_in == 0:
            self.hide()

    def covered(self) -> None:
        self.opened = False

    def show(self) -> None:
        self.opened = True

    def hide(self) -> None:
        self.opened = False

    def build(self, form: ButtonCanvas) -> None:
        if self.shown:
            board.draw_cabinet(form)
            self.draw_secret(form)
        else:
            draw_wallpaper(form)
            self.draw_warning(form)

    def animate(self, canvas: DisplayList) -> None:
        if not self.shown:
            x, y = self.mascot_place
            lift = 22 * (1 - self.progress(_BOBBING_SECONDS)) * abs(sin(self.age * 5))
            canvas.pawn(self.giver.pawn, (x, y - lift), HUGE, face="thinking")

    def draw_secret(self, form: ButtonCanvas) -> None:
        raise NotImplementedError

    def draw_warning(self, form: ButtonCanvas) -> None:
        draw_look_away(form, said_to_the_room(self.t, self.view, "secret.look_away"))
        self.draw_giver(form, said_to_giver(self, "secret.only", name=self.giver.name))

    def draw_giver(self, form: ButtonCanvas, said: Said) -> None:
        """Under the mascot, with a team's members."""
        names = first_few(self.t, [one.shown_name for one in self.giver.members], _MOST_MEMBERS)
        form.headline(said.own, Rect(100, 660, 1720, 80), 64)
        lines = filter(None, (said.beneath, "  ·  ".join(names)))
        for index, line in enumerate(lines):
            form.text(line, Rect(100, 738 + 40 * index, 1720, 40), 32, MUTED)
        self.draw_track(form)

    def draw_heading(self, form: ButtonCanvas, key: str, hint: str = "") -> None:
        if self._hides_in is None:
            draw_banner(form, self, said_to_giver(self, key), hint)
            return
        # Any input keeps it open, so this needs no button, and none lies under it.
        face = form.card(banner.STRIP, PAPER, 40, depth=6)
        question = said_to_giver(self, "secret.still_thinking", count=self._hides_in)
        draw_said(form, question, face.inflate(-64, 0), 52, INK)

    def draw_board(self, form: ButtonCanvas, colour: Square | None) -> None:
        """The whole board with its pawns, and `colour` marked and magnified."""
        view, t, helped = self.view, givers_t(self), self.giver.colour_help
        language, busy = t.language if helped else None, board.busy_places(view, colour)
        board.draw_squares(form, board_of(view), regions_in=language, busy=busy)
        board.draw_pawns(form, view)
        if colour:
            board.draw_target(form, colour)
            side.draw_lens(form, side.GIVERS_LENS, t, view, colour, described=helped)
        board.draw_labels(form, colour)  # last, or a ring at the edge cuts one

    def draw_hide_button(self, form: ButtonCanvas, action: Action) -> None:
        """The one main button. A child's has only its picture."""
        face = form.button("confirm", side.HIDE_BUTTON, action, style="main", default=True)
        icon = "eye-off" if self.onlookers else "check"
        if self.giver.is_a_child:
            form.icon(icon, face.center, 150, INK)
            return
        form.icon(icon, (face.centerx, face.top + 48), 64, INK)
        label = givers_t(self)("secret.hide" if self.onlookers else "done")
        form.text(
            label, Rect(face.left + 16, face.top + 92, face.width - 32, 70), 52, INK, bold=True
        )

    @property
    def _hides_in(self) -> int | None:
        """Seconds, once they are few enough to warn of."""
        left = max(0, ceil(HIDE_AFTER_SECONDS - (self.ui.now - self.ui.last_input)))
        return left if self.shows_secret and left <= _ASKING_SECONDS else None


class PeekScene(SecretScene):
    """The target among the pawns, behind a warning that no stray or doubled press can pass."""

    tied_to_turn = True
    show_label = "secret.show_colour"

    def __init__(
        self, ui: Ui, session: Session, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones, givers_view)
        # A look before a cue is part of the giver's own timed turn.
        self.hold = None if self.view.phase in CUE_PHASES else Hold.DIALOG

    def picture_depends_on(self) -> Hashable:
        return super().picture_depends_on(), self.age >= WARNING_SECONDS

    def back(self) -> None:
        self.close()

    def hide(self) -> None:
        self.close()

    def draw_warning(self, form: ButtonCanvas) -> None:
        super().draw_warning(form)
        form.button("back", Rect(32, 28, 112, 96), self.close, icon="left", default=True)
        label, ready = givers_t(self)(self.show_label), self.age >= WARNING_SECONDS
        form.button(
            "show", SHOW_BUTTON, self.show, label, "eye", style="main", size=52, enabled=ready
        )

    def draw_secret(self, form: ButtonCanvas) -> None:
        self.draw_board(form, self.givers_view().target)
        self.draw_heading(form, "secret.yours")
        self.draw_hide_button(form, self.close)
