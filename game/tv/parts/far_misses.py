"""Pawns beyond the reveal's window: each is a pin at its edge that points to where the pawn is."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Rect, Vector2

from game.colour.board import board_of
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts.camera import WINDOW, Camera
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import around
from game.tv.render.palette import INK, PAPER
from game.tv.render.standing import StandingPawn, draw_crowd
from game.words.i18n.locale import Translator

_DISC, _PAWN_SQUARE, _TIP, _TIP_BASE = 88, 92, 74, 26
_ROOM = (128, 124)
# The pins' centres lie on a grid. Captions and remarks lie across the window's lower edge.
_FIELD = Rect(WINDOW.left + 78, WINDOW.top + 78, WINDOW.width - 156, WINDOW.height - 190)
_PLACES = [
    Vector2(_FIELD.left + _FIELD.width * column / 9, _FIELD.top + _FIELD.height * row / 4)
    for column in range(10)
    for row in range(5)
]


class Pin(NamedTuple):
    square: Square
    centre: Vector2
    direction: Vector2  # of length 1, from the target towards the square

    @property
    def room(self) -> Rect:
        return around((self.centre.x, self.centre.y), *_ROOM)


def pins(
    camera: Camera, target: Square, squares: Iterable[Square], busy: Sequence[Rect]
) -> list[Pin]:
    """Each as near as it can be to where the way to its square leaves the window."""
    placed: list[Pin] = []
    start = Vector2(camera.centre(target))
    for square in sorted(squares, key=lambda one: (-one.distance(target), one)):
        direction = (Vector2(camera.centre(square)) - start).normalize()
        crossing = _FIELD.clipline(start, start + direction * WINDOW.width * 2)
        wanted = Vector2(crossing[1]) if crossing else start
        taken = [*busy, *(pin.room for pin in placed)]
        choices = (Pin(square, place, direction) for place in _PLACES)
        placed.append(
            min(
                choices, key=lambda pin: (_covered(pin.room, taken), (pin.centre - wanted).length())
            )
        )
    return placed


def _covered(room: Rect, taken: Sequence[Rect]) -> int:
    return sum(part.width * part.height for part in map(room.clip, taken))


def draw_pin(
    canvas: DisplayList, t: Translator, view: View, pin: Pin, figures: Sequence[StandingPawn]
) -> None:
    """The pin has the colour that was chosen, and the number of squares by which it missed."""
    centre, across = (pin.centre.x, pin.centre.y), pin.direction.rotate(90)
    for inset, shade in ((0, INK), (4, PAPER)):
        root, half = pin.centre + pin.direction * _DISC * 0.36, across * (_TIP_BASE - inset)
        corners = (root + half, pin.centre + pin.direction * (_TIP - 2 * inset), root - half)
        canvas.disc(centre, _DISC + 8 - 2 * inset, shade)
        canvas.polygon([(corner.x, corner.y) for corner in corners], shade)
    canvas.disc(centre, _DISC - 10, board_of(view).colours[pin.square])
    draw_crowd(canvas, around(centre, _PAWN_SQUARE), figures)
    text = t("score.miss", count=pin.square.distance(view.history[-1].target))
    below = -52 if pin.direction.y > 0.4 else 52  # clear of the tip
    canvas.badge(text, (centre[0], centre[1] + below), 32, INK, PAPER)
