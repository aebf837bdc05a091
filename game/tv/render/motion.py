"""Easing curves. Each takes and gives progress from 0 to 1."""

from math import cos, pi

from game.tv.render.layout import Point

# Seconds: an entrance, a journey, and the gap between two in a row.
ENTRANCE, TRAVEL, STAGGER = 0.4, 0.7, 0.06


def clamp(progress: float) -> float:
    return min(1.0, max(0.0, progress))


def ease_in(progress: float) -> float:
    return progress**3


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    rest = progress - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def bounce(progress: float) -> float:
    """Falls to 1 and rebounds twice, like a dropped piece."""
    return 1 - abs(cos(progress**1.5 * 2.5 * pi)) * (1 - progress**2) ** 3


def arc(progress: float) -> float:
    """Rises to 1 and falls back, like a thrown ball."""
    return 4 * progress * (1 - progress)


def between(start: Point, end: Point, progress: float) -> Point:
    return start[0] + (end[0] - start[0]) * progress, start[1] + (end[1] - start[1]) * progress
