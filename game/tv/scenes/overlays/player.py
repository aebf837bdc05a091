"""Changing one person, team or computer, in the line-up or in the middle of a game."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine.moves import Leave
from game.engine.rules import MOST_IN_A_TEAM
from game.engine.seats import PAWNS, Level, Person, Seat, seat_of, seat_with
from game.session.commands import (
    ChangePerson,
    HandOver,
    JoinTeam,
    NameSeat,
    RemovePerson,
    RemoveSeat,
)
from game.session.holds import Hold
from game.session.who_is_who import has_played, seated
from game.tv.parts.people import HUGE, LARGE, tint
from game.tv.render.layout import grid, row
from game.tv.render.palette import MUTED
from game.tv.scene import Context, SessionScene
from game.tv.scenes.overlays.dialog import Choice, Dialog, confirm, go_back
from game.tv.scenes.overlays.keyboard import NameKeyboard
from game.tv.scenes.overlays.latecomer import WhoIsItScene
from game.tv.scenes.overlays.naming import ask_persons_name, put_name_over
from game.tv.scenes.overlays.overlay import (
    BUTTON_HEIGHT,
    LEFT_BUTTON,
    RIGHT_BUTTON,
    draw_done_button,
    draw_heading,
)
from game.tv.ui.canvas import ButtonCanvas
from game.words.i18n.locale import Translator, languages

_NAME_CARD = Rect(380, 146, 1160, 226)
_PAWNS = Rect(62, 390, 1796, 140)
_MEMBERS = Rect(62, 560, 1796, 340)


class PlayerEditor(SessionScene):
    """It follows a person by their id, and a team or a computer by its pawn.

    For one member of a team, give it a seat with only that person in it.
    """

    def __init__(self, context: Context, seat: Seat) -> None:
        super().__init__(context)
        self.hold = Hold.PAUSE if self.opened_in else Hold.DIALOG
        self._follow(seat)

    @property
    def page(self) -> Hashable:
        return self._person_id

    def update(self) -> None:
        if self._seat is None:
            self.close()

    def build(self, canvas: ButtonCanvas) -> None:
        t, seat, person = self.t, self._seat, self._person
        draw_heading(
            self,
            canvas,
            t("player.team" if seat and seat.members and not person else "player.title"),
        )
        if seat is None:
            return
        face = canvas.card(_NAME_CARD, tint(seat.pawn))
        canvas.pawn(seat.pawn, (face.left + 130, face.centery), HUGE, face="delighted")
        rect = Rect(face.left + 260, face.top + 44, 860, 136)
        name = person.shown_name if person else seat.name
        canvas.button("rename", rect, partial(self._rename, seat, person), name, "pencil", size=64)
        if person and seat.members:
            canvas.text(t("player.in_team", team=seat.name), _PAWNS, 52, MUTED, bold=True)
        elif self.opened_in:
            note = t("player.team_text" if seat.members else "player.takeover")
            canvas.paragraph(note, _PAWNS.inflate(-280, 0), 44, MUTED)
        else:
            self._draw_pawns_and_place(canvas, seat)
        if not seat.members:
            self._draw_holder(canvas, seat)
        if person:
            self._draw_needs(canvas, person, 580 if seat.members else 716)
        elif seat.members:
            self._draw_members(canvas, seat)
        label = t("player.leave" if self.opened_in else "player.remove")
        remove = partial(self._leave if self.opened_in else self._remove, seat, person)
        canvas.button("remove", LEFT_BUTTON, remove, label, "trash", style="danger")
        draw_done_button(self, canvas)

    def _follow(self, seat: Seat) -> None:
        self._pawn = seat.pawn
        self._person_id = seat.people[0].id if len(seat.people) == 1 else None

    @property
    def _seat(self) -> Seat | None:
        """The seat that is being changed, or None once it is gone."""
        if self._person_id:
            return seat_of(self.session.seats, self._person_id)
        return seat_with(self.session.seats, self._pawn)

    @property
    def _person(self) -> Person | None:
        seat = self._seat
        if self._person_id is None and seat and len(seat.people) == 1:  # a team has shrunk to one
            self._follow(seat)
        return seated(self.session, self._person_id)

    def _rename(self, seat: Seat, person: Person | None) -> None:
        def name_seat(title: str) -> None:
            self.run(NameSeat(seat.pawn, title))

        if person is None:
            title = self.t("player.team_name" if seat.members else "player.computer_name")
            self.ui.stack.push(
                NameKeyboard(self.ui, seat.name, name_seat, pawn=seat.pawn, title=title)
            )
            return
        put = partial(put_name_over, self, person, then=lambda one: self._follow(Seat.of(one)))
        ask_persons_name(self, person.shown_name, put, pawn=seat.pawn)

    def _draw_pawns_and_place(self, canvas: ButtonCanvas, seat: Seat) -> None:
        lobby = self.session.lobby
        places = row(len(PAWNS), _PAWNS.top, (165, _PAWNS.height + 4), 16)
        for pawn, rect in zip(PAWNS, places, strict=True):
            choose = partial(self._choose_pawn, seat, pawn)
            face = canvas.button(
                f"pawn:{pawn}", rect, choose, style="card", chosen=pawn == seat.pawn
            )
            canvas.pawn(pawn, face.center, LARGE)
        earlier = Rect(RIGHT_BUTTON.topleft, (120, BUTTON_HEIGHT))
        canvas.button("earlier", earlier, partial(lobby.shift, seat.pawn, -1), icon="left")
        canvas.button(
            "later", earlier.move(400, 0), partial(lobby.shift, seat.pawn, 1), icon="right"
        )
        place = self.t("player.seat", number=lobby.seats.index(seat) + 1, total=len(lobby.seats))
        canvas.paragraph(place, RIGHT_BUTTON.inflate(-260, 0), 36)

    def _choose_pawn(self, seat: Seat, pawn: str) -> None:
        self.session.lobby.choose_pawn(seat.pawn, pawn)
        self._pawn = pawn

    def _draw_holder(self, canvas: ButtonCanvas, seat: Seat) -> None:
        canvas.text(self.t("player.who"), Rect(62, 540, 1796, 48), 36, MUTED, bold=True)
        for level, rect in zip((None, *Level), row(4, 594, (431, 96)), strict=True):
            canvas.button(
                f"level:{level or 'person'}",
                rect,
                partial(self._choose_holder, seat, level),
                self.t(f"player.{level or 'person'}"),
                "robot" if level else "person",
                size=36,
                chosen=seat.computer == level,
            )

    def _choose_holder(self, seat: Seat, level: Level | None) -> None:
        if level == seat.computer:
            return
        if level is None:
            self.open(WhoIsItScene, lambda one: self._hand_over(seat, Seat.of(one)), pawn=seat.pawn)
            return
        self._hand_over(seat, Seat(computer=level, title=seat.title if seat.computer else ""))
        if not self.opened_in:
            self.ui.change("computer.level", level.value)

    def _hand_over(self, seat: Seat, successor: Seat) -> None:
        follow = partial(self._follow, replace(successor, pawn=seat.pawn))
        self.run(HandOver(seat.pawn, successor), follow)

    def _draw_needs(self, canvas: ButtonCanvas, person: Person, top: int) -> None:
        t, child = self.t, person.helping_hand
        codes = ["", *languages()]
        own = person.language if person.language in codes else ""  # a file may name any language
        following = codes[(codes.index(own) + 1) % len(codes)]
        spoken = Translator(own)("language.name") if own else ""
        # An earlier version gave a child the free pick alone.
        child_state = "on" if child else "player.only_free_pick" if person.free_pick else "off"
        needs = (
            ("colour_help", "glasses", t("on" if person.colour_help else "off"), person.colour_help,
             replace(person, colour_help=not person.colour_help)),
            ("child", "child", t(child_state), child,
             replace(person, helping_hand=not child, free_pick=not child)),
            ("language", "globe", spoken or t("player.tables_language"), bool(spoken),
             replace(person, language=following)),
        )  # fmt: skip
        for (need, icon, state, on, changed), rect in zip(
            needs, row(3, top, (588, 206), 16), strict=True
        ):
            face = canvas.card(rect, depth=6).inflate(-32, 0)
            switch = Rect(face.left, face.top + 16, face.width, 88)
            change, label = ChangePerson(person.id, changed), t(f"player.{need}", state=state)
            canvas.button(need, switch, partial(self.run, change), label, icon, size=36, chosen=on)
            note = Rect(face.left, face.top + 108, face.width, 84)
            canvas.paragraph(t(f"player.{need}_text"), note, 32, MUTED)

    def _draw_members(self, canvas: ButtonCanvas, team: Seat) -> None:
        face = canvas.card(_MEMBERS)
        canvas.text(
            self.t("player.members"), Rect(face.left, face.top + 16, face.width, 64), 44, bold=True
        )
        room, count = Rect(face.left, face.top + 84, face.width, 232), len(team.members)
        places = grid(min(count + 1, MOST_IN_A_TEAM), 5, room, (340, 100), 12)
        for index, (member, rect) in enumerate(zip(team.members, places, strict=False)):
            edit = partial(self.open, PlayerEditor, Seat.of(member))
            canvas.button(f"member:{index}", rect, edit, member.shown_name, size=36)
        if count < MOST_IN_A_TEAM:
            add = partial(self.open, WhoIsItScene, lambda one: self.run(JoinTeam(team.pawn, one)))
            canvas.button("add", places[-1], add, self.t("menu.add"), "plus", style="sky", size=36)

    def _remove(self, seat: Seat, person: Person | None) -> None:
        """A regular is a tap away afterwards. Anybody else would have to be typed again."""
        remove = partial(self.run, RemovePerson(person.id) if person else RemoveSeat(seat.pawn))
        leaving = [person] if person else seat.people
        if any(one.name and not has_played(self.session, one) for one in leaving):
            name = person.name if person else seat.name
            confirm(self.ui, "remove", "trash", remove, pawn=seat.pawn, name=name)
        else:
            remove()

    def _leave(self, seat: Seat, person: Person | None) -> None:
        ui, t, view = self.ui, self.t, self.game.view
        number = view.in_play[view.playing.index(seat)]
        if person and seat.members:
            leave = partial(self.run, RemovePerson(person.id))
            confirm(ui, "member_leaves", "home", leave, pawn=seat.pawn, name=person.shown_name)
        elif self.game.table.allows(Leave(number)):
            topic = "giver_leaves" if number == view.giver and view.acting else "leave"
            leave = partial(self.run, RemoveSeat(seat.pawn))
            confirm(ui, topic, "home", leave, pawn=seat.pawn, name=seat.name)
        else:
            choices = [go_back(self.ui)]
            if not seat.computer:
                hand_over = partial(self._choose_holder, seat, ui.settings.computer.level)
                choices.append(Choice("yes", t("player.hand_over"), "robot", hand_over, "main"))
            title = t("player.needed", count=view.rules.fewest_players)
            ui.stack.push(
                Dialog(ui, "people", title, t("player.needed_text"), *choices, pawn=seat.pawn)
            )
