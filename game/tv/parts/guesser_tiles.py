"""A named tile for each guesser, while pawns are placed at once."""

from pygame import Rect

from game.engine.seats import Seat
from game.tv.parts import side
from game.tv.parts.board import CABINET
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render.display_list import SMALLEST_TEXT, DisplayList
from game.tv.render.layout import grid, row
from game.tv.render.palette import INK, WHITE
from game.tv.render.sprites import Face

MOST_AT_THE_SIDE = 4  # more rows would be too low to tap
_GAP, _NARROW = 4, 290


def tile_places(count: int) -> list[Rect]:
    """The tiles take the turn card's place, or for a crowd the track's."""
    if count <= MOST_AT_THE_SIDE:
        height = min(94, (side.TURN_CARD.height + _GAP) // count - _GAP)
        return grid(count, 1, side.TURN_CARD, (side.WIDTH, height), _GAP)
    width = (CABINET.width - 16) // count - _GAP
    return row(count, 982, (width, 92), _GAP, CABINET.centerx)


def short_name(canvas: DisplayList, name: str, width: int) -> str:
    """Turns a name's leading words into initials until it fits, and after that cuts it short."""

    def fits(text: str) -> bool:
        return canvas.measure(text, SMALLEST_TEXT, True) * 0.85 <= width

    *leading, last = name.split(" ")
    initials = [f"{word[:1]}." for word in leading]
    texts = [" ".join([*initials[:at], *leading[at:], last]) for at in range(len(leading) + 1)]
    texts += [last, *(f"{last[:end]}…" for end in range(len(last) - 1, 0, -1))]
    return next(filter(fits, texts), texts[-1])


def draw_tile(
    canvas: DisplayList, face: Rect, seat: Seat, look: Face, mark: str | None, *, lit: bool
) -> None:
    """Draws on the face of a button or a card. `mark` is an icon beside the mascot."""
    if face.width < _NARROW:
        size, spot = SMALL, (face.centerx, face.top + 25)
        corner = (face.centerx + 46, face.top + 26)
        name = Rect(face.left + 8, face.top + 48, face.width - 16, 32)
    else:
        size = MEDIUM if face.height >= MEDIUM else SMALL
        spot = (face.left + 11 + size // 2, face.centery + 2)
        corner = (face.left + size, face.bottom - 14)
        name = Rect(face.left + size + 22, face.top + 2, face.width - size - 32, face.height)
    canvas.pawn(seat.pawn, spot, size, face=look)
    if mark:
        done = mark == "check"
        canvas.disc(corner, 38, WHITE if done else INK, edge=INK)
        canvas.icon(mark, corner, 24, INK if done else WHITE)
    text, ink = short_name(canvas, seat.name, name.width), INK if lit else WHITE
    canvas.text(text, name, 36 if size == MEDIUM else 32, ink, bold=True)
