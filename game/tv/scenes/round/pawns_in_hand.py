"""The pawns that are being placed at the TV: whose they are, and where each is held."""

from collections.abc import Callable

from pygame import Rect

from game.engine.squares import SQUARES, Square
from game.engine.views import View
from game.session.running_game import RunningGame
from game.tv.context import Ui
from game.tv.parts.board import BOARD, room_for
from game.tv.parts.confirm_spot import confirm_spot
from game.tv.render.layout import Point
from game.tv.scenes.round.choosing import MIDDLE, Chooser

# Sooner than this, a second tap is half of a double tap and confirms nothing.
_SECOND_THOUGHT_SECONDS = 0.5


def first_square(view: View, seat: int) -> Square:
    """Where the arrows start: the free square nearest to the seat's own pawn, or to the others."""
    taken = [pawn.square for pawn in view.pawns]
    near = [pawn.square for pawn in view.pawns if pawn.seat == seat] or taken or [MIDDLE]
    centre = min(near, key=lambda one: sum(map(one.distance, near)))
    return min(
        (square for square in SQUARES if square not in taken),
        key=lambda one: (one.row - centre.row) ** 2 + (one.column - centre.column) ** 2,
    )


class PawnsInHand:
    """In turns one pawn is in hand. At once, each finger may drag its own."""

    def __init__(
        self,
        ui: Ui,
        game: RunningGame,
        view: Callable[[], View],
        guess: Callable[[int, Square], None],
    ) -> None:
        self.ui, self._game, self.view, self._guess = ui, game, view, guess
        self.placers = {seat: Placer(seat, self) for seat in view().in_play}
        self._taken_up: int | None = None
        self._acting = view().acting
        # A frame asks for the seats dozens of times, which would break its budget.
        self._seats: list[int] = []
        self._first_seat: int | None = None
        self._seats_as_of: tuple[View | None, float] = None, 0
        self._told: dict[int, Square | None] = {}  # what the game would place at a time-out

    @property
    def seats(self) -> list[int]:
        """The seats that may place now, clockwise from the giver."""
        view = self.view()
        if self._seats_as_of[0] is not view or self._seats_as_of[1] != self.ui.now:
            self._seats_as_of, placing = (view, self.ui.now), self._game.placing
            self._seats = [seat for seat in view.guessers if seat in placing]
            # At once, the seats at the TV place only after the phones.
            may_place = self._seats and not self._game.phones_are_placing
            self._first_seat = self._seats[0] if may_place else None
        return self._seats

    @property
    def seat(self) -> int | None:
        """The one whose pawn the mouse and the arrows move."""
        return self._taken_up if self._taken_up in self.seats else self._first_seat

    @property
    def squares(self) -> dict[int, Square]:
        return {seat: square for seat in self.seats if (square := self.placers[seat].square)}

    @property
    def to_confirm(self) -> dict[int, Square]:
        return {seat: one for seat, one in self.squares.items() if self.placers[seat].asking}

    def update(self) -> None:
        before, self._acting = self._acting, self.view().acting
        for seat in before - self._acting:
            self.placers[seat].clear()
            self.ui.speaker.play("place")
        for seat in self._acting - before:  # an undo
            self._taken_up = None if self._game.on_phone(seat) else seat
        for seat, placer in self.placers.items():
            # A mouse that somebody has nudged chooses nothing for a player with a phone.
            chosen = placer.square and (placer.asking or not self._game.on_phone(seat))
            if (square := placer.square if chosen else None) != self._told.get(seat):
                self._told[seat] = square
                self._game.choose(seat, square)

    def blocker(self, seat: int, square: Square | None) -> int | None:
        """The seat whose pawn keeps `seat` off this square."""
        view = self.view()
        if square not in view.taken_for(seat):
            return None
        there = [pawn.seat for pawn in view.pawns if pawn.square == square]
        return seat if seat in there else there[0]

    def confirm_spots(self, size: tuple[int, int]) -> dict[int, Rect]:
        asking, spots = self.to_confirm, dict[int, Rect]()
        held = [BOARD.square(square) for square in asking.values()]
        pawns = [room_for(pawn.square) for pawn in self.view().pawns] if asking else []
        for seat, square in asking.items():
            if self.blocker(seat, square) is None:
                spots[seat] = confirm_spot(square, size, [*held, *spots.values()], pawns)
        return spots

    def pawn_taken_up(self, seat: int) -> None:
        self._taken_up = seat

    def pawn_moved(self, seat: int) -> None:
        free = self.blocker(seat, self.placers[seat].square) is None
        self.ui.speaker.play("ghost" if free else "refuse")

    def needs_confirming(self, seat: int) -> bool:
        """A reveal cannot be undone, and a stray click must not play for a phone or a child."""
        view = self.view()
        is_child = view.seats[seat].helping_hand
        return view.places_last_pawn(seat) or self._game.on_phone(seat) or is_child

    def place(self, seat: int) -> None:
        square = self.placers[seat].square
        if square is None or self.blocker(seat, square) is not None:
            self.ui.speaker.play("refuse")
        else:
            self.placers[seat].clear()
            self._guess(seat, square)


class Placer(Chooser):
    """One seat's pawn. A click places what the mouse shows. Anything else asks first."""

    def __init__(self, seat: int, hand: PawnsInHand) -> None:
        super().__init__()
        self.asking = False  # the pawn has been put down, and waits to be confirmed
        self._seat, self._hand = seat, hand
        self._asked_at = 0.0
        # Of the press under way:
        self._pressed = self._touch = self._was_asking = False
        self._aimed = self._moved = self._over_board = False

    def first_square(self) -> Square:
        return first_square(self._hand.view(), self._seat)

    def clear(self) -> None:
        self.square, self.asking, self._pressed = None, False, False

    def hover(self, point: Point) -> None:
        if self._pressed or (self.asking and self._hand.needs_confirming(self._seat)):
            return
        if self.rect.collidepoint(point):
            self.square, self.asking = BOARD.square_at(point), False
        elif not self.asking:
            self.square = None

    def press(self, point: Point, *, touch: bool) -> None:
        self._was_asking, self._touch, self._moved, self._pressed = self.asking, touch, False, True
        # A click with no pawn under it is the second half of the one before.
        self._aimed = self.square is not None or not self.rect.collidepoint(point)
        self._hand.pawn_taken_up(self._seat)
        super().press(point, touch=touch)

    def drag(self, point: Point) -> None:
        if self._pressed:
            self._over_board = self.rect.collidepoint(point)
            super().drag(point)

    def release(self, *, tap: bool) -> None:
        pressed, self._pressed = self._pressed, False
        if self.square is None or not pressed:
            return
        careful = self._hand.needs_confirming(self._seat)
        if self._touch or careful:
            hasty = careful and self._hand.ui.now - self._asked_at < _SECOND_THOUGHT_SECONDS
            if tap and self._over_board and self._was_asking and not (self._moved or hasty):
                self._hand.place(self._seat)
            else:
                self.asking, self._asked_at = True, self._hand.ui.now
        elif self._over_board and self._aimed:
            self._hand.place(self._seat)

    def take_back(self) -> None:
        super().take_back()
        self.asking, self._pressed = self._was_asking, False

    def accept(self) -> bool:
        self.asking = super().accept()
        return self.asking

    def move_to(self, square: Square) -> None:
        if square != self.square:
            self.square, self.asking, self._moved = square, False, True
            self._hand.pawn_moved(self._seat)
