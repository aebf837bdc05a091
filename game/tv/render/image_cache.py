"""A cache that is limited in pixels, since one headline takes the memory of a hundred labels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ClassVar, Generic, TypeVar

Value = TypeVar("Value")


class ImageCache(Generic[Value]):
    """Keeps what `make` gave most recently, up to a share of the window's pixels."""

    window_pixels: ClassVar[int] = 1920 * 1080

    def __init__(
        self, make: Callable[..., Value], pixels_of: Callable[[Value], int], share: float
    ) -> None:
        self._make, self._pixels_of, self._share = make, pixels_of, share
        self._kept: OrderedDict[Hashable, Value] = OrderedDict()
        self._pixels = 0

    def __call__(self, *arguments: Hashable) -> Value:
        if arguments in self._kept:
            self._kept.move_to_end(arguments)
            return self._kept[arguments]
        value = self._make(*arguments)
        self._pixels += self._pixels_of(value)
        while self._kept and self._pixels > self._share * self.window_pixels:
            self._pixels -= self._pixels_of(self._kept.popitem(last=False)[1])
        self._kept[arguments] = value
        return value

    def cache_clear(self) -> None:
        self._kept.clear()
        self._pixels = 0
