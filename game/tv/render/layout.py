"""Scenes lay out on a stage of 1920 by 1080 units. This maps it to the window's own pixels."""

from typing import NamedTuple

from pygame import Rect

WIDTH, HEIGHT = 1920, 1080
STAGE = Rect(0, 0, WIDTH, HEIGHT)

Point = tuple[float, float]
Box = tuple[int, int, int, int]  # in pixels: left, top, width, height


class Layout(NamedTuple):
    size: tuple[int, int]
    scale: float
    left: float
    top: float

    @classmethod
    def fitting(cls, size: tuple[int, int], margin_percent: float = 0) -> "Layout":
        width, height = size
        scale = min(width / WIDTH, height / HEIGHT) * (1 - margin_percent / 50)
        return cls(size, scale, (width - WIDTH * scale) / 2, (height - HEIGHT * scale) / 2)

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(self.left + point[0] * self.scale), round(self.top + point[1] * self.scale)

    def box(self, rect: Rect) -> Box:
        # Edges are rounded, not sizes, so rectangles that touch still do.
        _, scale, x, y = self
        left, top = round(x + rect.left * scale), round(y + rect.top * scale)
        return left, top, round(x + rect.right * scale) - left, round(y + rect.bottom * scale) - top

    def point(self, pixel: Point) -> Point:
        return (pixel[0] + 0.5 - self.left) / self.scale, (pixel[1] + 0.5 - self.top) / self.scale


def around(centre: Point, width: float, height: float | None = None) -> Rect:
    height = width if height is None else height
    return Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)


def row(count: int, y: int, size: tuple[int, int], gap: int = 24, x: int = 960) -> list[Rect]:
    """`count` equal rectangles side by side, centred on `x`."""
    width, height = size
    left = x - (count * (width + gap) - gap) // 2
    return [Rect(left + index * (width + gap), y, width, height) for index in range(count)]


def grid(count: int, columns: int, area: Rect, size: tuple[int, int], gap: int = 24) -> list[Rect]:
    """`count` equal rectangles in rows of up to `columns`, centred in `area`."""
    lengths = [min(columns, count - start) for start in range(0, count, columns)]
    top = area.centery - (len(lengths) * (size[1] + gap) - gap) // 2
    return [
        rect
        for index, length in enumerate(lengths)
        for rect in row(length, top + index * (size[1] + gap), size, gap, area.centerx)
    ]
