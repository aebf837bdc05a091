"""The giver's secret on a screen that everyone sees: the warning before it, and a second look."""

from collections.abc import Callable, Hashable
from math import ceil, sin

from pygame import Rect

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.state import CUE_PHASES
from game.engine.views import View
from game.session.holds import Hold
from game.tv.parts import banner, board, side
from game.tv.parts.own_language import Said, draw_said, said_to_the_room
from game.tv.parts.people import HUGE
from game.tv.parts.signs import draw_look_away
from game.tv.parts.turn_card import first_few
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.palette import INK, MUTED, PAPER
from game.tv.scene import Context, SessionScene
from game.tv.scenes.round.in_game import TOAST_Y, draw_banner, draw_track, givers_t, said_to_giver
from game.tv.ui.canvas import Action, ButtonCanvas

HIDE_AFTER_SECONDS, _ASKING_SECONDS = 20, 7
# A second look can be opened only once the room has had this long to look away.
WARNING_SECONDS = 1.2
_BOBBING_SECONDS, _MOST_MEMBERS = 3, 5
SHOW_BUTTON = Rect(610, 820, 700, 140)


class SecretScene(SessionScene):
    """Warns the room first, shows the secret when the giver taps, and never asks for a cue.

    A subclass draws the secret in `draw_secret`. The button that opens it works only after a wait.
    """

    tied_to_turn, toast_y = True, TOAST_Y
    show_label = "secret.show_colour"

    mascot_place: Point = (960, 540)

    def __init__(self, context: Context, givers_view: Callable[[], View]) -> None:
        super().__init__(context)
        self.givers_view = givers_view
        # A look before a cue is part of the giver's own timed turn.
        self.hold = None if self.view.phase in CUE_PHASES else Hold.DIALOG
        self.opened = False

    @property
    def shown(self) -> bool:
        # Not under the pause screen, where a latecomer may be sitting down.
        return self.opened or (not self.game.has_onlookers and self.ui.stack.top is self)

    @property
    def shows_secret(self) -> bool:
        return self.shown and self.game.has_onlookers

    @property
    def room_looks_away(self) -> bool:
        return self.game.has_onlookers

    @property
    def page(self) -> Hashable:
        return self.shown

    def update(self) -> None:
        if self._hides_in == 0:
            self.hide()

    def covered(self) -> None:
        self.opened = False

    def show(self) -> None:
        self.opened = True

    def hide(self) -> None:
        self.close()

    def build(self, canvas: ButtonCanvas) -> None:
        if self.shown:
            board.draw_cabinet(canvas)
            self.draw_secret(canvas)
        else:
            draw_wallpaper(canvas)
            self.draw_warning(canvas)

    def animate(self, canvas: DisplayList) -> None:
        if not self.shown:
            x, y = self.mascot_place
            lift = 22 * (1 - self.progress(_BOBBING_SECONDS)) * abs(sin(self.age * 5))
            canvas.pawn(self.giver.pawn, (x, y - lift), HUGE, face="thinking")

    def draw_secret(self, canvas: ButtonCanvas) -> None:
        raise NotImplementedError

    def draw_warning(self, canvas: ButtonCanvas) -> None:
        self.draw_look_away(canvas)
        canvas.button("back", Rect(32, 28, 112, 96), self.close, icon="left", default=True)
        label = givers_t(self)(self.show_label)
        ready = canvas.watch(lambda: self.age >= WARNING_SECONDS)
        canvas.button(
            "show", SHOW_BUTTON, self.show, label, "eye", style="main", size=52, enabled=ready
        )

    def draw_look_away(self, canvas: ButtonCanvas) -> None:
        draw_look_away(canvas, said_to_the_room(self.t, self.view, "secret.look_away"))
        self.draw_giver(canvas, said_to_giver(self, "secret.only", name=self.giver.name))

    def draw_giver(self, canvas: ButtonCanvas, said: Said) -> None:
        """Writes under the mascot, with the names of a team's members."""
        names = first_few(self.t, [one.shown_name for one in self.giver.members], _MOST_MEMBERS)
        canvas.headline(said.own, Rect(100, 660, 1720, 80), 64)
        lines = filter(None, (said.beneath, "  ·  ".join(names)))
        for index, line in enumerate(lines):
            canvas.text(line, Rect(100, 738 + 40 * index, 1720, 40), 32, MUTED)
        draw_track(self, canvas)

    def draw_heading(self, canvas: ButtonCanvas, key: str, hint: str = "") -> None:
        if canvas.watch(lambda: self._hides_in) is None:
            draw_banner(self, canvas, said_to_giver(self, key), hint)
            return
        # Any input keeps it open, so this needs no button, and none lies under it.
        face = canvas.card(banner.STRIP, PAPER, 40, depth=6)
        question = said_to_giver(self, "secret.still_thinking", count=self._hides_in)
        draw_said(canvas, question, face.inflate(-64, 0), 52, INK)

    def draw_board(self, canvas: ButtonCanvas, colour: Square | None) -> None:
        """The whole board with its pawns, and `colour` marked and magnified."""
        view, t, helped = self.view, givers_t(self), self.giver.colour_help
        language, busy = t.language if helped else None, board.busy_places(view, colour)
        board.draw_squares(canvas, board_of(view), regions_in=language, busy=busy)
        board.draw_pawns(canvas, view)
        if colour:
            board.draw_target(canvas, colour)
            side.draw_lens(canvas, side.GIVERS_LENS, t, view, colour, described=helped)
        board.draw_labels(canvas, colour)  # last, or a ring at the edge cuts one

    def draw_hide_button(self, canvas: ButtonCanvas, action: Action) -> None:
        """The one main button. A child's has only its picture."""
        face = canvas.main_button("confirm", side.HIDE_BUTTON, action)
        icon = "eye-off" if self.game.has_onlookers else "check"
        if self.giver.is_a_child:
            canvas.icon(icon, face.center, 150, INK)
            return
        canvas.icon(icon, (face.centerx, face.top + 48), 64, INK)
        label = givers_t(self)("secret.hide" if self.game.has_onlookers else "done")
        canvas.text(
            label, Rect(face.left + 16, face.top + 92, face.width - 32, 70), 52, INK, bold=True
        )

    @property
    def _hides_in(self) -> int | None:
        """Seconds, once they are few enough to warn of."""
        left = max(0, ceil(HIDE_AFTER_SECONDS - (self.ui.now - self.ui.last_input)))
        return left if self.shows_secret and left <= _ASKING_SECONDS else None


class PeekScene(SecretScene):
    """The target among the pawns."""

    def draw_secret(self, canvas: ButtonCanvas) -> None:
        self.draw_board(canvas, self.givers_view().target)
        self.draw_heading(canvas, "secret.yours")
        self.draw_hide_button(canvas, self.close)
