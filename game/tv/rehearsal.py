"""Rasterising pictures ahead of their time, in steps, so that no one frame has to do it all."""

from collections.abc import Iterable, Iterator
from time import perf_counter

from game.tv.render.items import Deferred, Item, image_of
from game.tv.stack import BaseScene
from game.tv.ui.form import Form

_SECONDS_A_FRAME = 0.001


def rehearse(scene: BaseScene, shown: Form) -> Iterator[None]:
    for sketch in scene.coming():
        form = shown.blank()
        form.mood = shown.mood
        sketch(form)
        yield
        yield from rasterise(form.items)


def rasterise(items: Iterable[Item]) -> Iterator[None]:
    """The largest first."""
    for what, _ in sorted(items, key=lambda item: -item[1][2] * item[1][3]):
        for sprite in (*what.arguments, what) if isinstance(what, Deferred) else ():
            if isinstance(sprite, Deferred):  # an outline is made from its letters
                image_of(sprite)
                yield


def take_a_few(steps: Iterator[None]) -> None:
    until = perf_counter() + _SECONDS_A_FRAME
    for _ in steps:
        if perf_counter() > until:
            return
