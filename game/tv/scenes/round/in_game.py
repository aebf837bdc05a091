"""What the screens of a round have in common."""

from collections.abc import Hashable

from game.engine.scoring import PlacedPawn
from game.engine.setup import Player
from game.engine.squares import Square
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.countdown import HURRY_SECONDS
from game.session.game_session import GameSession
from game.tv.context import Ui
from game.tv.parts import banner, board, side, track
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import MUTED, PANEL
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.pause import PauseScene
from game.tv.ui.form import Form

_ENTRANCE_SECONDS = 0.4


class RoundScene(SessionScene):
    toast_y = 1026

    @property
    def view(self) -> View:
        return self.session.view

    @property
    def giver(self) -> Player:
        return self.view.players[self.view.giver]

    @property
    def onlookers(self) -> bool:
        """Whether anybody but the giver could see the secret."""
        view = self.view
        return any(seat != view.giver and not view.players[seat].computer for seat in view.in_play)

    def back(self) -> None:
        self.ui.stack.push(PauseScene(self.ui, self.session, self.phones))

    def hint(self, key: str) -> str:
        return self.t(f"hint.{key}") if self.ui.settings.help.hints else ""

    def draw_corner(self, form: Form) -> None:
        side.draw_round(form, self.t, self.view)
        form.button("pause", side.PAUSE_BUTTON, self.back, icon="pause")

    def draw_track(self, canvas: DisplayList) -> None:
        track.draw_track(canvas, self.t, self.view)


class BoardScene(RoundScene):
    """A screen with the whole board. `landed` is the pawn that the last move placed."""

    family = "board"

    def __init__(
        self, ui: Ui, session: GameSession, phones: PhoneSwitch, landed: PlacedPawn | None = None
    ) -> None:
        super().__init__(ui, session, phones)
        self._landed = landed
        self._ticked: int | None = None

    @property
    def player(self) -> Player:
        turn = self.view.turn
        return self.giver if turn is None else self.view.players[turn]

    @property
    def entering(self) -> bool:
        return self.progress(_ENTRANCE_SECONDS) < 1

    def moment(self) -> Hashable:
        return self.entering, self.session.countdown.seconds_left

    def update(self) -> None:
        left = self.session.countdown.seconds_left
        if left and left <= HURRY_SECONDS and left != self._ticked:
            self._ticked = left
            self.ui.speaker.play("tick")

    def animate(self, canvas: DisplayList) -> None:
        if self.entering:
            self.animate_landing(canvas)
            banner.draw_turn(canvas, self.player, self.progress(_ENTRANCE_SECONDS))

    def animate_landing(self, canvas: DisplayList) -> None:
        if self._landed and self.entering:
            name = self.view.players[self._landed.seat].pawn
            board.draw_landing(canvas, self._landed, name, self.progress(_ENTRANCE_SECONDS))

    def draw_board(self, form: Form, marked: Square | None = None, *, regions: bool) -> None:
        board.draw_squares(form)
        board.draw_labels(form, marked)
        if regions:
            in_use = [pawn.square for pawn in self.view.pawns] + ([marked] if marked else [])
            board.draw_regions(form, self.ui.settings.language, in_use)
        self.draw_corner(form)

    def draw_pawns(self, form: Form) -> None:
        falling = self._landed if self.entering else None
        standing = (pawn for pawn in self.view.pawns if pawn != falling)
        board.draw_pawns(form, standing, self.view.players)

    def draw_turn(self, form: Form, text: str, hint: str = "") -> None:
        if not self.entering:
            banner.draw_turn(form, self.player)
        timer = self.session.countdown.seconds_left
        banner.draw_message(form, self.player, text, hint, cues_of=self.view, timer=timer)

    def draw_up_next(self, form: Form) -> None:
        rect = side.slot(114, 108)
        form.panel(rect, PANEL)
        label = side.slot(118, 52).inflate(-24, 0)
        name = label.move(0, 48)
        if self.view.up_next is None:
            form.text(self.t("turn.next"), label, 32, MUTED)
            form.text(self.t("turn.reveal"), name, 44, bold=True)
            return
        player = self.view.players[self.view.up_next]
        width = form.measure(self.t("turn.next"), 32)
        form.text(self.t("turn.next"), label.move(-SMALL // 2 - 4, 0), 32, MUTED)
        form.pawn(player.pawn, (label.centerx + width / 2 + 6, label.centery), SMALL)
        form.text(player.name, name, 44, bold=True)
