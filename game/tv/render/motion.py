"""Easing curves. Each takes and gives progress from 0 to 1."""

from game.tv.render.layout import Point


def clamp(progress: float) -> float:
    return min(1.0, max(0.0, progress))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    rest = progress - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def arc(progress: float) -> float:
    """Up to 1 and back down, like a thrown ball."""
    return 4 * progress * (1 - progress)


def between(start: Point, end: Point, progress: float) -> Point:
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress
