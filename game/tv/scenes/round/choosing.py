"""Choosing a square on the board by pointer, arrow keys or its name."""

from collections.abc import Callable
from typing import Protocol

from game.engine.squares import COLUMNS, ROW_LETTERS, ROWS, Square
from game.tv.parts.board import BOARD
from game.tv.render.layout import Point

MIDDLE = Square(ROWS // 2, COLUMNS // 2)
# Sooner than this, a second tap is half of a double tap and confirms nothing.
_SECOND_THOUGHT_SECONDS = 0.5


class Chooser:
    """Only chooses. Something else makes it final."""

    key = "board"
    rect = BOARD.rect
    leads_to: str = "confirm"
    longest_stride = 2

    def __init__(self) -> None:
        self.square: Square | None = None
        self._before_press: Square | None = None
        self._digits = ""

    def first_square(self) -> Square:
        """Where the arrows start."""
        return MIDDLE

    def hover(self, point: Point) -> None:
        pass

    def press(self, point: Point, *, touch: bool) -> None:
        self._before_press = self.square
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self.rect.collidepoint(point):
            self.move_to(BOARD.square_at(point))

    def release(self, *, tap: bool) -> None:
        pass

    def take_back(self) -> None:
        self.square = self._before_press

    def step(self, right: int, down: int) -> bool:
        here = self.square
        there = Square(here.row + down, here.column + right) if here else self.first_square()
        if there.on_board:
            self.move_to(there)
        return there.on_board

    def accept(self) -> bool:
        chosen = self.square is not None
        self.move_to(self.square or self.first_square())
        return chosen

    def type(self, text: str) -> bool:
        """A letter goes to its row and digits to their column. False if it has neither."""
        keys = [key for key in text.upper() if key in ROW_LETTERS or key in "0123456789"]
        for key in keys:
            row, column = self.square or self.first_square()
            if key in ROW_LETTERS:
                row, self._digits = ROW_LETTERS.index(key), ""
            else:
                longer = self._digits[-1:] + key
                self._digits = longer if int(longer) <= COLUMNS else key
                column = int(self._digits) - 1 if int(self._digits) else column
            self.move_to(Square(row, column))
        return bool(keys) and self.accept()

    def move_to(self, square: Square) -> None:
        self.square = square


class Owner(Protocol):
    """What a pawn is placed for."""

    def first_square(self, seat: int) -> Square: ...

    def pawn_taken_up(self, seat: int) -> None: ...

    def pawn_moved(self, seat: int) -> None: ...

    def needs_confirming(self, seat: int) -> bool:
        """Whether even a mouse must confirm."""

    def place(self, seat: int) -> None: ...


class Placer(Chooser):
    """One seat's pawn. A click places what the mouse shows. Anything else asks first."""

    def __init__(self, seat: int, owner: Owner, clock: Callable[[], float]) -> None:
        super().__init__()
        self.asking = False  # the pawn has been put down, and waits to be confirmed
        self._seat, self._owner, self._clock = seat, owner, clock
        self._asked_at = 0.0
        # Of the press under way:
        self._pressed = self._touch = self._was_asking = False
        self._aimed = self._moved = self._over_board = False

    def first_square(self) -> Square:
        return self._owner.first_square(self._seat)

    def clear(self) -> None:
        self.square, self.asking, self._pressed = None, False, False

    def hover(self, point: Point) -> None:
        if self._pressed or (self.asking and self._owner.needs_confirming(self._seat)):
            return
        if self.rect.collidepoint(point):
            self.square, self.asking = BOARD.square_at(point), False
        elif not self.asking:
            self.square = None

    def press(self, point: Point, *, touch: bool) -> None:
        self._was_asking, self._touch, self._moved, self._pressed = self.asking, touch, False, True
        # A click with no pawn under it is the second half of the one before.
        self._aimed = self.square is not None or not self.rect.collidepoint(point)
        self._owner.pawn_taken_up(self._seat)
        super().press(point, touch=touch)

    def drag(self, point: Point) -> None:
        if self._pressed:
            self._over_board = self.rect.collidepoint(point)
            super().drag(point)

    def release(self, *, tap: bool) -> None:
        pressed, self._pressed = self._pressed, False
        if self.square is None or not pressed:
            return
        careful = self._owner.needs_confirming(self._seat)
        if self._touch or careful:
            hasty = careful and self._clock() - self._asked_at < _SECOND_THOUGHT_SECONDS
            if tap and self._over_board and self._was_asking and not (self._moved or hasty):
                self._owner.place(self._seat)
            else:
                self.asking, self._asked_at = True, self._clock()
        elif self._over_board and self._aimed:
            self._owner.place(self._seat)

    def take_back(self) -> None:
        super().take_back()
        self.asking, self._pressed = self._was_asking, False

    def accept(self) -> bool:
        self.asking = super().accept()
        return self.asking

    def move_to(self, square: Square) -> None:
        if square != self.square:
            self.square, self.asking, self._moved = square, False, True
            self._owner.pawn_moved(self._seat)
