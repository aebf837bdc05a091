"""Shapes that carry words: speech bubbles, ribbons and dialog boxes."""

from typing import Literal

from pygame import Rect, Vector2

from game.colour.oklab import Rgb, contrast, mix
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.palette import BERRY, INK, PAPER, RAISED, WHITE

Side = Literal["left", "right", "top", "bottom"]

_OUTWARDS = {"left": (-1, 0), "right": (1, 0), "top": (0, -1), "bottom": (0, 1)}
_TAIL, _EDGE = 26, 4


def ink_on(colour: Rgb) -> Rgb:
    """Dark or white, whichever reads better."""
    return max((INK, WHITE), key=lambda ink: contrast(ink, colour))


def draw_swatch(canvas: DisplayList, rect: Rect, colour: Rgb, radius: int = 26) -> Rgb:
    """A colour in a white rim. Returns the ink for words on it."""
    canvas.panel(rect, WHITE, radius)
    canvas.panel(rect.inflate(-8, -8), colour, radius - 4)
    return ink_on(colour)


def draw_bubble(
    canvas: DisplayList, rect: Rect, text: str = "", size: int = 52, *, tail: Side = "left"
) -> None:
    """The tail reaches 26 units beyond the middle of that side."""
    radius = min(40, rect.height // 3)
    canvas.panel(rect, INK, radius)
    out = Vector2(_OUTWARDS[tail])
    along = out.rotate(90)
    root = Vector2(rect.center) + out.elementwise() * Vector2(rect.size) / 2

    def draw_tail(inset: float, shade: Rgb) -> None:
        base, half = root - out * (_EDGE + 2), _TAIL * 0.9 - inset * 1.2
        corners = (base + along * half, root + out * (_TAIL - inset * 1.7), base - along * half)
        canvas.polygon([(corner.x, corner.y) for corner in corners], shade)

    draw_tail(0, INK)
    canvas.panel(rect.inflate(-2 * _EDGE, -2 * _EDGE), PAPER, radius - _EDGE)
    draw_tail(_EDGE, PAPER)
    canvas.paragraph(text, rect.inflate(-48, -8), size, INK, bold=True)


def draw_ribbon(
    canvas: DisplayList,
    text: str,
    centre: Point,
    size: int = 64,
    colour: Rgb = BERRY,
    widest: int = 1400,
) -> Rect:
    """A title on a band with forked ends, which reach `size` beyond the returned band."""
    width = min(widest, canvas.measure(text, size, True) + 2 * size)
    band = around(centre, width, round(size * 1.4) + 20)
    top, bottom = band.top + size * 0.35, band.bottom + size * 0.2
    for edge, out in ((band.left, -1), (band.right, 1)):
        for inset, shade in ((0, INK), (_EDGE, mix(colour, canvas.tone(INK), 0.25))):
            root, tip = edge - out * (size / 2 - inset), edge + out * (size - 2 * inset)
            notch = (edge + out * (size * 0.6 - 1.2 * inset), (top + bottom) / 2)
            upper, lower = top + inset, bottom - inset
            canvas.polygon([(root, upper), (tip, upper), notch, (tip, lower), (root, lower)], shade)
    face = canvas.card(band, colour, 16, depth=6)
    room = face.inflate(-size, 0).move(0, 3)  # Vietnamese stacks two marks above a letter
    canvas.text(text, room, size, ink_on(colour), bold=True)
    return band


def draw_dialog_box(canvas: DisplayList, rect: Rect, title: str) -> Rect:
    """A framed card with its title on a ribbon across the top edge. Returns the room inside."""
    face = canvas.card(rect, PAPER, 56, depth=14)
    canvas.panel(face.inflate(-28, -28).move(0, 2), RAISED, 42)
    draw_ribbon(canvas, title, (rect.centerx, rect.top + 8), widest=rect.width - 200)
    return Rect(face.left + 48, face.top + 84, face.width - 96, face.height - 124)
