"""Rounded boxes in pixels, as plain fills with small sprites for their curved parts."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.colour.oklab import Rgb
from game.tv.render import sprites
from game.tv.render.layout import Box
from game.tv.render.painting import Item
from game.tv.render.palette import BLACK, WHITE


class Relief(NamedTuple):
    """A face with a shine above it, a lip below it and an edge round it."""

    edge: Rgb
    shine: Rgb
    face: Rgb
    lip: Rgb
    edge_width: int
    shine_height: int
    lip_height: int


def _in_corners(images: tuple[Surface, ...], box: Box, r: int) -> list[tuple[Surface, Box]]:
    x, y, width, height = box
    right, bottom = x + width - r, y + height - r
    spots = ((x, y), (right, y), (x, bottom), (right, bottom))
    return [(image, (*at, r, r)) for image, at in zip(images, spots, strict=True)]


@lru_cache(maxsize=256)
def rounded(box: Box, colour: Rgb, radius: int) -> tuple[Item, ...]:
    x, y, width, height = box
    r = min(radius, width // 2, height // 2)
    if r < 1:
        return ((colour, box),)
    return (
        (colour, (x + r, y, width - 2 * r, r)),
        (colour, (x, y + r, width, height - 2 * r)),
        (colour, (x + r, y + height - r, width - 2 * r, r)),
        *_in_corners(sprites.corners(colour, r), box, r),
    )


def cut_corners(image: Surface, rect: Rect, radius: int) -> None:
    """Rounds what is drawn in `rect`, by making the image clear beyond its curves."""
    r = min(radius, rect.width // 2, rect.height // 2)
    if r < 1:
        return
    for mask, box in _in_corners(sprites.corners(WHITE, r), (*rect.topleft, *rect.size), r):
        image.blit(mask, box, special_flags=pygame.BLEND_RGBA_MIN)


@lru_cache(maxsize=16)
def tile_mask(size: tuple[int, int], gap: int, radius: int, colour: Rgb) -> Surface:
    """A mask that turns a plain fill of any colour into a rounded tile with a gap around it."""
    mask = Surface(size, pygame.SRCALPHA)
    mask.fill(colour)
    for what, box in rounded((gap // 2, gap // 2, size[0] - gap, size[1] - gap), BLACK, radius):
        if isinstance(what, tuple):
            mask.fill((0, 0, 0, 0), box)
        else:
            mask.blit(what, box, special_flags=pygame.BLEND_RGBA_SUB)
    return mask


def hollow(box: Box, colour: Rgb, radius: int, thickness: int) -> tuple[Item, ...]:
    x, y, width, height = box
    r = max(thickness, min(radius, width // 2, height // 2))
    return (
        *((colour, (x + r, top, width - 2 * r, thickness)) for top in (y, y + height - thickness)),
        *((colour, (at, y + r, thickness, height - 2 * r)) for at in (x, x + width - thickness)),
        *_in_corners(sprites.bends(colour, r, thickness), box, r),
    )


@lru_cache(maxsize=32)
def _ends(relief: Relief, r: int, height: int) -> tuple[Surface, Surface]:
    edge, shine, lip = relief.edge_width, relief.shine_height, relief.lip_height
    image = Surface((2 * r, height), pygame.SRCALPHA)
    for colour, side, top, bottom in (
        (relief.edge, 0, 0, 0),
        (relief.lip, edge, edge, edge),
        (relief.shine, edge, edge, edge + lip),
        (relief.face, edge, edge + shine, edge + lip),
    ):
        for what, box in rounded((side, top, 2 * (r - side), height - top - bottom), colour, r):
            if isinstance(what, tuple):
                image.fill(what, box)
            else:
                image.blit(what, box)
    return image.subsurface(0, 0, r, height), image.subsurface(r, 0, r, height)


@lru_cache(maxsize=64)
def raised(box: Box, relief: Relief, radius: int) -> tuple[Item, ...]:
    """Two ends and five bands, so that no pixel is painted twice."""
    x, y, width, height = box
    edge, shine, lip = relief.edge_width, relief.shine_height, relief.lip_height
    r = min(radius, width // 2, (height - lip - shine) // 2)
    if r <= edge:
        return rounded(box, relief.face, radius)
    left, right = _ends(relief, r, height)
    items: list[Item] = [(left, (x, y, r, height)), (right, (x + width - r, y, r, height))]
    for colour, band in (
        (relief.edge, edge),
        (relief.shine, shine),
        (relief.face, height - 2 * edge - shine - lip),
        (relief.lip, lip),
        (relief.edge, edge),
    ):
        items.append((colour, (x + r, y, width - 2 * r, band)))
        y += band
    return tuple(items)


def forget() -> None:
    """Free the boxes of a window size that is gone."""
    for cached in (rounded, tile_mask, _ends, raised):
        cached.cache_clear()
