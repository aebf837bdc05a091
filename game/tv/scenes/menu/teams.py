"""How many teams there are, and who is in which. One tap takes a person, and one moves them."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine.rules import MOST_IN_A_TEAM, MOST_PLAYERS
from game.engine.seats import Person, Seat
from game.session import teams
from game.session.who_is_who import seated
from game.tv.parts import people
from game.tv.render.layout import row
from game.tv.render.palette import GOLD, INK, MUTED
from game.tv.scene import SessionScene
from game.tv.scenes.overlays.dialog import tell
from game.tv.scenes.overlays.overlay import (
    LEFT_BUTTON,
    RIGHT_BUTTON,
    draw_done_button,
    draw_heading,
)
from game.tv.scenes.overlays.player import PlayerEditor
from game.tv.ui.canvas import ButtonCanvas

_COLUMNS, _ROWS, _ROW_STEP, _CELL_HEIGHT, _GAP = 6, 8, 84, 76, 10
_TOP, _WIDTH, _WIDEST_CELL = 252, 1856, 440
_COUNT = Rect(62, 146, 560, 88)


class TeamsScene(SessionScene):
    _taken: str | None = None  # the id of whoever is being moved

    def back(self) -> None:
        if self._taken:
            self._taken = None
        else:
            self.close()

    def build(self, canvas: ButtonCanvas) -> None:
        t, seats = self.t, self.session.lobby.seats
        taken = seated(self.session, self._taken)
        draw_heading(self, canvas, t("teams.title"))
        self._draw_count(canvas)
        line = t("teams.where_to", name=taken.shown_name) if taken else t("teams.text")
        room = Rect(_COUNT.right + 24, _COUNT.top, 1836 - _COUNT.right, _COUNT.height)
        canvas.paragraph(line, room, 32, GOLD if taken else MUTED, "left", bold=True)
        for seat, cells in zip(seats, _cells(seats), strict=True):
            self._draw_team(canvas, seat, cells, taken)
        if taken:
            own = self.session.lobby.seat_of(taken.id)
            seat_free = len(seats) < MOST_PLAYERS and bool(own and own.members)
            alone, label = partial(self._move, taken, None), t("teams.own_seat")
            canvas.button("own_seat", LEFT_BUTTON, alone, label, "person", enabled=seat_free)
            edit = partial(self._edit, Seat.of(taken))
            canvas.button("edit", RIGHT_BUTTON, edit, t("player.title"), "pencil")
        else:
            canvas.button("undo_teams", LEFT_BUTTON, self._undo, t("teams.undo"), "undo")
            shuffle = partial(teams.shuffle, self.session.lobby, self.session.dice)
            canvas.button("shuffle", RIGHT_BUTTON, shuffle, t("teams.shuffle"), "dice")
        draw_done_button(self, canvas)

    def _draw_count(self, canvas: ButtonCanvas) -> None:
        lobby = self.session.lobby
        count, allowed = sum(not seat.computer for seat in lobby.seats), teams.counts(lobby)
        canvas.text(self.t("teams.count", count=count), _COUNT.inflate(-260, 0), 52, bold=True)
        fewer = max((one for one in allowed if one < count), default=0)
        more = min((one for one in allowed if one > count), default=0)
        steps = (("fewer", "minus", fewer, _COUNT.left), ("more", "plus", more, _COUNT.right - 120))
        for key, icon, wanted, left in steps:
            rect = Rect(left, _COUNT.top, 120, _COUNT.height)
            split = partial(teams.make_teams, lobby, wanted)
            canvas.button(key, rect, split, icon=icon, style="sky", enabled=bool(wanted))

    def _draw_team(
        self, canvas: ButtonCanvas, seat: Seat, cells: Sequence[Rect], taken: Person | None
    ) -> None:
        head, *slots = cells
        for left in sorted({cell.left for cell in cells}):
            column = [cell for cell in cells if cell.left == left]
            canvas.panel(column[0].unionall(column).inflate(6, 6), people.tint(seat.pawn), 28)
        has_room = not seat.computer and len(seat.people) < MOST_IN_A_TEAM
        if taken and has_room and not seat.has(taken.id):
            move = partial(self._move, taken, seat.pawn)
            canvas.button(f"into:{seat.pawn}", head, move, seat.name, "plus", style="sky", size=36)
        else:
            canvas.hotspot(f"player:{seat.pawn}", head, partial(self._edit, seat))
            canvas.pawn(seat.pawn, (head.left + people.MEDIUM / 2, head.centery), people.MEDIUM - 8)
            name = Rect(head.left + 76, head.top, head.width - 82, head.height)
            canvas.text(seat.name, name, 44, INK, "left", bold=True)
        for person, slot in zip(seat.people, slots, strict=True):
            key, tap = f"person:{person.id}", partial(self._tap, person)
            canvas.button(key, slot, tap, person.shown_name, size=36, chosen=person == taken)

    def _tap(self, person: Person) -> None:
        taken = seated(self.session, self._taken)
        self._taken = None if taken else person.id
        if taken:
            teams.swap_people(self.session.lobby, taken, person)

    def _move(self, person: Person, pawn: str | None) -> None:
        self._taken = None
        teams.move_person(self.session.lobby, person, pawn)
        self.ui.speaker.play("place")

    def _edit(self, seat: Seat) -> None:
        self._taken = None
        self.open(PlayerEditor, seat)

    def _undo(self) -> None:
        if teams.can_undo_teams(self.session.lobby):
            teams.undo_teams(self.session.lobby)
            self.close()
        else:
            title, text = self.t("teams.title"), self.t("teams.needed")
            tell(self.ui, title, text, "team")


def _cells(seats: Sequence[Seat]) -> list[list[Rect]]:
    """Each team gets a cell for its name and one for each person, running down the columns."""
    sizes = [1 + len(seat.people) for seat in seats]
    starts: list[int] = []
    # A team starts a column of its own if all can, or else where it would otherwise be divided.
    for least_room in ([_ROWS] * len(sizes), sizes, [0] * len(sizes)):
        starts, cell = [], 0
        for size, least in zip(sizes, least_room, strict=True):
            room = -cell % _ROWS
            starts.append(cell + (room if room < least else 0))
            cell = starts[-1] + size
        if cell <= _COLUMNS * _ROWS:
            break
    count = max(1, -(-cell // _ROWS))
    width = min(_WIDEST_CELL, (_WIDTH + _GAP) // count - _GAP)
    columns = row(count, _TOP, (width, _CELL_HEIGHT), _GAP)
    return [
        [columns[at // _ROWS].move(0, at % _ROWS * _ROW_STEP) for at in range(start, start + size)]
        for start, size in zip(starts, sizes, strict=True)
    ]
