"""Changing one player: in the menu's line-up, or at the table in the middle of a game."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.moves import (
    ColourHelp,
    Leave,
    Rename,
    Takeover,
)
from game.engine.setup import PAWNS, Level, Player
from game.phones.switch import PhoneSwitch
from game.session.game_session import GameSession
from game.session.holds import Hold
from game.tv.context import Ui
from game.tv.parts.people import HUGE, LARGE
from game.tv.render.layout import row
from game.tv.render.palette import MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm
from game.tv.scenes.overlays.keyboard import ask_name
from game.tv.scenes.overlays.overlay import BOTTOM_ROW, BUTTON_HEIGHT, Overlay
from game.tv.ui.form import Form

_LEFT_BUTTON = Rect(62, BOTTOM_ROW, 520, BUTTON_HEIGHT)
_RIGHT_BUTTON = Rect(1338, BOTTOM_ROW, 520, BUTTON_HEIGHT)


class _PlayerEditor(Overlay, SessionScene, ABC):
    @property
    @abstractmethod
    def player(self) -> Player | None:
        """None once they are gone."""

    @abstractmethod
    def rename(self, name: str) -> None: ...

    @abstractmethod
    def set_computer(self, level: Level | None) -> None: ...

    @abstractmethod
    def set_colour_help(self, on: bool) -> None: ...

    @abstractmethod
    def draw_own_parts(self, form: Form, player: Player) -> None: ...

    def update(self) -> None:
        if self.player is None:
            self.close()

    def build(self, form: Form) -> None:
        if (player := self.player) is None:
            return
        self.heading(form, self.t("player.title"))
        form.pawn(player.pawn, (470, 250), HUGE)
        rename = partial(ask_name, self.ui, self.name_of(player), self.rename)
        name = self.name_of(player)
        form.button("rename", Rect(620, 180, 930, 140), rename, name, "pencil", size=64)
        form.text(self.t("player.who"), Rect(62, 556, 1796, 50), 36, MUTED)
        for level, rect in zip((None, *Level), row(4, 614, (431, 104)), strict=True):
            form.button(
                f"level:{level or 'person'}",
                rect,
                partial(self.set_computer, level),
                self.t(f"player.{level or 'person'}"),
                "robot" if level else "person",
                style="light" if player.computer == level else "plain",
                size=36,
            )
        if not player.computer:
            on = player.colour_help
            form.button(
                "colour_help",
                Rect(62, 764, 886, 104),
                partial(self.set_colour_help, not on),
                self.t("player.colour_help", state=self.t("on" if on else "off")),
                "glasses",
                style="light" if on else "plain",
                size=36,
            )
            text = self.t("player.colour_help_text")
            form.paragraph(text, Rect(980, 756, 878, 112), 32, MUTED, "left")
        self.draw_own_parts(form, player)
        self.done_button(form)


class LineupEditor(_PlayerEditor):
    hold = Hold.DIALOG

    def __init__(self, ui: Ui, session: GameSession, phones: PhoneSwitch, person: str) -> None:
        super().__init__(ui, session, phones)
        self._person = person

    @property
    def player(self) -> Player | None:
        return self.session.lineup.find(self._person)

    def rename(self, name: str) -> None:
        if player := self.player:
            self._become(replace(player, name=name))

    def set_computer(self, level: Level | None) -> None:
        if player := self.player:
            self._become(replace(player, computer=level))
        if level:
            self.ui.change("computer.level", level.value)

    def set_colour_help(self, on: bool) -> None:
        if player := self.player:
            self._become(replace(player, colour_help=on))

    def draw_own_parts(self, form: Form, player: Player) -> None:
        lineup = self.session.lineup
        for pawn, rect in zip(PAWNS, row(len(PAWNS), 376, (165, 160), 16), strict=True):
            choose = partial(self._become, replace(player, pawn=pawn))
            style = "light" if pawn == player.pawn else "card"
            form.pawn(pawn, form.button(f"pawn:{pawn}", rect, choose, style=style).center, LARGE)
        label = self.t("player.remove")
        form.button("remove", _LEFT_BUTTON, self._remove, label, "trash", style="danger")
        index, count = lineup.players.index(player), len(lineup.players)
        earlier = Rect(_RIGHT_BUTTON.topleft, (120, BUTTON_HEIGHT))
        move = partial(lineup.shift, player.id)
        form.button("earlier", earlier, partial(move, -1), icon="left")
        form.button("later", earlier.move(400, 0), partial(move, 1), icon="right")
        seat = self.t("player.seat", number=index + 1, total=count)
        form.paragraph(seat, _RIGHT_BUTTON.inflate(-260, 0), 36)

    def _become(self, player: Player) -> None:
        self.session.lineup.change(self._person, player)

    def _remove(self) -> None:
        self.session.lineup.remove(self._person)
        self.close()


class SeatEditor(_PlayerEditor):
    """Every change here is a move in the record."""

    def __init__(self, ui: Ui, session: GameSession, phones: PhoneSwitch, seat: int) -> None:
        super().__init__(ui, session, phones)
        self._seat = seat

    @property
    def player(self) -> Player | None:
        view = self.session.view
        return view.players[self._seat] if self._seat in view.in_play else None

    def rename(self, name: str) -> None:
        self.arrange(Rename(self._seat, name))

    def set_computer(self, level: Level | None) -> None:
        if (player := self.player) and player.computer != level:
            newcomer = replace(player, computer=level)
            self.arrange(Takeover(self._seat, newcomer))

    def set_colour_help(self, on: bool) -> None:
        self.arrange(ColourHelp(self._seat, on=on))

    def draw_own_parts(self, form: Form, player: Player) -> None:
        form.paragraph(self.t("player.takeover"), Rect(200, 390, 1520, 130), 44, MUTED)
        label, leave = self.t("player.leave"), partial(self._leave, player)
        form.button("remove", _LEFT_BUTTON, leave, label, "home", style="danger")

    def _leave(self, player: Player) -> None:
        ui, move = self.ui, Leave(self._seat)
        if self.session.allows(move):
            giving = self._seat == self.session.view.giver and self.session.view.acting
            topic = "giver_leaves" if giving else "leave"
            confirm(ui, topic, "home", partial(self.arrange, move), name=player.name)
            return
        choices = [Choice("no", self.t("go_back"), "left")]
        if not player.computer:
            hand_over = partial(self.set_computer, ui.settings.computer.level)
            choices.append(Choice("yes", self.t("player.hand_over"), "robot", hand_over, "main"))
        title, text = self.t("player.needed"), self.t("player.needed_text")
        ui.stack.push(Dialog(ui, "people", title, text, *choices))
