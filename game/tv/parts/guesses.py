"""A scored round's pawns in their true places, with their points and the lines to the misses."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import dist
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.scoring import ScoredPawn
from game.engine.squares import Square
from game.engine.views import View
from game.tv.parts.camera import WINDOW, Camera
from game.tv.parts.people import MEDIUM, SMALL
from game.tv.render import sprites
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.motion import between
from game.tv.render.palette import CORAL, GOLD, INK, NIGHT, PAPER, WHITE
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

PAWN_SIZES = (34, SMALL, 60, MEDIUM, 100)
_SHARES = (0.95, 0.7, 0.5)  # of its square, for a pawn alone, one of two, and one of more
_SHOULDER = 0.74
_SMALLEST_CELL_WITH_POINTS = 84
_DOT, _DOT_STEP = 18, 24
_MOST_NAMED_MISSES = 4


class Spot(NamedTuple):
    scored: ScoredPawn
    centre: Point
    size: int


@cache
def _formation(count: int) -> list[Point]:
    """From the square's middle, in pawns."""
    across = 2 if count <= 4 else 3
    rows = [min(across, count - start) for start in range(0, count, across)]
    return [
        ((right - (length - 1) / 2) * _SHOULDER, (down - (len(rows) - 1) / 2) * _SHOULDER)
        for down, length in enumerate(rows)
        for right in range(length)
    ]


def spots(camera: Camera, pawns: Iterable[ScoredPawn]) -> list[Spot]:
    """From the back to the front. Pawns that share a square stand in rows on it."""
    sharing: dict[Square, list[ScoredPawn]] = defaultdict(list)
    for scored in pawns:
        sharing[scored.pawn.square].append(scored)
    placed = []
    for square, crowd in sorted(sharing.items()):
        fitting = bisect(PAWN_SIZES, camera.cell * _SHARES[min(len(crowd), len(_SHARES)) - 1])
        smallest = 0 if len(crowd) > 1 else PAWN_SIZES.index(SMALL)
        size, (x, y) = PAWN_SIZES[max(smallest, fitting - 1)], camera.centre(square)
        for scored, (right, down) in zip(crowd, _formation(len(crowd)), strict=True):
            placed.append(Spot(scored, (x + right * size, y + down * size), size))
    return placed


def draw_pawn(canvas: DisplayList, view: View, spot: Spot, face: Face, lift: float = 0) -> None:
    """Without a second pawn's badge, which would read as points here."""
    x, y = spot.centre
    canvas.pawn(view.seats[spot.scored.pawn.seat].pawn, (x, y - lift), spot.size, face=face)


def draw_points(canvas: DisplayList, camera: Camera, placed: list[Spot], lift: float = 0) -> None:
    """Across the corner of each square, clear of the face, unless that would hide a pawn."""
    if camera.cell < _SMALLEST_CELL_WITH_POINTS:
        return
    size = 36 if camera.cell >= 100 else 32
    crowds = Counter((spot.scored.pawn.square, spot.scored.points) for spot in placed)
    for (square, points), count in crowds.items():
        if points and count <= 2:
            x, y = camera.square(square).topright
            pill = around((x - 11, y + 3 - lift), size + 18, size + 2)
            canvas.panel(pill.inflate(6, 6), INK, 22)
            canvas.panel(pill, GOLD, 19)
            canvas.text(f"+{points}", pill, size, INK, bold=True)


@lru_cache(maxsize=1)
def _dot(side: int) -> Surface:
    """One sprite, as a line has dozens."""
    path = f"M{side / 2} {side / 2}h0.1"
    image = sprites.shape(path, (side, side), NIGHT, side - 1).copy()
    image.blit(sprites.shape(path, (side, side), WHITE, side * 0.6))
    return image


def _line_to(square: Square, view: View, camera: Camera) -> list[Point]:
    """Its dots, from the frame outwards."""
    target = view.history[-1].target
    start, end = camera.centre(target), camera.centre(square)
    length, steps = dist(start, end), square.distance(target)
    first, last = (view.rules.frame_reach + 0.9) / steps, 1 - 0.7 / steps
    stops = range(round(last * length), round(first * length), -_DOT_STEP)
    return [between(start, end, along / length) for along in reversed(stops)]


def draw_line(
    canvas: DisplayList, view: View, camera: Camera, square: Square, progress: float = 1
) -> None:
    """To a miss, which is ringed once the line gets there."""
    dot, line = _dot(canvas.layout.length(_DOT)), _line_to(square, view, camera)
    for spot in line[: round(len(line) * progress)]:
        canvas.sprite(dot, spot)
    if progress == 1:
        canvas.border(camera.square(square).inflate(12, 12), INK, 9, 14)
        canvas.border(camera.square(square).inflate(7, 7), CORAL, 4, 12)


def _label_places(pawn: Rect, size: tuple[int, int]) -> Iterator[Rect]:
    for side in (
        {"midtop": pawn.move(0, 10).midbottom},
        {"midbottom": pawn.move(0, -10).midtop},
        {"midleft": pawn.move(10, 0).midright},
        {"midright": pawn.move(-10, 0).midleft},
    ):
        yield Rect((0, 0), size).move_to(**side).clamp(WINDOW.inflate(-8, -8))


def draw_miss_labels(
    canvas: DisplayList, t: Translator, view: View, camera: Camera, placed: list[Spot]
) -> None:
    """Who missed and by how much, the widest misses first, wherever that hides nothing."""
    target = view.history[-1].target
    busy = [around(spot.centre, spot.size + 4) for spot in placed]
    busy.append(camera.square(target, view.rules.scoring_reach))
    misses = [spot.scored.pawn for spot in placed if not spot.scored.points]
    misses.sort(key=lambda pawn: -pawn.square.distance(target))
    lines = [around(dot, _DOT) for one in misses for dot in _line_to(one.square, view, camera)]
    for pawn in misses[:_MOST_NAMED_MISSES]:
        text = t("score.miss", name=pawn.by.name, count=pawn.square.distance(target))
        places = _label_places(
            camera.square(pawn.square), (canvas.measure(text, 32, True) + 32, 48)
        )
        if free := [place for place in places if place.collidelist(busy) < 0]:
            label = min(free, key=lambda place: len(place.collidelistall(lines)))
            busy.append(label.inflate(8, 8))
            canvas.panel(label.inflate(6, 6), INK, 19)
            canvas.panel(label, PAPER, 16)
            canvas.text(text, label, 32, INK, bold=True)
