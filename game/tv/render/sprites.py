"""Sprites at the window's own resolution, each rasterised once."""

from functools import lru_cache
from io import BytesIO
from typing import Literal

import pygame
from pygame import Surface

from game.colour.oklab import Rgb, to_hex
from game.system.paths import ASSETS
from game.tv.render.image_cache import ImageCache
from game.tv.render.layout import Layout
from game.tv.render.palette import WHITE

Face = Literal["waiting", "thinking", "delighted", "dismayed"]

_GHOST_ALPHA = 170
# Smaller pawns are shrunk from this size. Rasterising each size puts the reveal over its budget.
_RASTERISED_PAWN = 96  # units


def _svg(name: str, side: int) -> Surface:
    image = pygame.image.load_sized_svg(ASSETS / f"{name}.svg", (side, side))
    # At a few sizes it comes out with an empty row and column too many.
    return image.subsurface(image.get_rect().clip(0, 0, side, side)).convert_alpha()


def _pixels(image: Surface) -> int:
    return image.width * image.height


drawing = ImageCache(_svg, _pixels, small=0.4, large=0.4)


def pawn_file(name: str, number: int, face: Face = "waiting") -> str:
    return f"pawns/{name}{'-2' if number == 2 else ''}{'' if face == 'waiting' else f'-{face}'}"


def pawn(file: str, side: int, layout: Layout) -> Surface:
    whole = layout.length(_RASTERISED_PAWN)
    return _shrunk(file, side, whole) if side < whole else drawing(file, side)


def _shrink(name: str, side: int, from_side: int) -> Surface:
    return pygame.transform.smoothscale(drawing(name, from_side), (side, side))


_shrunk = ImageCache(_shrink, _pixels, small=0.2, large=0.05)


def from_svg(elements: str, size: tuple[int, int]) -> Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{elements}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "shape.svg").convert_alpha()


@lru_cache(maxsize=128)
def shape(path: str, size: tuple[int, int], colour: Rgb, stroke: float = 0) -> Surface:
    """An SVG path in pixels with smooth edges: filled, or with `stroke` drawn as a line."""
    ink = to_hex(colour)
    style = f'fill="none" stroke="{ink}" stroke-width="{stroke}"' if stroke else f'fill="{ink}"'
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return from_svg(f'<path d="{path}" {style} fill-rule="evenodd" {ends}/>', size)


@lru_cache(maxsize=20)
def ghost(name: str, side: int) -> Surface:
    image = drawing(pawn_file(name, 1), side).copy()
    image.fill((255, 255, 255, _GHOST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=160)
def icon(name: str, side: int, colour: Rgb) -> Surface:
    if colour == WHITE:
        return _svg(f"icons/{name}", side)
    image = icon(name, side, WHITE).copy()
    image.fill((*colour, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@lru_cache(maxsize=24)
def _white_disc(radius: int) -> Surface:
    large = radius * (4 if radius < 32 else 2)  # drawn larger, for a smooth edge
    image = Surface((2 * large, 2 * large), pygame.SRCALPHA)
    image.fill((255, 255, 255, 0))
    pygame.draw.circle(image, (255, 255, 255), (large, large), large)
    return pygame.transform.smoothscale(image, (2 * radius, 2 * radius))


@lru_cache(maxsize=128)
def corners(colour: Rgb, radius: int) -> tuple[Surface, ...]:
    """Quarter discs: top left, top right, bottom left, bottom right."""
    disc = _white_disc(radius).copy()
    disc.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    disc.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return tuple(disc.subsurface(x, y, radius, radius) for y in (0, radius) for x in (0, radius))


@lru_cache(maxsize=32)
def bends(colour: Rgb, radius: int, thickness: int) -> tuple[Surface, ...]:
    """Quarter rings, in the order of `corners`."""
    r, near, far = radius - thickness / 2, thickness / 2, 2 * radius - thickness / 2
    path = f"M{near} {radius}A{r} {r} 0 0 1 {far} {radius}A{r} {r} 0 0 1 {near} {radius}Z"
    ring = shape(path, (2 * radius, 2 * radius), colour, thickness)
    return tuple(ring.subsurface(x, y, radius, radius) for y in (0, radius) for x in (0, radius))


def _outline_of(image: Surface, reach: int, drop: int, colour: Rgb) -> Surface:
    """The silhouette of `image`, grown by `reach` all round and by `drop` more below."""
    grown = Surface((image.width + 2 * reach, image.height + 2 * reach + drop), pygame.SRCALPHA)
    slant = 2 * round(reach * 0.29)  # even, so that both halves of a slant stay diagonal
    straight = 2 * (reach - slant)
    grown.blit(image, (slant, 0))
    spare = grown.copy()
    # Smearing it in four directions grows it by an octagon, in far fewer blits than a ring takes.
    for x, y in ((straight, 0), (0, straight + drop), (slant, slant), (-slant, slant)):
        for step in ((x // 2, y // 2), (x - x // 2, y - y // 2)):
            spare.fblits([(grown, (0, 0)), (grown, step)], pygame.BLEND_RGBA_MAX)
            grown, spare = spare, grown
    grown.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    grown.fill((*colour, 0), special_flags=pygame.BLEND_RGBA_ADD)
    return grown


outline_of = ImageCache(_outline_of, _pixels, small=0.03, large=0.15)


def window_icon() -> Surface:
    return pygame.image.load_sized_svg(ASSETS / "pawns" / "star.svg", (64, 64))


def pointer(side: int) -> pygame.Cursor:
    tip = round(side * 4 / 48)
    return pygame.Cursor((tip, tip), _svg("icons/pointer", side))


def forget() -> None:
    """Free the sprites of a window size that is gone."""
    for cached in (shape, ghost, icon, _white_disc, corners, bends):
        cached.cache_clear()
    drawing.cache_clear()
    _shrunk.cache_clear()
    outline_of.cache_clear()
