"""Sprites at the window's own resolution, each rasterised once."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.colour.oklab import Rgb
from game.system.paths import ASSETS
from game.tv.render.palette import WHITE

_GHOST_ALPHA = 170


def _svg(name: str, side: int) -> Surface:
    return pygame.image.load_sized_svg(ASSETS / f"{name}.svg", (side, side)).convert_alpha()


@lru_cache(maxsize=220)
def pawn(name: str, side: int, number: int) -> Surface:
    return _svg(f"pawns/{name}{'-2' if number == 2 else ''}", side)


@lru_cache(maxsize=20)
def ghost(name: str, side: int, number: int) -> Surface:
    image = pawn(name, side, number).copy()
    image.fill((255, 255, 255, _GHOST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=300)
def icon(name: str, side: int, colour: Rgb) -> Surface:
    if colour == WHITE:
        return _svg(f"icons/{name}", side)
    image = icon(name, side, WHITE).copy()
    image.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def icon_names() -> list[str]:
    return sorted(file.stem for file in (ASSETS / "icons").glob("*.svg"))


@lru_cache(maxsize=64)
def _white_disc(radius: int) -> Surface:
    large = radius * (4 if radius < 32 else 2)  # drawn larger, for a smooth edge
    image = Surface((2 * large, 2 * large), pygame.SRCALPHA)
    image.fill((255, 255, 255, 0))
    pygame.draw.circle(image, (255, 255, 255), (large, large), large)
    return pygame.transform.smoothscale(image, (2 * radius, 2 * radius))


@lru_cache(maxsize=256)
def corners(colour: Rgb, radius: int) -> tuple[Surface, ...]:
    """Quarter discs: top left, top right, bottom left, bottom right."""
    disc = _white_disc(radius).copy()
    disc.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    disc.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return tuple(disc.subsurface(x, y, radius, radius) for y in (0, radius) for x in (0, radius))


def window_icon() -> Surface:
    return pygame.image.load_sized_svg(ASSETS / "pawns" / "star.svg", (64, 64))


def pointer(side: int) -> pygame.Cursor:
    tip = round(side * 4 / 48)
    return pygame.Cursor((tip, tip), _svg("icons/pointer", side))


def forget() -> None:
    """Free the sprites of a window size that is gone."""
    for cached in (pawn, ghost, icon, _white_disc, corners):
        cached.cache_clear()
