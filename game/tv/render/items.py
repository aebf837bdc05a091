"""What a picture is made of: fills and sprites, each with its box in pixels."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from pygame import BLEND_RGB_MAX, BLEND_RGB_MIN, Surface

from game.colour.oklab import Rgb
from game.tv.render.layout import Box

_NARROW_FILL = 500


@dataclass(frozen=True, slots=True)
class Deferred:
    """A sprite that is not rasterised until it is painted. `make` keeps a cache."""

    make: Callable[..., Surface]
    arguments: tuple[Hashable, ...]


Item = tuple[Surface | Deferred | Rgb, Box]


def image_of(sprite: Surface | Deferred) -> Surface:
    return sprite if isinstance(sprite, Surface) else sprite.make(*sprite.arguments)


def paint(surface: Surface, items: Iterable[Item]) -> None:
    clip, fill = surface.get_clip().clip, surface.fill
    for what, box in items:
        if not (rect := clip(box)):
            continue
        if not isinstance(what, tuple):
            surface.blit(image_of(what), box)
        elif rect.width > _NARROW_FILL:
            fill(what, rect)  # clipped, as pygame would shift a fill that starts off the surface
        else:
            # SDL's plain fill bypasses the cache, which on short rows is six times as slow.
            fill(what, rect, BLEND_RGB_MIN)
            fill(what, rect, BLEND_RGB_MAX)
