"""Pieces of SVG, kept to what pygame's renderer knows: paths, groups and linear gradients."""

import math
from collections.abc import Sequence

INK = "#17131f"
WHITE = "#ffffff"
GOLD = "#ffd23c"
BLUSH = "#ff6f91"

Point = tuple[float, float]
Corner = tuple[float, float, float]  # x, y, and how far along each side the rounding starts


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at a clockwise angle from straight up."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"A{pair((across, down or across))} 0 0 1 "
    left, right = pair((x - across, y)), pair((x + across, y))
    return f"M{left}{arc}{right}{arc}{left}Z"


def rounded(corners: Sequence[Corner]) -> str:
    steps = []
    for index, (x, y, cut) in enumerate(corners):
        ends = []
        for other in (corners[index - 1], corners[(index + 1) % len(corners)]):
            share = cut / math.dist((x, y), other[:2])
            ends.append(pair((x + (other[0] - x) * share, y + (other[1] - y) * share)))
        steps.append(f"{'L' if index else 'M'}{ends[0]}Q{pair((x, y))} {ends[1]}")
    return "".join(steps) + "Z"


def fill(path: str, colour: str, opacity: float = 1) -> str:
    faded = f' opacity="{opacity}"' if opacity < 1 else ""
    return f'<path d="{path}" fill="{colour}"{faded}/>'


def line(path: str, colour: str, width: float, inside: str = "none") -> str:
    return f'<path d="{path}" fill="{inside}" stroke="{colour}" stroke-width="{number(width)}"/>'


def inked(path: str, colour: str, reach: float = 2.4) -> str:
    return line(path, INK, 2 * reach, INK) + fill(path, colour)


def moved(content: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({pair((x, y))}) scale({number(scale)})">{content}</g>'


def turned(content: str, degrees: float) -> str:
    return f'<g transform="rotate({number(degrees)})">{content}</g>'


def spiked(centre: Point, points: int, outer: float, inner: float) -> str:
    """A star."""
    corners = (
        polar(centre, inner if step % 2 else outer, 180 * step / points)
        for step in range(2 * points)
    )
    return "M" + "L".join(map(pair, corners)) + "Z"


def document(content: str, width: int, height: int) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n'
        f'<g stroke-linecap="round" stroke-linejoin="round">\n{content}\n</g>\n</svg>\n'
    )
