"""Changing somebody in the middle of a game. Every change here is a move in the record."""

from dataclasses import replace
from functools import partial

from game.engine.moves import ColourHelp, Leave, Move, Rename, Takeover
from game.engine.setup import Player
from game.session import teams
from game.session.lineup import new_person_id
from game.session.refusal import Refusal
from game.tv.render.palette import MUTED
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm
from game.tv.scenes.overlays.player import MIDDLE, PlayerEditor
from game.tv.ui.form import ButtonCanvas


class SeatEditor(PlayerEditor):
    @property
    def remove_label(self) -> str:
        return self.t("player.leave")

    @property
    def may_change_free_pick(self) -> bool:
        return self._seat != self.session.view.giver  # whose card is already drawn, or not

    @property
    def _seat(self) -> int | None:
        return self.session.view.seat_of(self.person)

    def become(self, player: Player) -> None:
        def follow(refusal: Refusal | None) -> None:
            self.ui.report(refusal)
            self.person = self.person if refusal else player.id

        if (seat := self._seat) is not None:
            self.session.submit(self._move_that_seats(player, seat), None, follow)

    def add_member(self, seat: Player) -> None:
        view, newcomer = self.session.view, Player("", id=new_person_id())
        if (number := view.seat_of(seat.id)) is not None and teams.with_room([seat]):
            self.arrange(teams.with_member_added(view, number, newcomer, self.t.language))

    def remove(self, player: Player) -> None:
        ui, view, seat = self.ui, self.session.view, self._seat
        if seat is None:
            return
        move: Move = Leave(seat)
        topic = "giver_leaves" if seat == view.giver and view.acting else "leave"
        if player in view.players[seat].members:
            move, topic = teams.with_member_changed(view, seat, player.id, None), "member_leaves"
        pawn = view.players[seat].pawn
        if self.session.allows(move):
            confirm(ui, topic, "home", partial(self.arrange, move), pawn=pawn, name=player.name)
            return
        choices = [Choice("no", self.t("go_back"), "left")]
        if not player.computer:
            hand_over = partial(self.set_computer, player, ui.settings.computer.level)
            choices.append(Choice("yes", self.t("player.hand_over"), "robot", hand_over, "main"))
        title = self.t("player.needed", count=view.rules.fewest_players)
        text = self.t("player.needed_text")
        ui.stack.push(Dialog(ui, "people", title, text, *choices, pawn=pawn))

    def draw_seat_parts(self, form: ButtonCanvas, seat: Player) -> None:
        note = "player.team_text" if seat.members else "player.takeover"
        form.paragraph(self.t(note), MIDDLE.inflate(-280, 0), 44, MUTED)

    def _move_that_seats(self, player: Player, seat: int) -> Move:
        view = self.session.view
        was = view.players[seat]
        if was.id != self.person:
            return teams.with_member_changed(view, seat, self.person, player)
        if replace(was, name=player.name) == player:
            return Rename(seat, player.name)
        if replace(was, colour_help=player.colour_help) == player:
            return ColourHelp(seat, on=player.colour_help)
        return Takeover(seat, player)
