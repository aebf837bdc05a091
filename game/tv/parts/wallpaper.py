"""The stage: a fan of the classic board's colours, behind screens where nobody is judging one."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from functools import lru_cache
from math import cos, hypot, radians, sin

import pygame
from pygame import Surface, Vector2

from game.colour.board import CLASSIC
from game.colour.oklab import Rgb, luminance
from game.engine.squares import COLUMNS, ROWS, Square
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import HEIGHT, WIDTH, Layout
from game.tv.render.painting import Item
from game.tv.render.palette import NIGHT, WHITE, Mood

_PIVOT = (WIDTH / 2, HEIGHT + 160)
_BLADES = 27
_SHADED = 0.76  # every other blade
_HALF_FAN = 84  # degrees
# From red to blue: yellows and greens turn to mud when they are dark enough for text.
_FIRST_COLUMN, _LAST_ROW = 14, 9
_SATURATION = 0.84
# Gold text keeps 4.5 to 1 up to this luminance, and white has more than 6.
_BRIGHTEST = 0.108
_TRIM, _TRIM_TILES = 12, 32
# Loose squares at the left edge, mirrored at the right: x, y, side and tilt.
_LOOSE_SQUARES = (
    (-4, 250, 84, 18), (44, 420, 44, -24), (-10, 590, 70, -12), (30, 790, 50, 30),
    (40, 980, 130, -16), (176, 1050, 96, 22), (170, 930, 46, 40), (290, 1010, 40, -20),
)  # fmt: skip


def bright_square(share: float) -> Square:
    """Goes once round the board, through the bright ring between its dark edge and pale middle."""
    angle = radians((0.66 - share) * 360)
    return Square(round(ROWS / 2 - 0.5 + 4.6 * sin(angle)), round(13.5 + 9.6 * cos(angle)))


def _deepened(colour: Rgb, brightness: float) -> Rgb:
    """A vivid colour of the same hue, with a luminance of at most `brightness`."""
    full = hsv_to_rgb(rgb_to_hsv(*colour)[0], _SATURATION, 1)
    value = 250
    while True:
        red, green, blue = (int(part * value) for part in full)
        excess = luminance((red, green, blue)) / brightness
        if excess <= 1:
            return red, green, blue
        value = min(value - 1, int(value / excess**0.45))


def _fan(layout: Layout) -> Surface:
    # With a palette it is quick to draw and to dim, and takes a quarter of the memory.
    image = Surface(layout.size, depth=8)
    edge = [Square(2, column) for column in range(_FIRST_COLUMN, COLUMNS)]
    edge += [Square(row, COLUMNS - 1) for row in range(3, _LAST_ROW + 1)]
    pivot = Vector2(layout.pixel(_PIVOT))
    # Just beyond every corner, even between two tips: rows outside the window take time too.
    reach = 1.15 * hypot(image.width / 2, max(pivot.y, image.height - pivot.y))
    colours: list[Rgb] = []
    for blade in range(_BLADES):
        hue = CLASSIC.colours[edge[blade * (len(edge) - 1) // (_BLADES - 1)]]
        colours.append(_deepened(hue, _BRIGHTEST * (_SHADED if blade % 2 else 1)))
        angles = [_HALF_FAN * (2 * side / _BLADES - 1) for side in (blade, blade + 1)]
        # The outer blades open on, to meet below the pivot in a tall window.
        if blade == 0:
            angles = [-180, -135, *angles]
        elif blade == _BLADES - 1:
            angles += [135, 180]
        tips = (pivot + Vector2(0, -reach).rotate(angle) for angle in angles)
        pygame.draw.polygon(image, blade, [pivot, *tips])
    image.set_palette(colours)
    return image


@lru_cache(maxsize=1)
def _backdrop(layout: Layout) -> list[Item]:
    width, height = layout.size
    items: list[Item] = [(_fan(layout), (0, 0, width, height))]
    trim, seam = layout.length(_TRIM), layout.length(3)
    items.append((NIGHT, (0, 0, width, trim + seam)))
    for tile in range(_TRIM_TILES):
        left, right = width * tile // _TRIM_TILES, width * (tile + 1) // _TRIM_TILES
        colour = CLASSIC.colours[bright_square(tile / _TRIM_TILES)]
        items.append((colour, (left, 0, right - left, trim)))
    return items


@lru_cache(maxsize=1)
def _loose_squares(layout: Layout) -> list[Item]:
    canvas = DisplayList(layout)
    beyond = layout.left / layout.scale
    for index, (x, y, side, tilt) in enumerate(_LOOSE_SQUARES * 2):
        right = index >= len(_LOOSE_SQUARES)
        centre = Vector2(WIDTH - x + beyond if right else x - beyond, y)
        colour = CLASSIC.colours[bright_square(index * 0.382 % 1)]
        for shade, reach in ((NIGHT, side + 18), (WHITE, side + 10), (colour, side)):
            spoke = Vector2(reach / 2, reach / 2).rotate(-tilt if right else tilt)
            corners = (centre + spoke.rotate(turn) for turn in range(0, 360, 90))
            canvas.polygon([(corner.x, corner.y) for corner in corners], shade)
    return canvas.items


def draw_wallpaper(canvas: DisplayList, *, festive: bool = False) -> None:
    """Sets the stage's mood. `festive` strews bright squares down the sides, so no text there."""
    canvas.mood = Mood.STAGE
    canvas.items += _backdrop(canvas.layout)
    if festive:
        canvas.items += _loose_squares(canvas.layout)
