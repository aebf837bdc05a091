"""Painting a picture's fills and sprites: whole, or in patches with few pixels painted twice."""

from collections.abc import Iterable

from pygame import BLEND_RGB_MAX, BLEND_RGB_MIN, SRCALPHA, Rect, Surface

from game.colour.oklab import Rgb
from game.tv.render.layout import Box
from game.tv.render.palette import BACKGROUND

Item = tuple[Surface | Rgb, Box]  # a sprite or a fill, with its box in pixels

# In pixels. Painting this many more costs about what another patch does.
_PATCH_COST = 40_000
_NEARBY = 200
_MOST_TO_MERGE = 600
# A smaller item is not worth painting round.
_LARGE = 100_000
_NARROW_FILL, _BAND_HEIGHT = 500, 6  # pixels


class RepeatedRow(Surface):
    """A low sprite that is repeated down its box. Whole rows put a 4K reveal over its budget."""

    @classmethod
    def of(cls, lines: Surface, y: int = 0) -> "RepeatedRow":
        band = cls((lines.width, _BAND_HEIGHT))
        line = (0, y, lines.width, 1)
        band.blits([(lines, (0, at), line) for at in range(_BAND_HEIGHT)], doreturn=False)
        return band


def paint(surface: Surface, items: Iterable[Item]) -> None:
    area, fill = surface.get_clip(), surface.fill
    for what, box in items:
        if not (rect := area.clip(box)):
            continue
        if isinstance(what, RepeatedRow):
            surface.set_clip(rect)
            surface.fblits([(what, (box[0], y)) for y in range(rect.top, rect.bottom, what.height)])
            surface.set_clip(area)
        elif not isinstance(what, tuple):
            surface.blit(what, box)
        elif rect.width > _NARROW_FILL:
            fill(what, rect)  # clipped, as pygame would shift a fill that starts off the surface
        else:
            # On short rows SDL's plain fill is six times as slow, and over a moving pawn's budget.
            fill(what, rect, BLEND_RGB_MIN)
            fill(what, rect, BLEND_RGB_MAX)


def _area(rect: Rect) -> int:
    return rect.width * rect.height


def differences(old: list[Item], new: list[Item]) -> list[Rect]:
    """The boxes of the items that only one of them has."""
    return [Rect(box) for _, box in set(old).symmetric_difference(new)]


def _joined(rects: list[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for rect in sorted(rects, key=_area, reverse=True):
        allowed = rect.width * rect.height + _PATCH_COST
        for at in rect.inflate(_NEARBY, _NEARBY).collidelistall(patches):
            both = rect.union(patch := patches[at])
            if both == patch or _area(both) <= allowed + _area(patch):
                patches[at] = both
                break
        else:
            patches.append(rect)
    return patches


def merged(rects: list[Rect]) -> list[Rect]:
    """A few rectangles that cover `rects` and little else. Just one is over the budget at 4K."""
    if len(rects) < 2:
        return rects
    whole = rects[0].unionall(rects)
    if len(rects) > _MOST_TO_MERGE:
        return [whole]
    patches = _joined(_joined(rects))  # the second time for those that have grown together
    cost = sum(_area(patch) + _PATCH_COST for patch in patches)
    return patches if cost < _area(whole) else [whole]


def uncovered(rect: Rect, covers: list[Rect]) -> list[Rect]:
    """The parts of `rect` that lie under none of `covers`."""
    at = rect.collidelist(covers)
    if at < 0:
        return [rect]
    hole, others = covers[at].clip(rect), covers[at + 1 :]
    parts = (
        Rect(rect.left, rect.top, rect.width, hole.top - rect.top),
        Rect(rect.left, hole.top, hole.left - rect.left, hole.height),
        Rect(hole.right, hole.top, rect.right - hole.right, hole.height),
        Rect(rect.left, hole.bottom, rect.width, rect.bottom - hole.bottom),
    )
    return [piece for part in parts if part for piece in uncovered(part, others)]


def _is_large_and_opaque(item: Item) -> bool:
    what, (_, _, width, height) = item
    if width * height < _LARGE:
        return False
    return isinstance(what, tuple) or (
        isinstance(what, Surface) and not what.get_flags() & SRCALPHA and not what.get_colorkey()
    )


def repaint(surface: Surface, items: list[Item], patches: list[Rect]) -> None:
    """Leaves a large item out where a later one covers it, which the budget at 4K needs."""
    items = [(BACKGROUND, (0, 0, *surface.size)), *items]
    boxes = [Rect(box) for _, box in items]
    for patch in patches:
        touching = [items[at] for at in patch.collidelistall(boxes)]
        large = [0, *(at for at, one in enumerate(touching) if at and _is_large_and_opaque(one))]
        covers = [patch.clip(touching[at][1]) for at in large]
        for index, (at, end) in enumerate(zip(large, [*large[1:], None], strict=True)):
            for rect in uncovered(covers[index], covers[index + 1 :]):
                surface.set_clip(rect)
                paint(surface, [touching[at]])
            surface.set_clip(patch)
            paint(surface, touching[at + 1 : end])
    surface.set_clip(None)
