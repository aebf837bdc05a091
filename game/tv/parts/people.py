"""Seats as tiles."""

from functools import cache
from typing import NamedTuple

import tomli
from pygame import Rect

from game.colour.oklab import Rgb, from_hex, mix
from game.engine.seats import Seat
from game.system.paths import ASSETS
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, grid
from game.tv.render.palette import INK, MUTED, WHITE
from game.tv.ui.canvas import Action, ButtonCanvas

# Pawns come in few sizes, since each size is rasterised anew.
SMALL, MEDIUM, LARGE, HUGE = 46, 76, 124, 200
_GIANT = 280
_WIDEST_TILE, _TALLEST_TILE, _NARROWEST_IN_ONE_ROW, _GAP = 360, 460, 280, 12
_MARK, _MEMBER_LINE, _MOST_MEMBER_LINES = 36, 40, 3


class MascotPlace(NamedTuple):
    """Where a tile's mascot stands."""

    centre: Point
    size: int


@cache
def _tints() -> dict[str, Rgb]:
    colours = tomli.loads((ASSETS / "pawns" / "pawns.toml").read_text(encoding="utf-8"))
    return {pawn: mix(from_hex(colour), WHITE, 0.5) for pawn, colour in colours.items()}


def tint(pawn: str) -> Rgb:
    """A pale colour for that mascot to stand on, which takes dark text."""
    return _tints()[pawn]


def places(count: int, area: Rect) -> list[Rect]:
    """The places of tiles, in one row or in two even rows."""
    rows = 1 if count * (_NARROWEST_IN_ONE_ROW + _GAP) <= area.width + _GAP else 2
    columns = max(1, -(-count // rows))
    width = min(_WIDEST_TILE, (area.width + _GAP) // columns - _GAP)
    height = min(_TALLEST_TILE, (area.height + _GAP) // rows - _GAP)
    return grid(count, columns, area, (width, height), _GAP)


def tile(
    canvas: ButtonCanvas,
    rect: Rect,
    seat: Seat,
    action: Action,
    connected: bool | None = None,
    *,
    editable: bool = False,
) -> MascotPlace:
    """A player or a team, with their names filled in, as a button. The caller draws the mascot."""
    face = canvas.button(f"player:{seat.pawn}", rect, action, style="card")
    return draw_tile(canvas, face, seat, connected, editable=editable)


def draw_tile(
    canvas: DisplayList,
    face: Rect,
    seat: Seat,
    connected: bool | None = None,
    *,
    editable: bool = False,
) -> MascotPlace:
    """Draws a seat on the face of a button or a card."""
    face = face.inflate(-16, 0)
    lines = _member_lines(seat)
    members_top = face.bottom - 8 - _MEMBER_LINE * len(lines)
    for index, names in enumerate(lines):
        line = Rect(face.left + 4, members_top + index * _MEMBER_LINE, face.width - 8, _MEMBER_LINE)
        canvas.text(names, line, 32, MUTED)
    room = Rect(face.left, face.top + 8, face.width, members_top - face.top - 8)
    marks = _marks(seat, connected)
    if seat.members and room.height < LARGE + 64:
        return _draw_strip(canvas, room, seat, marks)
    plate = 64 if room.height > HUGE else 48
    stage = Rect(room.topleft, (room.width, room.height - plate))
    canvas.panel(stage, tint(seat.pawn), 20)
    name = Rect(room.left + 4, stage.bottom + 2, room.width - 8, plate)
    canvas.text(seat.name, name, 44, bold=True)
    for index, mark in enumerate(marks):
        canvas.icon(mark, (stage.left + 26, stage.top + 26 + 38 * index), _MARK, INK)
    if editable:
        canvas.icon("pencil", (stage.right - 26, stage.top + 26), 32, INK)
    return MascotPlace(
        stage.center, next((size for size in (_GIANT, HUGE) if min(stage.size) >= size), LARGE)
    )


def _member_lines(team: Seat) -> list[str]:
    """A large team's last line counts those who are not named."""
    names = [member.shown_name for member in team.members]
    if len(names) > _MOST_MEMBER_LINES:
        return [*names[: _MOST_MEMBER_LINES - 1], f"+{len(names) - _MOST_MEMBER_LINES + 1}"]
    return names


def _marks(seat: Seat, connected: bool | None) -> list[str]:
    shown = {
        "robot": seat.computer,
        "glasses": seat.colour_help and not seat.computer,
        "child": (seat.free_pick or seat.helping_hand) and not seat.computer,
        "phone": connected,
        "warning": connected is False,
    }
    return [icon for icon, wanted in shown.items() if wanted]


def _draw_strip(canvas: DisplayList, room: Rect, team: Seat, marks: list[str]) -> MascotPlace:
    """The mascot beside the name, where the members leave little room."""
    canvas.panel(room, tint(team.pawn), 20)
    size = MEDIUM if room.height >= MEDIUM else SMALL
    name = Rect(room.left + size + 12, room.top, room.width - size - 20, room.height)
    for mark in reversed(marks):
        if canvas.measure(team.name, 32, True) <= name.width - _MARK:
            name.width -= _MARK
            canvas.icon(mark, (name.right + _MARK / 2, room.centery), _MARK, INK)
    canvas.text(team.name, name, 36, INK, "left", bold=True)
    return MascotPlace((room.left + 6 + size / 2, room.centery), size)
