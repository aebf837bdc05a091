"""Changing one player, team or team member: what the menu's editor and the game's share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.rules import MOST_IN_A_TEAM
from game.engine.seats import Level, Seat
from game.phones.switch import PhoneSwitch
from game.session.session import Session
from game.tv.context import Ui
from game.tv.parts.people import HUGE, tint
from game.tv.render.layout import row
from game.tv.render.palette import MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.keyboard import ask_name
from game.tv.scenes.overlays.naming import absent_regulars, give_name
from game.tv.scenes.overlays.overlay import LEFT_BUTTON, Overlay
from game.tv.ui.form import Action, ButtonCanvas

MIDDLE = Rect(62, 390, 1796, 140)  # for what only one of the editors has
_NAME_CARD = Rect(380, 146, 1160, 226)


class PlayerEditor(Overlay, SessionScene, ABC):
    def __init__(self, ui: Ui, session: Session, phones: PhoneSwitch, person: str) -> None:
        super().__init__(ui, session, phones)
        self.person = person

    @abstractmethod
    def become(self, player: Seat) -> None:
        """Put `player` in this person's place."""

    @abstractmethod
    def remove(self, player: Seat) -> None: ...

    @abstractmethod
    def add_member(self, seat: Seat) -> None: ...

    @abstractmethod
    def draw_seat_parts(self, form: ButtonCanvas, seat: Seat) -> None:
        """What a member of a team does not have."""

    @property
    def remove_label(self) -> str:
        return self.t("player.remove")

    @property
    def may_change_free_pick(self) -> bool:
        return True

    @property
    def found(self) -> tuple[Seat, Seat] | None:
        """The seat, and in it whoever is being edited. None once they are gone."""
        pairs = ((seat, one) for seat in self.session.seats for one in (seat, *seat.members))
        return next((pair for pair in pairs if pair[1].id == self.person), None)

    def page_shown(self) -> Hashable:
        return self.person

    def update(self) -> None:
        if self.found is None:
            self.close()

    def build(self, form: ButtonCanvas) -> None:
        seat, player = self.found or (None, None)
        self.heading(form, self.t("player.team" if player and player.members else "player.title"))
        if seat is None or player is None:
            return
        face = form.card(_NAME_CARD, tint(seat.pawn))
        form.pawn(seat.pawn, (face.left + 130, face.centery), HUGE, face="delighted")
        rect, name = Rect(face.left + 260, face.top + 44, 860, 136), self.name_of(player)
        form.button("rename", rect, partial(self._rename, player), name, "pencil", size=64)
        if player is seat:
            self.draw_seat_parts(form, seat)
        else:
            team = self.t("player.in_team", team=self.name_of(seat))
            form.text(team, MIDDLE, 52, MUTED, bold=True)
        if player.members:
            self._draw_members(form, seat)
        elif player is seat:
            self._draw_who(form, player)
        if not (player.computer or player.members):
            self._draw_aids(form, player, 716 if player is seat else 580)
        remove = partial(self.remove, player)
        form.button("remove", LEFT_BUTTON, remove, self.remove_label, "trash", style="danger")
        self.done_button(form)

    def next_name_after(self, player: Seat) -> Action | None:
        return None

    def _rename(self, player: Seat) -> None:
        is_person = not (player.members or player.computer)
        ask_name(
            self.ui,
            self.name_of(player),
            lambda name: give_name(self, player, name, self.become),
            pawn=self.found[0].pawn if self.found else None,
            title=self.t("player.team_name") if player.members else "",
            regulars=[one.name for one in absent_regulars(self.session) if is_person],
            on_next=self.next_name_after(player),
        )

    def set_computer(self, player: Seat, level: Level | None) -> None:
        if player.computer != level:
            self.become(replace(player, computer=level, members=()))

    def _draw_who(self, form: ButtonCanvas, player: Seat) -> None:
        form.text(self.t("player.who"), Rect(62, 540, 1796, 48), 36, MUTED, bold=True)
        for level, rect in zip((None, *Level), row(4, 594, (431, 96)), strict=True):
            form.button(
                f"level:{level or 'person'}",
                rect,
                partial(self.set_computer, player, level),
                self.t(f"player.{level or 'person'}"),
                "robot" if level else "person",
                size=36,
                chosen=player.computer == level,
            )

    def _draw_members(self, form: ButtonCanvas, team: Seat) -> None:
        face = form.card(Rect(62, 580, 1796, 260))
        title = Rect(face.left, face.top + 20, face.width, 64)
        form.text(self.t("player.members"), title, 44, bold=True)
        places = row(MOST_IN_A_TEAM, face.top + 108, (560, 112))
        for index, (member, rect) in enumerate(zip(team.members, places, strict=False)):
            edit = partial(self._edit, member)
            form.button(f"member:{index}", rect, edit, self.name_of(member), "pencil")
        if len(team.members) < MOST_IN_A_TEAM:
            add, label = partial(self.add_member, team), self.t("menu.add")
            form.button("add", places[len(team.members)], add, label, "plus", style="sky")

    def _draw_aids(self, form: ButtonCanvas, player: Seat, top: int) -> None:
        aids = (
            ("colour_help", "glasses", replace(player, colour_help=not player.colour_help), True),
            ("free_pick", "child", replace(player, free_pick=not player.free_pick),
             self.may_change_free_pick),
        )  # fmt: skip
        for (aid, icon, switched, enabled), rect in zip(aids, row(2, top, (886, 206)), strict=True):
            on, face = getattr(player, aid), form.card(rect, depth=6).inflate(-32, 0)
            form.button(
                aid,
                Rect(face.left, face.top + 16, face.width, 88),
                partial(self.become, switched),
                self.t(f"player.{aid}", state=self.t("on" if on else "off")),
                icon,
                size=36,
                chosen=on,
                enabled=enabled,
            )
            note = Rect(face.left, face.top + 108, face.width, 84)
            form.paragraph(self.t(f"player.{aid}_text"), note, 32, MUTED)

    def _edit(self, member: Seat) -> None:
        self.ui.stack.push(type(self)(self.ui, self.session, self.phones, member.id))
