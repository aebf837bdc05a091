"""Players as tiles and name plates."""

from functools import cache

import tomli
from pygame import Rect

from game.colour.oklab import Rgb, from_hex, mix
from game.engine.setup import Player
from game.system.paths import ASSETS
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, grid
from game.tv.render.palette import INK, WHITE
from game.tv.ui.form import Action, Form

# Pawns come in few sizes, so that they can all be rasterised ahead of time.
SMALL, MEDIUM, LARGE, HUGE = 46, 76, 124, 200
_TILE_WIDTH, _TILES_IN_A_ROW = 340, 5
_SHORT_TILE, _TALL_TILE = 208, 330
_MARK = 40


@cache
def _tints() -> dict[str, Rgb]:
    colours = tomli.loads((ASSETS / "pawns" / "pawns.toml").read_text(encoding="utf-8"))
    return {pawn: mix(from_hex(colour), WHITE, 0.5) for pawn, colour in colours.items()}


def places(count: int, area: Rect) -> list[Rect]:
    """For tiles: one row of tall ones, or two even rows."""
    if count <= _TILES_IN_A_ROW:
        return grid(count, _TILES_IN_A_ROW, area, (_TILE_WIDTH, _TALL_TILE))
    return grid(count, -(-count // 2), area, (_TILE_WIDTH, _SHORT_TILE))


def pawn_size(tile: Rect) -> int:
    return HUGE if tile.height == _TALL_TILE else LARGE


def tile(
    form: Form, rect: Rect, player: Player, name: str, connected: bool | None, action: Action
) -> Point:
    """A player as a button. Returns where the pawn goes, which the caller may animate."""
    face = form.button(f"player:{player.pawn}", rect, action, style="card")
    plate = 80 if rect.height == _TALL_TILE else 58
    stage = Rect(face.left + 6, face.top + 6, face.width - 12, face.height - plate - 6)
    form.panel(stage, _tints()[player.pawn], 20)
    plate_rect = Rect(face.left + 12, stage.bottom, face.width - 24, plate)
    form.text(name, plate_rect, 52 if rect.height == _TALL_TILE else 44, bold=True)
    marks = ["robot"] if player.computer else ["glasses"] if player.colour_help else []
    if connected is not None:
        marks.append("phone" if connected else "warning")
    for index, mark in enumerate(marks):
        form.icon(mark, (face.left + 38, face.top + 38 + 52 * index), _MARK, INK)
    return stage.center


def editable_mark(canvas: DisplayList, rect: Rect) -> None:
    canvas.icon("pencil", (rect.right - 36, rect.top + 38), 32, INK)


def name_plate(canvas: DisplayList, rect: Rect, player: Player, size: int = 32) -> None:
    """A small pawn, and the name beside it."""
    canvas.pawn(player.pawn, (rect.left + SMALL / 2, rect.centery), SMALL)
    room = Rect(rect.left + SMALL + 6, rect.top, rect.width - SMALL - 6, rect.height)
    canvas.text(player.name, room, size, WHITE, "left")
