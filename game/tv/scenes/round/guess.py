"""Placing pawns, one seat after another."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.colour.board import board_of
from game.engine.moves import Guess
from game.engine.scoring import PlacedPawn
from game.engine.squares import Square
from game.engine.state import Phase
from game.phones.switch import PhoneSwitch
from game.session.holds import Hold
from game.session.session import Session
from game.tv.context import Ui
from game.tv.input.intents import Intent, Typed
from game.tv.parts import board, side
from game.tv.parts.confirm_spot import confirm_spot
from game.tv.parts.people import MEDIUM
from game.tv.parts.turn_card import draw_thinking
from game.tv.render.captions import draw_bubble
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import MUTED
from game.tv.scenes.round.choosing import Placer
from game.tv.scenes.round.cue_entry import SpellingKeyboard
from game.tv.scenes.round.in_game import BoardScene, GiversSecret, wants_colour_help
from game.tv.ui.form import ButtonCanvas

_COMPUTERS_BUBBLE = Rect(140, 992, 1408, 80)
_PROMPT_BUBBLE = Rect(side.LEFT + 20, 640, side.WIDTH - 20, 260)  # its tail points at the board


class GuessScene(BoardScene):
    """Ghosts and the magnifier are in the moving layer, so that moving a pawn builds nothing."""

    text_field = side.LENS  # for typing a square's name
    confirm_size = (232, 84)

    def __init__(
        self,
        ui: Ui,
        session: Session,
        phones: PhoneSwitch,
        landed: tuple[PlacedPawn, ...],
        secret: GiversSecret,
    ) -> None:
        super().__init__(ui, session, phones, landed, secret)
        self.placers = {seat: Placer(seat, self, lambda: ui.now) for seat in self.view.in_play}
        self._phone_ghost: Square | None = None
        self._region_names: list[Rect] = []
        self._aiming: tuple[object, DisplayList] | None = None

    @property
    def seat(self) -> int | None:
        """The person whose pawn the pointer and the keys move."""
        return None if self.view.computers_turn else self.view.turn

    @property
    def chooser(self) -> Placer | None:
        seat = self.seat
        return None if seat is None else self.placers[seat]

    @property
    def ghost(self) -> Square | None:
        """The square in the magnifier."""
        if chooser := self.chooser:
            return chooser.square
        decision = self.session.computers.pointing
        return decision.move.square if decision and isinstance(decision.move, Guess) else None

    def ghosts(self) -> dict[int, Square]:
        turn, ghost = self.view.turn, self.ghost
        return {turn: ghost} if ghost and turn is not None else {}

    def picture_depends_on(self) -> Hashable:
        rooms = (board.room_for(square) for square in self.ghosts().values())
        on_names = [room.center for room in rooms if room.collidelist(self._region_names) >= 0]
        asking = tuple(self._asking().items())
        computers = self.session.computers
        return (
            super().picture_depends_on(),
            asking,
            tuple(on_names),
            computers.pointing,
            computers.remark,
        )

    def update(self) -> None:
        super().update()
        ghost = self.phones.hub.ghost if self.phones.hub else None
        if ghost != self._phone_ghost and self.chooser:
            self._phone_ghost = ghost
            self.chooser.square, self.chooser.asking = ghost, ghost is not None
        if Hold.SPELLING in self.game.holds:
            self.ui.stack.push(SpellingKeyboard(self.ui, self.session))

    def typed(self, intent: Intent) -> bool:
        return isinstance(intent, Typed) and bool(self.chooser and self.chooser.type(intent.text))

    def pawn_taken_up(self, seat: int) -> None:
        pass

    def pawn_moved(self, seat: int) -> None:
        self.ui.speaker.play("refuse" if self._owner(seat, self.placers[seat].square) else "ghost")

    def needs_confirming(self, seat: int) -> bool:
        """A reveal cannot be undone, and a stray click must not play for a phone."""
        ends_round = self.view.up_next is None and self.view.acting == {seat}
        return ends_round or self.on_phone(self.view.seats[seat])

    def place(self, seat: int) -> None:
        square = self.placers[seat].square
        if square is None or self._owner(seat, square):
            self.ui.speaker.play("refuse")
        else:
            self.placers[seat].clear()
            self.submit(Guess(seat, square))

    def build(self, form: ButtonCanvas) -> None:
        self._aiming, form.drag_area = None, self.chooser
        confirms = self._confirm_spots()
        helped = self._colour_help
        if helped:
            places = board.region_names(
                form, board_of(self.view), self.ui.settings.language, self.busy_places()
            )
            self._region_names = list(places.values())
        busy = [*map(board.room_for, self.ghosts().values()), *confirms.values()]
        self.draw_board(form, regions=helped, busy=busy)
        self.draw_pawns(form)
        self.draw_players(form)
        self.draw_peek(form)
        self.draw_undo(form)
        self._draw_bottom(form)
        for seat, rect in confirms.items():
            self.draw_confirm(form, seat, rect)

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        state = self.ghosts(), self.ghost
        if self._aiming is None or self._aiming[0] != state:
            self._aiming = state, DisplayList(canvas.layout)
            self._draw_aiming(self._aiming[1])
        canvas.add(self._aiming[1])
        if self.player.computer and not (self.ghost or self.view.at_once):
            draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)

    def task(self) -> tuple[str, str]:
        """What the banner says, and its hint. A typed cue has the banner to itself."""
        which = "second" if self.view.phase is Phase.SECOND_GUESS else "first"
        if self.view.cues[-1]:
            return "", ""
        hint = "" if self.seat is None else self.hint(f"{which}_guess")
        return self.t(f"guess.{which}", name=self.giver.name), hint

    def draw_players(self, form: ButtonCanvas) -> None:
        self.draw_turn(form, *self.task())
        self.draw_turn_card(form)

    def draw_confirm(self, form: ButtonCanvas, seat: int, rect: Rect) -> None:
        place, label = partial(self.place, seat), self.t("guess.place")
        form.button(
            "confirm",
            rect,
            place,
            label,
            "check",
            style="light",
            size=36,
            default=True,
            floats=True,
        )

    def prompt(self) -> str:
        """In the magnifier's place, while it has nothing to show."""
        if self.seat is None:
            return ""
        if self.on_phone(self.player):
            return self.phone_text(self.player, "guess.on_phone")
        return self.t("guess.tap_square")

    @property
    def _colour_help(self) -> bool:
        return self.seat is not None and wants_colour_help(self.player)

    def _owner(self, seat: int, square: Square | None) -> str | None:
        """Of the pawn that keeps `seat` off the square."""
        if square not in self.view.taken_for(seat):
            return None
        seats = (pawn.seat for pawn in self.view.pawns if pawn.square == square)
        return self.view.seats[seat if self.view.at_once else next(seats)].name

    def _asking(self) -> dict[int, Square]:
        return {
            seat: placer.square
            for seat, placer in self.placers.items()
            if placer.asking and placer.square and seat in self.view.acting
        }

    def _confirm_spots(self) -> dict[int, Rect]:
        asking, spots = self._asking(), dict[int, Rect]()
        ghosts = [board.BOARD.square(square) for square in asking.values()]
        pawns = [board.room_for(pawn.square) for pawn in self.view.pawns]
        for seat, square in asking.items():
            if not self._owner(seat, square):
                busy = [*ghosts, *spots.values()]
                spots[seat] = confirm_spot(square, self.confirm_size, busy, pawns)
        return spots

    def _draw_bottom(self, form: ButtonCanvas) -> None:
        remark = self.session.computers.remark
        if remark is None:
            self.draw_track(form)
            return
        pawn, spot = self.view.seats[remark.seat].pawn, (70, _COMPUTERS_BUBBLE.centery)
        form.pawn(pawn, spot, MEDIUM, face="delighted" if remark.pleased else "dismayed")
        draw_bubble(form, _COMPUTERS_BUBBLE, self.t(remark.key, cue=remark.cue), 44)

    def _draw_aiming(self, canvas: DisplayList) -> None:
        view, ghost = self.view, self.ghost
        for seat, square in self.ghosts().items():
            board.draw_ring(canvas, square)
            if not self._owner(seat, square):
                board.draw_ghost(canvas, square, view.seats[seat].pawn, len(view.cues))
        if ghost is None:
            if self.seat is None:
                canvas.paragraph(self.prompt(), side.slot(side.LENS.top, 400), 32, MUTED)
            else:
                draw_bubble(canvas, _PROMPT_BUBBLE, self.prompt(), 44)
            return
        note = ""
        if self.seat is not None and (owner := self._owner(self.seat, ghost)):
            note = self.t("guess.taken", name=owner)
        elif self.hurried:
            note = self.t("guess.hurry")
        board.draw_lit_labels(canvas, ghost)
        side.draw_lens(
            canvas, side.LENS, self.t, view, ghost, described=self._colour_help, note=note
        )
