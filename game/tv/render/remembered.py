"""For drawing that a screen repeats unchanged each time that it is built."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec

from pygame import Rect

from game.tv.render.display_list import DisplayList

Arguments = ParamSpec("Arguments")

_MOST_KEPT = 128


def remembered(
    draw: Callable[Concatenate[DisplayList, Arguments], None],
) -> Callable[Concatenate[DisplayList, Arguments], None]:
    """`draw` must depend on nothing but its arguments. Only the still layer remembers."""
    pictures: dict[Hashable, DisplayList] = {}

    @wraps(draw)
    def replay(canvas: DisplayList, /, *given: Arguments.args, **named: Arguments.kwargs) -> None:
        if not canvas.defers:
            draw(canvas, *given, **named)
            return
        values = [tuple(one) if isinstance(one, Rect | list) else one for one in given]
        key = (canvas.layout, canvas.mood, *values, *named.items())
        if (picture := pictures.pop(key, None)) is None:
            picture = DisplayList(canvas.layout, canvas.mood)
            picture.defers = True
            draw(picture, *given, **named)
        pictures[key] = picture
        if len(pictures) > _MOST_KEPT:
            del pictures[next(iter(pictures))]
        canvas.add(picture)

    return replay
