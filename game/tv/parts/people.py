"""Players as tiles and name plates."""

from pygame import Rect

from game.engine.moves import Player
from game.tv.form import Action, Form
from game.tv.layout import Point
from game.tv.page import Page
from game.tv.palette import MUTED, WHITE
from game.tv.room import Room

# Pawns come in few sizes, so that they can all be rasterised ahead of time.
SMALL, MEDIUM, LARGE, HUGE = 46, 76, 124, 200
TILE = (340, 208)
_MARK = 40


def tile(form: Form, room: Room, rect: Rect, player: Player, action: Action) -> Point:
    """A player as a button. Returns where the pawn goes, which the caller may animate."""
    face = form.button(f"player:{player.pawn}", rect, action, style="card")
    form.text(room.name(player), Rect(face.left + 12, face.bottom - 62, face.width - 24, 56), 44)
    connected = room.phones.connected(player)
    if player.computer:
        form.icon("robot", (face.left + 36, face.top + 36), _MARK)
    elif connected is not None:
        form.icon("phone" if connected else "warning", (face.left + 36, face.top + 36), _MARK)
    if player.colour_help:
        form.icon("glasses", (face.left + 36, face.top + 84), _MARK)
    return face.centerx, face.top + 76


def editable_mark(page: Page, rect: Rect) -> None:
    page.icon("pencil", (rect.right - 36, rect.top + 38), 32, MUTED)


def name_plate(page: Page, rect: Rect, player: Player, size: int = 32) -> None:
    """A small pawn, and the name beside it."""
    page.pawn(player.pawn, (rect.left + SMALL / 2, rect.centery), SMALL)
    room = Rect(rect.left + SMALL + 6, rect.top, rect.width - SMALL - 6, rect.height)
    page.text(player.name, room, size, WHITE, "left")
