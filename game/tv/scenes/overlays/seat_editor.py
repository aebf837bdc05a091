"""Changing somebody in the middle of a game. Every change here is a move in the record."""

from dataclasses import replace
from functools import partial

from game.engine.moves import ColourHelp, Leave, Move, Rename, Takeover
from game.engine.seats import Seat
from game.session import teams
from game.session.lobby import new_person_id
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
        return self._seat != self.game.view.giver  # whose card is already drawn, or not

    @property
    def _seat(self) -> int | None:
        return self.game.view.seat_of(self.person)

    def become(self, player: Seat) -> None:
        def follow(refusal: Refusal | None) -> None:
            self.ui.report(refusal)
            self.person = self.person if refusal else player.id

        if (seat := self._seat) is not None:
            self.game.submit(self._move_that_seats(player, seat), None, follow)

    def add_member(self, seat: Seat) -> None:
        view, newcomer = self.game.view, Seat("", id=new_person_id())
        if (number := view.seat_of(seat.id)) is not None and teams.with_room([seat]):
            self.arrange(teams.with_member_added(view, number, newcomer, self.t.language))

    def remove(self, player: Seat) -> None:
        ui, view, seat = self.ui, self.game.view, self._seat
        if seat is None:
            return
        move: Move = Leave(seat)
        topic = "giver_leaves" if seat == view.giver and view.acting else "leave"
        if player in view.seats[seat].members:
            move, topic = teams.with_member_changed(view, seat, player.id, None), "member_leaves"
        pawn = view.seats[seat].pawn
        if self.game.table.allows(move):
            confirm(ui, topic, "home", partial(self.arrange, move), pawn=pawn, name=player.name)
            return
        choices = [Choice("no", self.t("go_back"), "left")]
        if not player.computer:
            hand_over = partial(self.set_computer, player, ui.settings.computer.level)
            choices.append(Choice("yes", self.t("player.hand_over"), "robot", hand_over, "main"))
        title = self.t("player.needed", count=view.rules.fewest_players)
        text = self.t("player.needed_text")
        ui.stack.push(Dialog(ui, "people", title, text, *choices, pawn=pawn))

    def draw_seat_parts(self, form: ButtonCanvas, seat: Seat) -> None:
        note = "player.team_text" if seat.members else "player.takeover"
        form.paragraph(self.t(note), MIDDLE.inflate(-280, 0), 44, MUTED)

    def _move_that_seats(self, player: Seat, seat: int) -> Move:
        view = self.game.view
        was = view.seats[seat]
        if was.id != self.person:
            return teams.with_member_changed(view, seat, self.person, player)
        if replace(was, name=player.name) == player:
            return Rename(seat, player.name)
        if replace(was, colour_help=player.colour_help) == player:
            return ColourHelp(seat, on=player.colour_help)
        return Takeover(seat, player)
