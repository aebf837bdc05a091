"""Changing somebody in the menu's line-up."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.seats import PAWNS, Level, Seat
from game.session.holds import Hold
from game.tv.parts.people import LARGE
from game.tv.render.layout import row
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.menu.newcomers import type_names
from game.tv.scenes.overlays.dialog import confirm
from game.tv.scenes.overlays.overlay import BUTTON_HEIGHT, RIGHT_BUTTON
from game.tv.scenes.overlays.player import MIDDLE, PlayerEditor
from game.tv.ui.form import Action, ButtonCanvas


class LineupEditor(PlayerEditor, BeforeGameScene):
    hold = Hold.DIALOG

    def become(self, player: Seat) -> None:
        self.session.lobby.hand_over(self.person, player)
        self.person = player.id

    def next_name_after(self, player: Seat) -> Action | None:
        """Where one name was missing, the others probably are too."""

        def type_the_rest() -> None:
            self.close()
            type_names(self)

        return None if player.name or player.members or player.computer else type_the_rest

    def set_computer(self, player: Seat, level: Level | None) -> None:
        super().set_computer(player, level)
        if level:
            self.ui.change("computer.level", level.value)

    def add_member(self, seat: Seat) -> None:
        self.session.lobby.add_to_team(seat.id, Seat(""))

    def remove(self, player: Seat) -> None:
        """A regular is a tap away afterwards. Anybody else would have to be typed again."""
        remove, history = partial(self.session.lobby.remove, player.id), self.session.history
        if any(one.name and not history.regular(one.id) for one in player.people):
            confirm(self.ui, "remove", "trash", remove, pawn=player.pawn, name=self.name_of(player))
        else:
            remove()

    def draw_seat_parts(self, form: ButtonCanvas, seat: Seat) -> None:
        lineup = self.session.lobby
        places = row(len(PAWNS), MIDDLE.top, (165, MIDDLE.height + 4), 16)
        for pawn, rect in zip(PAWNS, places, strict=True):
            choose = partial(lineup.change, seat.id, replace(seat, pawn=pawn))
            face = form.button(f"pawn:{pawn}", rect, choose, style="card", chosen=pawn == seat.pawn)
            form.pawn(pawn, face.center, LARGE)
        earlier = Rect(RIGHT_BUTTON.topleft, (120, BUTTON_HEIGHT))
        move = partial(lineup.shift, seat.id)
        form.button("earlier", earlier, partial(move, -1), icon="left")
        form.button("later", earlier.move(400, 0), partial(move, 1), icon="right")
        number, total = lineup.seats.index(seat) + 1, len(lineup.seats)
        place = self.t("player.seat", number=number, total=total)
        form.paragraph(place, RIGHT_BUTTON.inflate(-260, 0), 36)
