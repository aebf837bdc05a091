"""What the screens of a round have in common."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.colour.board import board_of
from game.engine.scoring import PlacedPawn
from game.engine.seats import Seat
from game.engine.squares import Square
from game.engine.views import View
from game.phones.presence import Presence
from game.phones.switch import PhoneSwitch
from game.session.countdown import HURRY_SECONDS
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts import board, side, track
from game.tv.parts.own_language import own_translator
from game.tv.parts.turn_card import draw_turn_card
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import ENTRANCE
from game.tv.render.palette import BACKGROUND, WHITE, Mood
from game.tv.render.sprites import Face
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.scenes.overlays.phones import PhonesScene
from game.tv.ui.form import ButtonCanvas

_UNDER_THE_BOARD = Rect(24, 996, 1548, 70)
_UNDO_NAME = Rect(side.UNDO_BUTTON.left + 10, side.UNDO_BUTTON.top + 44, side.WIDTH - 20, 40)


class RoundScene(SessionScene):
    toast_y = 1026
    _ticked: int | None = None

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def giver(self) -> Seat:
        return self.view.seats[self.view.giver]

    @property
    def onlookers(self) -> bool:
        return self.game.has_onlookers

    @property
    def hurried(self) -> bool:
        seconds = self.game.countdown.seconds_left
        return seconds is not None and seconds <= HURRY_SECONDS

    def update(self) -> None:
        left = self.game.countdown.seconds_left
        if left and self.hurried and left != self._ticked:
            self._ticked = left
            self.ui.speaker.play("tick")

    def naps(self, seat: Seat) -> bool:
        """Whether its phone has locked itself, and is expected back."""
        return self.phones.presence(seat) is Presence.NAPPING

    def back(self) -> None:
        self.ui.stack.push(PauseScene(self.ui, self.session, self.phones))

    def hint(self, key: str) -> str:
        return self.t(f"hint.{key}") if self.ui.settings.help.hints else ""

    def draw_corner(self, form: ButtonCanvas) -> None:
        if self.view.practice:
            rect, label = side.slot(side.PAUSE_BUTTON.top, 88), self.t("practice.skip")
            form.button("skip", rect, self.leave_game, label, "skip", size=36)
            return
        side.draw_round(form, self.t, self.view, narrow=self.phones.hub is not None)
        if self.phones.hub:
            form.button("phones", side.PHONES_BUTTON, self._show_code, icon="qr")
        form.button("pause", side.PAUSE_BUTTON, self.back, icon="pause")

    def draw_track(self, canvas: DisplayList) -> None:
        if self.view.practice:
            canvas.text(self.t("practice.task"), _UNDER_THE_BOARD, 44, bold=True)
        if not track.has_begun(self.view):
            return
        place = track.ON_STAGE if canvas.mood is Mood.STAGE else track.UNDER_BOARD
        track.draw_track(canvas, self.t, self.view, place)

    def draw_undo(self, form: ButtonCanvas) -> None:
        if self.game.undoable is None:
            return
        seat, kind = self.game.undoable
        name = self.view.seats[seat].name
        undo = partial(self.undo, self.t(f"undo.{kind}", name=name))
        face = form.button("undo", side.UNDO_BUTTON, undo, style="bare")
        label = own_translator(self.t, self.view.seats[seat].language)(f"take_back.{kind}")
        width = min(face.width - 64, form.measure(label, 32, True))
        left = face.centerx - (width + 40) // 2
        form.icon("undo", (left + 16, face.top + 26), 32, WHITE)
        form.text(label, Rect(left + 40, face.top + 6, width, 40), bold=True)
        form.text(name, _UNDO_NAME.move(0, face.top - side.UNDO_BUTTON.top))

    def _show_code(self) -> None:
        self.ui.stack.push(PhonesScene(self.ui, self.session, self.phones))


class GiversSecret(NamedTuple):
    """All that a public screen gets of the secret."""

    peek: Callable[[], object]  # opens the giver's colour, behind a warning to the room
    ideas: Callable[[], object]  # the same for cues that would suit it
    unhidden: Callable[[], Square | None]  # the target, if only computers play against the giver


class BoardScene(RoundScene):
    """A screen with the whole board. `landed` are the pawns that the last move brought on."""

    family, has_banner = "board", True
    # Over the columns' numbers, since buttons and the guessers' names lie under the board.
    subtitle_y = board.BOARD.rect.top - 24

    def __init__(
        self,
        ui: Ui,
        session: Session,
        phones: PhoneSwitch,
        landed: tuple[PlacedPawn, ...],
        secret: GiversSecret,
    ) -> None:
        super().__init__(ui, session, phones)
        self._landed, self.secret = landed, secret

    @property
    def on_turn(self) -> Seat:
        turn = self.view.turn
        return self.giver if turn is None else self.view.seats[turn]

    @property
    def own_colour(self) -> Square | None:
        # Not under the pause screen, where a latecomer may be sitting down.
        return self.secret.unhidden() if self.ui.stack.top is self else None

    @property
    def entering(self) -> bool:
        return self.progress(ENTRANCE) < 1

    def picture_depends_on(self) -> Hashable:
        return self.entering, self.game.countdown.seconds_left

    def animate(self, canvas: DisplayList) -> None:
        if self.entering:
            progress = self.progress(ENTRANCE)
            board.draw_pawns(canvas, self.view, self._is_landed_on, self._landed, progress)

    def busy_places(self) -> list[Rect]:
        return board.busy_places(self.view, self.own_colour)

    def draw_board(
        self,
        form: ButtonCanvas,
        *,
        regions: bool,
        busy: Iterable[Rect] = (),
        language: str | None = None,
    ) -> None:
        """`regions` draws colour help, in `language` or else in the table's."""
        board.draw_cabinet(form)
        regions_in = (language or self.t.language) if regions else None
        busy = [*self.busy_places(), *busy]
        board.draw_squares(form, board_of(self.view), regions_in=regions_in, busy=busy)
        board.draw_labels(form)
        if self.own_colour:
            board.draw_target(form, self.own_colour)
        self.draw_corner(form)

    def draw_track(self, canvas: DisplayList) -> None:
        with canvas.in_greys():  # it lies in the board's cabinet
            super().draw_track(canvas)

    def draw_pawns(self, form: ButtonCanvas) -> None:
        board.draw_pawns(form, self.view, lambda square: not self._is_landed_on(square))

    def draw_turn_card(self, form: ButtonCanvas) -> None:
        face: Face = "dismayed" if self.hurried else "thinking"
        draw_turn_card(form, self.t, self.view, self.on_turn, face)

    def draw_peek(self, form: ButtonCanvas) -> None:
        if square := self.own_colour:
            swatch = Rect(side.PEEK_BUTTON.topleft, (side.WIDTH * 0.3, side.PEEK_BUTTON.height))
            with form.in_greys():
                form.panel(side.PEEK_BUTTON, BACKGROUND, 24)
            form.panel(swatch.inflate(-20, -20), board_of(self.view).colours[square], 14)
            text = self.t("secret.own", square=side.square_name(square))
            form.text(text, side.PEEK_BUTTON.clip(side.PEEK_BUTTON.move(swatch.width, 0)))
        elif not self.giver.computer:
            label = own_translator(self.t, self.giver.language)("secret.peek")
            peek = self.secret.peek
            form.button("peek", side.PEEK_BUTTON, peek, label, "eye", style="bare", size=32)

    def _is_landed_on(self, square: Square) -> bool:
        return any(pawn.square == square for pawn in self._landed) and self.entering
