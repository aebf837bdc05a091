"""Placing a pawn: a tap puts down a ghost, and a separate button makes it real."""

from collections.abc import Hashable

from game.engine.moves import (
    Guess,
)
from game.engine.scoring import PlacedPawn
from game.engine.squares import Square
from game.engine.state import Phase
from game.phones.switch import PhoneSwitch
from game.session.countdown import HURRY_SECONDS
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts import board, side
from game.tv.parts.people import LARGE
from game.tv.parts.thinking import draw_thinking
from game.tv.render import sprites
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import MUTED, PANEL
from game.tv.scenes.round.choosing import Chooser
from game.tv.scenes.round.cue_entry import SpellingKeyboard
from game.tv.scenes.round.in_game import BoardScene
from game.tv.ui.form import Action, Form


class GuessScene(BoardScene):
    def __init__(
        self,
        ui: Ui,
        session: GameSession,
        phones: PhoneSwitch,
        landed: PlacedPawn | None,
        peek: Action,
    ) -> None:
        super().__init__(ui, session, phones, landed)
        self._peek = peek
        self.chooser = Chooser(self._moved)
        self._phone_ghost: Square | None = None

    @property
    def ghost(self) -> Square | None:
        if not self.player.computer:
            return self.chooser.square
        decision = self.session.computers.pointing
        return decision.move.square if decision and isinstance(decision.move, Guess) else None

    @property
    def _hint(self) -> str:
        key = "second_guess" if self.view.phase is Phase.SECOND_GUESS else "first_guess"
        return "" if self.player.computer else self.hint(key)

    def moment(self) -> Hashable:
        return super().moment(), self.ghost

    def update(self) -> None:
        super().update()
        if self.phones.hub and self.phones.hub.ghost != self._phone_ghost:
            self._phone_ghost = self.chooser.square = self.phones.hub.ghost
        if Hold.SPELLING in self.session.holds:
            self.ui.stack.push(SpellingKeyboard(self.ui, self.session))

    def build(self, form: Form) -> None:
        player, ghost = self.player, self.ghost
        second = self.view.phase is Phase.SECOND_GUESS
        self.draw_board(form, ghost, regions=player.colour_help and not player.computer)
        self.draw_pawns(form)
        task = self.t("guess.second" if second else "guess.first", name=self.giver.name)
        # A typed cue has the banner to itself.
        if self.view.cues[-1]:
            self.draw_turn(form, "")
        else:
            self.draw_turn(form, task, self._hint)
        self.draw_up_next(form)
        self.draw_track(form)
        if ghost:
            self._draw_ghost(form, ghost)
        if not player.computer:
            self._draw_controls(form, ghost)

    def animate(self, canvas: DisplayList) -> None:
        super().animate(canvas)
        if self.player.computer and not self.ghost:
            draw_thinking(canvas, side.LENS, None if self.ui.reduced_motion else self.age)

    def _owner(self, square: Square | None) -> str | None:
        seats = (pawn.seat for pawn in self.view.pawns if pawn.square == square)
        return next((self.view.players[seat].name for seat in seats), None)

    def _draw_ghost(self, form: Form, ghost: Square) -> None:
        owner, decision = self._owner(ghost), self.session.computers.pointing
        board.draw_ring(form, ghost)
        note = ""
        if owner:
            note = self.t("guess.taken", name=owner)
        else:
            size = form.layout.length(board.BOARD.pawn_size)
            image = sprites.ghost(self.player.pawn, size, len(self.view.cues))
            form.sprite(image, board.BOARD.square(ghost).center)
        described = self.player.colour_help and not self.player.computer
        seconds = self.session.countdown.seconds_left
        if not owner and seconds is not None and seconds <= HURRY_SECONDS:
            note = self.t("guess.hurry")
        side.draw_lens(form, self.t, self.view, ghost, described=described, note=note)
        if decision and decision.unknown_cue:
            key = "computer.follows" if decision.follows_others else "computer.lost"
            text = self.t(key, cue=decision.unknown_cue)
            form.paragraph(text, side.slot(side.NOTE.top, 450), 44, from_top=True)

    def _draw_controls(self, form: Form, ghost: Square | None) -> None:
        form.area = self.chooser
        if ghost is None:
            on_phone = self.phones.connected(self.player)
            form.panel(side.LENS, PANEL)
            form.pawn(self.player.pawn, (side.LENS.centerx, side.LENS.top + 84), LARGE)
            prompt = self.t("guess.on_phone" if on_phone else "guess.tap_square")
            form.paragraph(prompt, side.slot(side.LENS.top + 156, 144).inflate(-20, 0), 36)
            if self.view.cues[-1]:
                form.paragraph(self._hint, side.slot(side.LENS.bottom + 8, 260), 32, MUTED)
        if not self.giver.computer:
            form.button(
                "peek", side.SECOND_BUTTON, self._peek, self.t("secret.peek"), "eye", size=36
            )
        taken = self._owner(ghost) is not None
        form.button(
            "confirm",
            side.MAIN_BUTTON,
            self._place,
            self.t("guess.is_taken" if taken else "guess.place"),
            "ban" if taken else "check",
            style="light",
            enabled=ghost is not None and not taken,
            default=True,
        )

    def _moved(self) -> None:
        self.ui.speaker.play("refuse" if self._owner(self.chooser.square) else "ghost")

    def _place(self) -> None:
        if self.view.turn is not None and self.chooser.square:
            self.submit(Guess(self.view.turn, self.chooser.square))
