"""The score track under the board. Pawns on one spot stand side by side, never on each other."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.engine.setup import Player
from game.tv.parts.people import SMALL
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout, Point, around
from game.tv.render.motion import arc, between, ease_in_out
from game.tv.render.palette import INK, MUTED, PANEL, RAIL, RAISED, WHITE

_LAST_SPOT = 50
_RAIL = Rect(8, 1042, 1580, 34)
_START_X, _SPOT_STEP = 48, 30
_PAWN_Y, _PAWN_STEP = 1012, SMALL + 2
_GROUP_GAP = 8
_HOP_HEIGHT = 34
MARKER = 30

Scores = Mapping[int, int]  # by seat


class Group(NamedTuple):
    score: int
    seats: tuple[int, ...]
    rect: Rect


def _spot_x(score: int) -> int:
    return _START_X + min(score, _LAST_SPOT) * _SPOT_STEP


def groups(scores: Scores) -> list[Group]:
    """Each score's pawns, as near above its spot as the others allow."""
    placed: list[Group] = []
    for score in sorted(set(scores.values())):
        seats = tuple(seat for seat in scores if scores[seat] == score)
        width = len(seats) * _PAWN_STEP + 22 * len(str(score)) + 22
        placed.append(Group(score, seats, around((_spot_x(score), _PAWN_Y), width, 50)))
    # Neighbours push each other apart equally; then the rail's ends push them all in.
    for _ in range(len(placed) * 4):
        for one, other in pairwise(group.rect for group in placed):
            push = max(0, one.right + _GROUP_GAP - other.left) // 2
            one.x, other.x = one.x - push, other.x + push
    limit = _RAIL.left
    for group in placed:
        group.rect.left = max(group.rect.left, limit)
        limit = group.rect.right + _GROUP_GAP
    limit = _RAIL.right
    for group in reversed(placed):
        group.rect.right = min(group.rect.right, limit)
        limit = group.rect.left - _GROUP_GAP
    return placed


def pawn_places(scores: Scores) -> dict[int, Point]:
    return _places_in(groups(scores))


def _places_in(placed: list[Group]) -> dict[int, Point]:
    return {
        seat: (group.rect.left + 4 + (index + 0.5) * _PAWN_STEP, _PAWN_Y)
        for group in placed
        for index, seat in enumerate(group.seats)
    }


@lru_cache(maxsize=4)
def _rail(layout: Layout, taken: frozenset[int]) -> DisplayList:
    canvas = DisplayList(layout)
    canvas.panel(_RAIL, PANEL, 17)
    for score in sorted(set(range(_LAST_SPOT + 1)) - taken):
        centre = (_spot_x(score), _RAIL.centery)
        if score % 10:
            canvas.panel(around(centre, 10), RAIL, 5)
        elif not taken & {score - 1, score + 1}:
            canvas.text(str(score), around(centre, 48, 34), colour=MUTED)
        else:
            canvas.panel(around(centre, 10), MUTED, 5)
    return canvas


def draw_rail(canvas: DisplayList, scores: Iterable[int] = ()) -> None:
    """With the spots of `scores` left free."""
    canvas.add(_rail(canvas.layout, frozenset(min(score, _LAST_SPOT) for score in scores)))


def draw_standing(canvas: DisplayList, scores: Scores, players: tuple[Player, ...]) -> None:
    """Each score as a chip that can be read from afar, and as a marker on its own spot."""
    draw_rail(canvas, scores.values())
    placed = groups(scores)
    for group in placed:
        rect, spot = group.rect, (_spot_x(group.score), _RAIL.centery)
        leads = group is placed[-1] and len(placed) > 1
        if len(group.seats) == 1:
            canvas.pawn(players[group.seats[0]].pawn, spot, MARKER)
        else:
            canvas.icon("people", spot, MARKER)
        canvas.panel(rect, WHITE if leads else RAISED, 16)
        used = 4 + len(group.seats) * _PAWN_STEP
        number = Rect(rect.left + used, rect.top, rect.width - used - 6, rect.height)
        canvas.text(str(group.score), number, 36, INK if leads else WHITE, bold=True)
    for seat, place in _places_in(placed).items():
        canvas.pawn(players[seat].pawn, place, SMALL)


def draw_hopping(
    canvas: DisplayList, before: Scores, after: Scores, players: tuple[Player, ...], progress: float
) -> None:
    """Pawns that scored hop once for each point, up to three times; the others make room."""
    starts, ends = pawn_places(before), pawn_places(after)
    for seat in sorted(starts, key=lambda seat: after[seat] - before[seat]):
        x, y = between(starts[seat], ends[seat], ease_in_out(progress))
        hops = min(3, after[seat] - before[seat])
        canvas.pawn(players[seat].pawn, (x, y - _HOP_HEIGHT * arc(progress * hops % 1)), SMALL)
