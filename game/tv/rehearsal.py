"""Rasterising pictures ahead of their time, in steps, so that no one frame has to do it all."""

from collections.abc import Iterable, Iterator
from time import perf_counter

from game.system.worker import Worker
from game.tv.render import sprites
from game.tv.render.items import Deferred, Item, image_of
from game.tv.stack import BaseScene
from game.tv.ui.form import Form

# Each is a sprite to rasterise, or None after a piece of other work.
Steps = Iterator[Deferred | None]

_SECONDS_A_FRAME = 0.001


def rehearse(scene: BaseScene, shown: Form) -> Steps:
    """Its own sprites first, for a wipe is about to reach them."""
    yield from sprites_of(shown.items)
    for sketch in scene.coming():
        form = shown.blank()
        form.mood = shown.mood
        sketch(form)
        yield None
        yield from sprites_of(form.items)


def sprites_of(items: Iterable[Item]) -> Steps:
    """The largest first, and an outline after the letters that it is made from."""
    for what, _ in sorted(items, key=lambda item: -item[1][2] * item[1][3]):
        if isinstance(what, Deferred):
            yield from (one for one in (*what.arguments, what) if isinstance(one, Deferred))


def take_a_few(steps: Steps, rasteriser: Worker) -> None:
    """Pawns and pictures go to the `rasteriser`. The next step may need them, and so it waits."""
    until = perf_counter() + _SECONDS_A_FRAME
    while rasteriser.is_idle and perf_counter() < until:
        try:
            sprite = next(steps)
        except StopIteration:
            return
        if sprite and sprite.make is sprites.drawing:
            sprites.drawing.make_ahead(rasteriser, sprite.arguments)
        elif sprite:
            image_of(sprite)
