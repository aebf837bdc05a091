"""The game's name, cut out of the board's own colours."""

from functools import lru_cache
from math import cos, sin, tau

import pygame
from pygame import Surface

from game.colour.board import board_colours
from game.engine.squares import Square
from game.tv.render import typeset
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point
from game.tv.render.motion import overshoot
from game.tv.render.palette import WHITE

_SIZE, _TILE, _LIP = 190, 27, 9
_SPACING = 6


def _source(share: float) -> Square:
    """Goes once round the board, through the bright ring between its dark edge and pale middle."""
    angle = (0.66 - share) * tau
    return Square(round(7.5 + 4.6 * sin(angle)), round(13.5 + 9.6 * cos(angle)))


@lru_cache(maxsize=1)
def _letters(text: str, size: int, tile: int, lip: int) -> list[tuple[Surface, int]]:
    letters = []
    for index, letter in enumerate(text):
        shape, rise = typeset.line(letter, size, True, WHITE)
        middle = _source(index / len(text))
        face = shape.copy()
        for y in range(0, face.height, tile):
            for x in range(0, face.width, tile):
                square = Square(
                    min(15, max(0, middle.row + y // tile - 2)),
                    min(29, max(0, middle.column + x // tile - 2)),
                )
                face.fill(board_colours()[square], (x, y, tile, tile), pygame.BLEND_RGB_MULT)
        shadow = face.copy()
        shadow.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
        image = Surface((face.width, face.height + lip), pygame.SRCALPHA)
        image.blits([(shadow, (0, lip)), (shadow, (0, lip // 2)), (face, (0, 0))])
        letters.append((image, rise))
    return letters


def draw_title(
    canvas: DisplayList, text: str, centre: Point, wave: float | None, arrivals: list[float]
) -> None:
    """`wave` is the time for the bobbing, if any. `arrivals` is how far each letter has dropped."""
    if not any(arrivals):
        return
    length = canvas.layout.length
    letters = _letters(text, length(_SIZE), length(_TILE), length(_LIP))
    x, y = canvas.layout.pixel(centre)
    x -= sum(image.width + length(_SPACING) for image, _ in letters) // 2
    for index, (image, rise) in enumerate(letters):
        bob = 0 if wave is None else round(length(8) * sin(wave * 2.2 - index * 0.6))
        bob -= round(length(260) * (1 - overshoot(arrivals[index])))
        if arrivals[index]:
            canvas.items.append((image, (x, y - rise + bob, *image.size)))
        x += image.width + length(_SPACING)
