"""Rasterising a picture ahead of its time, so that no one frame has to do it all."""

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import Concatenate, ParamSpec

from game.tv.render.display_list import DisplayList
from game.tv.render.items import Deferred, Item, image_of
from game.tv.render.layout import Layout
from game.tv.render.palette import Mood

Arguments = ParamSpec("Arguments")

_STEP_SECONDS = 0.0005


def rehearsed(
    layout: Layout,
    draw: Callable[Concatenate[DisplayList, Arguments], object],
    /,
    *given: Arguments.args,
    **named: Arguments.kwargs,
) -> Iterator[None]:
    """What `draw` would put on the stage."""
    picture = DisplayList(layout, Mood.STAGE)
    picture.defers = True
    draw(picture, *given, **named)
    yield
    yield from rasterised(picture.items)


def rasterised(items: Iterable[Item]) -> Iterator[None]:
    """The largest first. Yields after each sprite that took time."""
    for what, _ in sorted(items, key=lambda item: -item[1][2] * item[1][3]):
        for sprite in (*what.arguments, what) if isinstance(what, Deferred) else ():
            started = perf_counter()
            if isinstance(sprite, Deferred):  # an outline is made from its letters
                image_of(sprite)
            if perf_counter() - started > _STEP_SECONDS:
                yield
