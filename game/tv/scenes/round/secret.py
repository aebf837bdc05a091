"""The giver's secret on a screen that everyone sees: picking it, and peeking at it later."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from math import ceil, sin

from pygame import Rect

from game.colour.board import board_colours
from game.engine.moves import (
    Pick,
)
from game.engine.squares import Square
from game.engine.views import View
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts import banner, board, side
from game.tv.parts.board import CARD_BOARD
from game.tv.parts.magnifier import draw_magnifier
from game.tv.parts.people import HUGE
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, INK, MUTED, WHITE
from game.tv.scenes.round.choosing import Chooser
from game.tv.scenes.round.in_game import RoundScene
from game.tv.ui.form import Form
from game.words.descriptions import describe

HIDE_AFTER_SECONDS, _WARNING_SECONDS = 20, 5
SWATCHES = row(4, 124, (450, 290), 28)
CARD_LENS = Rect(1040, 548, 512, 512)
_BOBBING_SECONDS = 3


class SecretScene(RoundScene, ABC):
    """First asks the others to look away, and shows the secret only when the giver taps."""

    def __init__(
        self, ui: Ui, session: GameSession, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones)
        self._givers_view = givers_view
        self.chooser = Chooser(lambda: None)
        self._shown = False

    @property
    def shows_secret(self) -> bool:
        return self._shown

    @property
    def picking(self) -> bool:
        return self._target is None

    def step(self) -> Hashable:
        return self._shown

    def moment(self) -> Hashable:
        return self._hides_in if self._shown else None

    def update(self) -> None:
        if self._shown and self._hides_in <= 0:
            self.hide()

    def covered(self) -> None:
        self._shown = False

    def show(self) -> None:
        self._shown = True

    def hide(self) -> None:
        self._shown = False

    def build(self, form: Form) -> None:
        if not self._shown:
            draw_wallpaper(form)
            self.draw_look_away(form)
            return
        card = self._givers_view().card
        chosen = self._target or self.chooser.square
        if card:
            self._draw_card(form, card, chosen)
        else:
            self._draw_board(form, chosen)
        title = self.t("secret.yours" if self._target else "secret.pick" if card else "secret.free")
        hint = self.hint("pick") if self.picking else ""
        if self._hides_in <= _WARNING_SECONDS:
            title, hint = self.t("secret.hides_in", count=self._hides_in), ""
        banner.draw_turn(form, self.giver)
        banner.draw_message(form, self.giver, title, hint)
        self.draw_corner(form)
        form.button(
            "confirm",
            side.MAIN_BUTTON,
            self.confirm,
            self.t("secret.confirm" if self.picking else "secret.hide"),
            "check" if self.picking else "eye-off",
            style="light",
            enabled=chosen is not None,
            default=True,
        )

    def animate(self, canvas: DisplayList) -> None:
        if not self._shown:
            fading = 1 - self.progress(_BOBBING_SECONDS)
            canvas.pawn(self.giver.pawn, (960, 520 - 22 * fading * abs(sin(self.age * 5))), HUGE)

    @abstractmethod
    def confirm(self) -> None:
        """The giver has finished looking."""

    def draw_look_away(self, form: Form) -> None:
        title, text = self.t("secret.alone"), self.giver.name
        if self.onlookers:
            title, text = self.t("secret.look_away"), self.t("secret.only", name=self.giver.name)
            for x in (860, 1060):
                form.icon("eye-off", (x, 150), 180, GOLD)
        form.text(title, Rect(100, 240, 1720, 140), 120, GOLD, bold=True)
        form.text(text, Rect(100, 640, 1720, 90), 64, bold=True)
        label = "secret.show_board" if self.view.free_pick else "secret.show_card"
        form.button(
            "show",
            Rect(610, 790, 700, 140),
            self.show,
            self.t(label if self.picking else "secret.show_colour"),
            "eye",
            style="main",
            size=52,
            default=True,
        )
        self.draw_corner(form)
        self.draw_track(form)

    @property
    def _target(self) -> Square | None:
        return self._givers_view().target

    @property
    def _hides_in(self) -> int:
        left = ceil(HIDE_AFTER_SECONDS - (self.ui.now - self.ui.last_input))
        return min(left, _WARNING_SECONDS + 1)

    def _in_use(self, marked: Iterable[Square | None]) -> list[Square]:
        return [*(pawn.square for pawn in self.view.pawns), *filter(None, marked)]

    def _choose(self, square: Square) -> None:
        self.chooser.square = square

    def _draw_card(self, form: Form, card: tuple[Square, ...], chosen: Square | None) -> None:
        language, described = self.ui.settings.language, self.giver.colour_help
        for index, (square, rect) in enumerate(zip(card, SWATCHES, strict=True)):
            if self.picking:
                choose = partial(self._choose, square)
                form.hotspot(
                    f"swatch:{index}",
                    rect,
                    choose,
                    default=not index,
                    leads_to="confirm",
                    on_focus=True,
                )
            swatch = rect
            if square == chosen:
                form.panel(rect, WHITE)
                form.panel(rect.inflate(-16, -16), INK, 18)
                swatch = rect.inflate(-26, -26)
            form.panel(swatch, board_colours()[square], 14 if square == chosen else 24)
            name = Rect(rect.left, rect.bottom + 12, rect.width, 60)
            form.text(
                side.square_name(square),
                name,
                52,
                WHITE if chosen in (None, square) else MUTED,
                bold=True,
            )
            if square == chosen:
                form.icon("check", (name.centerx - 90, name.centery), 48)
            if described:
                form.text(describe(square, language), name.move(0, 54), 36)
        board.draw_squares(form, CARD_BOARD)
        if described:
            board.draw_regions(form, language, self._in_use(card), CARD_BOARD)
        board.draw_pawns(form, self.view.pawns, self.view.players, CARD_BOARD)
        for square in [chosen] if chosen else card:
            board.draw_ring(form, square, CARD_BOARD)
        if chosen:
            draw_magnifier(form, CARD_LENS, chosen, self.view)
            form.text(side.square_name(chosen), side.slot(580, 140), 120, bold=True)
            form.paragraph(self.t("secret.remember"), side.slot(730, 150), 36, MUTED)
        else:
            form.paragraph(self.t("secret.tap_colour"), CARD_LENS, 52, MUTED)

    def _draw_board(self, form: Form, chosen: Square | None) -> None:
        board.draw_squares(form)
        board.draw_labels(form, chosen)
        if self.giver.colour_help:
            board.draw_regions(form, self.ui.settings.language, self._in_use([chosen]))
        board.draw_pawns(form, self.view.pawns, self.view.players)
        self.draw_track(form)
        if self.picking:
            form.area = self.chooser
        if chosen:
            board.draw_ring(form, chosen)
            side.draw_lens(form, self.t, self.view, chosen, described=self.giver.colour_help)
        else:
            form.paragraph(self.t("guess.tap_square"), side.LENS, 44, MUTED)


class PickScene(SecretScene):
    def __init__(
        self, ui: Ui, session: GameSession, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones, givers_view)
        self.asked_to_look_away = False
        self._wants_tv = False

    @property
    def _on_phone(self) -> bool:
        return self.phones.connected(self.giver) is not None and not self._wants_tv

    def step(self) -> Hashable:
        return super().step(), self._on_phone

    def update(self) -> None:
        super().update()
        if self.onlookers and not self.asked_to_look_away and not self._on_phone:
            self.asked_to_look_away = True
            self.ui.speaker.play("look_away")

    def show(self) -> None:
        self._wants_tv = True
        super().show()

    def draw_look_away(self, form: Form) -> None:
        if not self._on_phone:
            super().draw_look_away(form)
            return
        form.icon("phone", (960, 150), 180, GOLD)
        text = self.t("secret.on_phone", name=self.giver.name)
        form.text(text, Rect(100, 260, 1720, 120), 88, bold=True)
        rect = Rect(660, 800, 600, 112)
        form.button("use_tv", rect, self._use_tv, self.t("secret.use_tv"), "screen", default=True)
        self.draw_corner(form)
        self.draw_track(form)

    def confirm(self) -> None:
        self.hide()
        if self.chooser.square:
            self.submit(Pick(self.view.giver, self.chooser.square))

    def _use_tv(self) -> None:
        self._wants_tv = True


class PeekScene(SecretScene):
    tied_to_turn = True
    hold = Hold.DIALOG

    def __init__(
        self, ui: Ui, session: GameSession, phones: PhoneSwitch, givers_view: Callable[[], View]
    ) -> None:
        super().__init__(ui, session, phones, givers_view)
        self._announced = self.onlookers
        if self._announced:
            ui.speaker.play("look_away")
        else:
            self.show()

    def draw_look_away(self, form: Form) -> None:
        super().draw_look_away(form)
        form.button("back", Rect(32, 28, 112, 96), self.hide, icon="left")

    def back(self) -> None:
        self.hide()

    def draw_corner(self, form: Form) -> None:
        side.draw_round(form, self.t, self.view)

    def confirm(self) -> None:
        self.hide()

    def hide(self) -> None:
        self.close()

    def covered(self) -> None:
        super().covered()
        if self._announced:
            self.ui.speaker.play("look_back")
            self.ui.say(self.t("secret.look_back"))
