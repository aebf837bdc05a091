"""A still picture in the dark, for a dialog to float over.

Each fill and sprite is darkened by itself, so painting it costs what the bright picture did.
"""

from functools import lru_cache

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from game.colour.oklab import Rgb
from game.tv.render.display_list import DisplayList
from game.tv.render.palette import BACKGROUND, Mood

_KEPT = 72  # of 256
_TINT = (12, 6, 34)

# Only the last picture's, so that drawing it again gives the painter the same sprites.
_sprites: dict[Surface, Surface] = {}


@lru_cache(maxsize=1024)
def _dim_colour(colour: Rgb) -> Rgb:
    red, green, blue = (part * _KEPT // 256 + add for part, add in zip(colour, _TINT, strict=True))
    return red, green, blue


def _dim_sprite(image: Surface) -> Surface:
    if image.get_bitsize() == 8:
        dim = image.subsurface(image.get_rect())  # the same pixels, with a palette of its own
        dim.set_palette([_dim_colour((one.r, one.g, one.b)) for one in image.get_palette()])
    else:
        dim = image.copy()
        dim.fill((_KEPT,) * 3, special_flags=BLEND_RGB_MULT)
        dim.fill(_TINT, special_flags=BLEND_RGB_ADD)
    return dim


def _dimmed(sprite: Surface) -> Surface:
    if sprite not in _sprites:
        _sprites[sprite] = _dim_sprite(sprite)
    return _sprites[sprite]


def _dim(what: Surface | Rgb) -> Surface | Rgb:
    return _dim_colour(what) if isinstance(what, tuple) else _dimmed(what)


def draw_dimmed(canvas: DisplayList, picture: DisplayList) -> None:
    """Fills the window and sets the stage's mood. The caller leaves secrets out of `picture`."""
    shown = {what for what, _ in picture.items}
    for gone in [sprite for sprite in _sprites if sprite not in shown]:
        del _sprites[gone]
    canvas.mood = Mood.STAGE
    canvas.items.append((_dim_colour(BACKGROUND), (0, 0, *canvas.layout.size)))
    canvas.items += [(_dim(what), box) for what, box in picture.items]
