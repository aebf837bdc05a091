"""The base of the public screens that show the whole board."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.colour.board import board_of
from game.engine.scoring import PlacedPawn
from game.engine.seats import Seat
from game.engine.squares import Square
from game.tv.parts import board, side
from game.tv.parts.own_language import own_translator
from game.tv.parts.turn_card import draw_turn_card
from game.tv.render.display_list import DisplayList
from game.tv.render.motion import ENTRANCE
from game.tv.render.palette import BACKGROUND, WHITE
from game.tv.render.sprites import Face
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.scenes.round.in_game import TOAST_Y, draw_corner, draw_track
from game.tv.ui.canvas import ButtonCanvas

_UNDO_NAME = Rect(side.UNDO_BUTTON.left + 10, side.UNDO_BUTTON.top + 44, side.WIDTH - 20, 40)


class GiversSecret(NamedTuple):
    """All that a public screen gets of the secret."""

    peek: Callable[[], object]  # opens the giver's colour, behind a warning to the room
    ideas: Callable[[], object]  # the same for cues that would suit it
    unhidden: Callable[[], Square | None]  # the target, if only computers play against the giver


class BoardScene(SessionScene):
    """A screen with the whole board. `landed` are the pawns that the last move brought on."""

    family, toast_y = "board", TOAST_Y
    # Over the columns' numbers, since buttons and the guessers' names lie under the board.
    subtitle_y = board.BOARD.rect.top - 24

    def __init__(
        self,
        context: Context,
        landed: tuple[PlacedPawn, ...],
        secret: GiversSecret,
    ) -> None:
        super().__init__(context)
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

    def back(self) -> None:
        self.open(PauseScene)

    def animate(self, canvas: DisplayList) -> None:
        if self.entering:
            progress = self.progress(ENTRANCE)
            board.draw_pawns(canvas, self.view, self._is_landed_on, self._landed, progress)

    def busy_places(self) -> list[Rect]:
        return board.busy_places(self.view, self.own_colour)

    def draw_board(
        self,
        canvas: ButtonCanvas,
        *,
        regions: bool,
        busy: Iterable[Rect] = (),
        language: str | None = None,
    ) -> None:
        """`regions` draws colour help, in `language` or else in the table's."""
        board.draw_cabinet(canvas)
        regions_in = (language or self.t.language) if regions else None
        busy = [*self.busy_places(), *busy]
        board.draw_squares(canvas, board_of(self.view), regions_in=regions_in, busy=busy)
        board.draw_labels(canvas)
        if self.own_colour:
            board.draw_target(canvas, self.own_colour)
        draw_corner(self, canvas)

    def draw_undo(self, canvas: ButtonCanvas) -> None:
        if self.game.undoable is None:
            return
        seat, kind = self.game.undoable
        name = self.view.seats[seat].name
        undo = partial(self.undo, self.t(f"undo.{kind}", name=name))
        face = canvas.button("undo", side.UNDO_BUTTON, undo, style="bare")
        label = own_translator(self.t, self.view.seats[seat].language)(f"take_back.{kind}")
        width = min(face.width - 64, canvas.measure(label, 32, True))
        left = face.centerx - (width + 40) // 2
        canvas.icon("undo", (left + 16, face.top + 26), 32, WHITE)
        canvas.text(label, Rect(left + 40, face.top + 6, width, 40), bold=True)
        canvas.text(name, _UNDO_NAME.move(0, face.top - side.UNDO_BUTTON.top))

    def draw_track(self, canvas: DisplayList) -> None:
        with canvas.in_greys():  # it lies in the board's cabinet
            draw_track(self, canvas)

    def draw_pawns(self, canvas: ButtonCanvas) -> None:
        canvas.watch(lambda: self.entering)
        board.draw_pawns(canvas, self.view, lambda square: not self._is_landed_on(square))

    def draw_turn_card(self, canvas: ButtonCanvas) -> None:
        face: Face = "dismayed" if self.game.countdown.is_short else "thinking"
        draw_turn_card(canvas, self.t, self.view, self.on_turn, face)

    def draw_peek(self, canvas: ButtonCanvas) -> None:
        if square := self.own_colour:
            swatch = Rect(side.PEEK_BUTTON.topleft, (side.WIDTH * 0.3, side.PEEK_BUTTON.height))
            with canvas.in_greys():
                canvas.panel(side.PEEK_BUTTON, BACKGROUND, 24)
            canvas.panel(swatch.inflate(-20, -20), board_of(self.view).colours[square], 14)
            text = self.t("secret.own", square=side.square_name(square))
            canvas.text(text, side.PEEK_BUTTON.clip(side.PEEK_BUTTON.move(swatch.width, 0)))
        elif not self.giver.computer:
            label = own_translator(self.t, self.giver.language)("secret.peek")
            peek = self.secret.peek
            canvas.button("peek", side.PEEK_BUTTON, peek, label, "eye", style="bare", size=32)

    def _is_landed_on(self, square: Square) -> bool:
        return any(pawn.square == square for pawn in self._landed) and self.entering
