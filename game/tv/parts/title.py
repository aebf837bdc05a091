"""The game's name, cut out of the classic board's colours."""

from functools import lru_cache
from math import sin

import pygame
from pygame import Surface

from game.colour.board import CLASSIC
from game.engine.squares import Square
from game.tv.parts.wallpaper import bright_square
from game.tv.render import sprites, typeset
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.motion import overshoot
from game.tv.render.palette import NIGHT, WHITE

_SIZE, _TILE, _RIM = 150, 22, 6
_SPACING = -14  # a letter's image has clear margins


@lru_cache(maxsize=1)
def _letters(text: str, size: int, tile: int, rim: int) -> list[tuple[Surface, int]]:
    letters = []
    for index, letter in enumerate(text):
        if letter.isspace():
            letters.append((Surface((size // 4, 1), pygame.SRCALPHA), 0))
            continue
        shape, rise = typeset.line(letter, size, True, WHITE)
        middle = bright_square(index / len(text))
        face = shape.copy()
        for y in range(0, face.height, tile):
            for x in range(0, face.width, tile):
                square = Square(
                    min(15, max(0, middle.row + y // tile - 2)),
                    min(29, max(0, middle.column + x // tile - 2)),
                )
                face.fill(CLASSIC.colours[square], (x, y, tile, tile), pygame.BLEND_RGB_MULT)
        white = sprites.outline_of(shape, rim, 0, WHITE)
        image = sprites.outline_of(white, rim, rim + rim // 2, NIGHT).copy()
        image.blits([(white, (rim, rim)), (face, (2 * rim, 2 * rim))])
        letters.append((image, rise + 2 * rim))
    return letters


def draw_title(
    canvas: DisplayList, text: str, centre: Point, wave: float | None, arrivals: list[float]
) -> None:
    """`wave` is the time for the bobbing, if any. `arrivals` is how far each letter has dropped."""
    if not any(arrivals):
        return
    length = canvas.layout.length
    letters = _letters(text, length(_SIZE), length(_TILE), length(_RIM))
    x, y = canvas.layout.pixel(centre)
    spacing = round(_SPACING * canvas.layout.scale)
    x -= sum(image.width + spacing for image, _ in letters) // 2
    for index, (image, rise) in enumerate(letters):
        bob = 0 if wave is None else round(length(8) * sin(wave * 2.2 - index * 0.6))
        bob -= round(length(260) * (1 - overshoot(arrivals[index])))
        if arrivals[index]:
            canvas.items.append((image, (x, y - rise + bob, *image.size)))
        x += image.width + spacing
