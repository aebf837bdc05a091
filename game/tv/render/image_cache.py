"""A cache that is limited in pixels, since one headline takes the memory of a hundred labels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ClassVar, Generic, TypeVar

Value = TypeVar("Value")

_LARGE = 1 / 150  # of the window's pixels


class _Shelf(Generic[Value]):
    def __init__(self, room: float) -> None:
        self.room, self._used = room, 0.0
        self.kept: OrderedDict[Hashable, tuple[Value, float]] = OrderedDict()

    def put(self, key: Hashable, value: Value, share: float) -> None:
        self._used += share
        while self.kept and self._used > self.room:
            self._used -= self.kept.popitem(last=False)[1][1]
        self.kept[key] = value, share


class ImageCache(Generic[Value]):
    """Keeps what `make` gave most recently, up to a share of the window's pixels.

    Small and large images each have a share, so that one headline does not drive out every name.
    """

    window_pixels: ClassVar[int] = 1920 * 1080

    def __init__(
        self,
        make: Callable[..., Value],
        pixels_of: Callable[[Value], int],
        *,
        small: float,
        large: float,
    ) -> None:
        self._make, self._pixels_of = make, pixels_of
        self._shelves = _Shelf[Value](small), _Shelf[Value](large)

    def __call__(self, *arguments: Hashable) -> Value:
        for shelf in self._shelves:
            if kept := shelf.kept.get(arguments):
                shelf.kept.move_to_end(arguments)
                return kept[0]
        value = self._make(*arguments)
        share = self._pixels_of(value) / self.window_pixels
        self._shelves[share > _LARGE].put(arguments, value, share)
        return value

    def cache_clear(self) -> None:
        self._shelves = _Shelf(self._shelves[0].room), _Shelf(self._shelves[1].room)
