"""Who is in which team. A tap takes a person, and a second one says where they go."""

from functools import partial

from pygame import Rect

from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.seats import Seat
from game.session import teams
from game.tv.parts import people
from game.tv.render.layout import grid
from game.tv.render.palette import GOLD, INK, MUTED
from game.tv.scenes.menu.before_game import BeforeGameScene
from game.tv.scenes.menu.lineup_editor import LineupEditor
from game.tv.scenes.overlays.dialog import message
from game.tv.scenes.overlays.overlay import LEFT_BUTTON, RIGHT_BUTTON, Overlay
from game.tv.ui.form import ButtonCanvas

_CARDS, _CARD, _IN_A_ROW = Rect(0, 196, 1920, 732), (360, 358), 5
_SLOT_HEIGHT, _SLOT_STEP = 76, 82


class TeamsScene(Overlay, BeforeGameScene):
    _taken: str | None = None  # the id of whoever is being moved

    def back(self) -> None:
        if self._taken:
            self._taken = None
        else:
            self.close()

    def build(self, form: ButtonCanvas) -> None:
        t, seats = self.t, self.seats
        self.heading(form, t("teams.title"))
        everyone = (person for seat in seats for person in seat.people)
        taken = next((person for person in everyone if person.id == self._taken), None)
        line = t("teams.where_to", name=taken.name) if taken else t("teams.text")
        form.text(line, Rect(60, 138, 1800, 52), 36, GOLD if taken else MUTED, bold=True)
        columns = _IN_A_ROW if len(seats) <= _IN_A_ROW else -(-len(seats) // 2)
        for seat, rect in zip(seats, grid(len(seats), columns, _CARDS, _CARD, 14), strict=True):
            self._draw_team(form, seat, rect, taken)
        if taken:
            seat_free = len(seats) < MOST_PLAYERS and all(one.id != taken.id for one in seats)
            alone, label = partial(self._move, taken, None), t("teams.own_seat")
            form.button("own_seat", LEFT_BUTTON, alone, label, "person", enabled=seat_free)
            edit = partial(self._edit, taken.id)
            form.button("edit", RIGHT_BUTTON, edit, t("player.title"), "pencil")
        else:
            form.button("undo_teams", LEFT_BUTTON, self._undo, t("teams.undo"), "undo")
            form.button("shuffle", RIGHT_BUTTON, self._shuffle, t("teams.shuffle"), "dice")
        self.done_button(form)

    def _draw_team(self, form: ButtonCanvas, seat: Seat, rect: Rect, taken: Seat | None) -> None:
        form.card(rect, people.tint(seat.pawn), 32, depth=6)
        head = Rect(rect.left + 12, rect.top + 12, rect.width - 24, 82)
        form.hotspot(f"player:{seat.pawn}", head, partial(self._edit, seat.id))
        spot = (head.left + people.MEDIUM / 2, head.centery)
        form.pawn(seat.pawn, spot, people.MEDIUM, face="thinking" if taken else "waiting")
        name = Rect(head.left + 82, head.top, head.width - 120, head.height)
        form.text(seat.name, name, 44, INK, "left", bold=True)
        form.icon("pencil", (head.right - 18, head.centery), 32, INK)
        slots = [
            Rect(head.left, head.bottom + 8 + _SLOT_STEP * index, head.width, _SLOT_HEIGHT)
            for index in range(MOST_IN_A_TEAM)
        ]
        if seat.computer:
            form.text(self.t(f"player.{seat.computer}"), slots[0], 36, INK)
            return
        for person, slot in zip(seat.people, slots, strict=False):
            key, tap = f"person:{person.id}", partial(self._tap, person.id)
            form.button(key, slot, tap, person.name, size=36, chosen=person == taken)
        if taken and taken not in seat.people and len(seat.people) < MOST_IN_A_TEAM:
            move, label = partial(self._move, taken, seat.id), self.t("teams.here")
            slot = slots[len(seat.people)]
            form.button(f"into:{seat.pawn}", slot, move, label, "plus", style="sky", size=36)

    def _tap(self, person: str) -> None:
        lineup = self.session.lobby
        taken, other = lineup.find(self._taken), lineup.find(person)
        self._taken = None if taken else person
        if taken and other:
            teams.swap_people(lineup, taken, other)

    def _move(self, person: Seat, seat_id: str | None) -> None:
        self._taken = None
        teams.move_person(self.session.lobby, person.id, seat_id)
        self.ui.speaker.play("place")

    def _edit(self, person: str) -> None:
        self._taken = None
        self.ui.stack.push(LineupEditor(self.ui, self.session, self.phones, person))

    def _shuffle(self) -> None:
        teams.shuffle(self.session.lobby, self.session.dice)

    def _undo(self) -> None:
        if teams.can_undo_teams(self.session.lobby):
            teams.undo_teams(self.session.lobby)
            self.close()
        else:
            self.ui.stack.push(
                message(self.ui, self.t("teams.title"), self.t("teams.needed"), "team")
            )
