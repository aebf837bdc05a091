"""The program's icon: the window's star, on squares of the board."""

from pathlib import Path

import pygame

from game.system.paths import ASSETS
from game.tv.render.palette import BERRY, INK, LILAC, MINT, SKY

_SIDE, _EDGE, _RADIUS, _STAR = 512, 20, 104, 400


def draw_icon(file: Path) -> None:
    side, edge, radius = 2 * _SIDE, 2 * _EDGE, 2 * _RADIUS  # drawn larger, for a smooth edge
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.rect(image, INK, image.get_rect(), border_radius=radius)
    inside = image.get_rect().inflate(-2 * edge, -2 * edge)
    for place, colour in enumerate((BERRY, LILAC, MINT, SKY)):
        image.set_clip((place % 2 * _SIDE, place // 2 * _SIDE, _SIDE, _SIDE))
        pygame.draw.rect(image, colour, inside, border_radius=radius - edge)
    icon = pygame.transform.smoothscale(image, (_SIDE, _SIDE))
    star = pygame.image.load_sized_svg(ASSETS / "pawns" / "star.svg", (_STAR, _STAR))
    icon.blit(star, star.get_rect(center=icon.get_rect().center))
    pygame.image.save(icon, file)
