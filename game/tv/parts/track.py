"""The score track: a race of the players' own pawns, or in co-op the table's climb."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.colour.board import Board, board_of
from game.colour.oklab import Rgb, luminance
from game.engine.standings import Standings
from game.engine.views import View
from game.tv.parts.people import MEDIUM
from game.tv.parts.wallpaper import bright_square
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Point, around
from game.tv.render.motion import arc, between, ease_in_out
from game.tv.render.palette import GOLD, INK, MINT, MUTED, PANEL, RAIL, RAISED, WHITE, Mood
from game.tv.render.sprites import Face
from game.words.i18n.locale import Translator

Scores = Mapping[int, int]  # by seat

_LANE_HEIGHT, _GROUP_GAP, _END = 38, 10, 44
_SHOULDER = 0.84  # of a pawn's size, between two that stand together
_MOST_HOPS = 5
_DARKEST_ON_THE_LANE = 0.13


@dataclass(frozen=True, eq=False)
class Track:
    lane: Rect
    pawn_size: int

    @property
    def pawn_y(self) -> float:
        return self.lane.top + 6 - self.pawn_size / 2

    def x(self, score: float, length: int) -> float:
        """A score past the end stands at the end."""
        return self.lane.left + _END + (self.lane.width - 2 * _END) * min(1, score / length)


UNDER_BOARD = Track(Rect(8, 1040, 1580, _LANE_HEIGHT), 60)
ON_STAGE = Track(Rect(20, 1030, 1880, _LANE_HEIGHT), MEDIUM)


class Group(NamedTuple):
    """The pawns with one score, and the stretch of the lane that they stand on."""

    score: int
    seats: tuple[int, ...]
    rect: Rect


def _group(track: Track, score: int, seats: tuple[int, ...], x: float) -> Group:
    width = track.pawn_size * (1 + _SHOULDER * (len(seats) - 1))
    return Group(score, seats, around((x, track.lane.centery), round(width), _LANE_HEIGHT))


def groups(track: Track, scores: Scores, length: int) -> list[Group]:
    """The groups from last to first, each as near its score's spot as the others allow."""
    placed = [
        _group(
            track,
            score,
            tuple(one for one in scores if scores[one] == score),
            track.x(score, length),
        )
        for score in sorted(set(scores.values()))
    ]
    # Neighbours push each other apart equally; then the lane's ends push them all in.
    for _ in range(len(placed) * 4):
        for one, other in pairwise(group.rect for group in placed):
            push = max(0, one.right + _GROUP_GAP - other.left) // 2
            one.x, other.x = one.x - push, other.x + push
    limit = track.lane.left
    for group in placed:
        group.rect.left = max(group.rect.left, limit)
        limit = group.rect.right + _GROUP_GAP
    limit = track.lane.right
    for group in reversed(placed):
        group.rect.right = min(group.rect.right, limit)
        limit = group.rect.left - _GROUP_GAP
    return placed


def pawn_places(track: Track, placed: list[Group]) -> dict[int, Point]:
    return {
        seat: (group.rect.left + track.pawn_size * (0.5 + _SHOULDER * index), track.pawn_y)
        for group in placed
        for index, seat in enumerate(group.seats)
    }


def scores_of(standings: Standings) -> dict[int, int]:
    """Each seat's place on the track. In co-op everybody stands at the table's score."""
    rows = sorted(standings.rows)
    return {row.seat: row.score or standings.table_score or 0 for row in rows}


def _accent(canvas: DisplayList) -> Rgb:
    return GOLD if canvas.mood is Mood.STAGE else WHITE


def draw_lane(canvas: DisplayList, track: Track, view: View, standings: Standings) -> None:
    """A square for each point, or in co-op a star for each rating."""
    canvas.panel(track.lane, INK if canvas.mood is Mood.STAGE else PANEL, 14)
    if standings.table_score is None:
        _draw_squares(canvas, board_of(view), track, view.track_length)
    else:
        _draw_ratings(canvas, track, view, standings.table_score)


@cache
def _lane_colours(board: Board) -> list[Rgb]:
    """The colours once round the board, without those that would be lost on the dark lane."""
    ring = (board.colours[bright_square(step / 60)] for step in range(60))
    return [colour for colour in ring if luminance(colour) > _DARKEST_ON_THE_LANE]


def _draw_squares(canvas: DisplayList, board: Board, track: Track, length: int) -> None:
    lane, colours = track.lane, _lane_colours(board)
    step, inside = 1 if length <= 60 else 5, lane.inflate(-16, -12)
    for score in range(0, length + 1, step):
        left, right = (round(track.x(score + side * step, length)) for side in (-0.5, 0.5))
        square = Rect(left + 3, lane.top, right - left - 6, lane.height).clip(inside)
        colour = colours[score * (len(colours) - 1) // length]
        canvas.fill(square, colour if canvas.mood is Mood.STAGE else RAISED)


def _draw_ratings(canvas: DisplayList, track: Track, view: View, score: int) -> None:
    lane, length = track.lane, view.track_length
    climbed = Rect(lane.left, lane.top, track.x(score, length) - lane.left, lane.height)
    canvas.panel(climbed.inflate(-12, -12), MINT if canvas.mood is Mood.STAGE else RAIL, 13)
    for rating in view.standings.ladder[1:]:
        spot, reached = (track.x(rating.points, length), lane.centery), rating.points <= score
        canvas.disc(spot, _LANE_HEIGHT, INK)
        canvas.icon("star", spot, 32, _accent(canvas) if reached else RAIL)


def _draw_goal(canvas: DisplayList, t: Translator, view: View, track: Track, group: Group) -> None:
    """Writes the next rating on the roomier side of the table's pawns."""
    goal, lane = view.standings.next_rating(group.score), track.lane
    text = t(view.standings.rating_at(group.score).key)
    if goal:
        text = t("rating.next", count=goal.points - group.score, rating=t(goal.key))
    ahead = group.rect.centerx < lane.centerx
    left, right = (group.rect.right, lane.right) if ahead else (lane.left, group.rect.left)
    room = Rect(left + 24, lane.top - 54, right - left - 48, 52)
    canvas.text(text, room, 36, MUTED, "left" if ahead else "right", bold=True)


def has_begun(view: View) -> bool:
    """A race starts with its first point, but a co-op table has a goal from the outset."""
    return view.standings.together or view.standings.is_contest


def draw_track(
    canvas: DisplayList,
    t: Translator,
    view: View,
    track: Track = UNDER_BOARD,
    standings: Standings | None = None,
    faces: Mapping[int, Face] | None = None,
) -> None:
    """Everybody standing still, on a plate with their score."""
    standings = standings or view.standings
    together = standings.together
    draw_lane(canvas, track, view, standings)
    placed = groups(track, scores_of(standings), view.track_length)
    for seat, place in pawn_places(track, placed).items():
        face = faces.get(seat, "waiting") if faces else "waiting"
        canvas.pawn(view.seats[seat].pawn, place, track.pawn_size, face=face)
    for group in placed:
        leads = group is placed[-1] and (len(placed) > 1 or together)
        plate = group.rect
        if together:  # a narrow one, which leaves the stars in view
            spot = (track.x(group.score, view.track_length), plate.centery)
            plate = around(spot, 64, _LANE_HEIGHT)
            _draw_goal(canvas, t, view, track, group)
        _draw_plate(canvas, plate, group.score, leads)


def _draw_plate(canvas: DisplayList, plate: Rect, score: int, leads: bool) -> None:
    canvas.panel(plate.inflate(_GROUP_GAP, 0), INK, 6)
    canvas.panel(plate, _accent(canvas) if leads else RAISED, 14)
    canvas.text(str(score), plate, 36, INK if leads else WHITE, bold=True)


class Race:
    """The pawns on their way to the scores of the round just played, a hop for each point."""

    def __init__(self, track: Track, view: View) -> None:
        self._track, self._view = track, view
        before, after = scores_of(view.standings_before_reveal), scores_of(view.standings)
        self._starts = pawn_places(track, groups(track, before, view.track_length))
        self._ends = pawn_places(track, groups(track, after, view.track_length))
        self._gains = {seat: after[seat] - before[seat] for seat in before}

    def draw(self, canvas: DisplayList, progress: float, faces: Mapping[int, Face]) -> None:
        size = self._track.pawn_size
        for seat in sorted(self._gains, key=self._gains.__getitem__):
            hops = min(_MOST_HOPS, self._gains[seat])
            along = progress if hops else ease_in_out(progress)
            x, y = between(self._starts[seat], self._ends[seat], along)
            spot = (x, y - 0.6 * size * arc(progress * hops % 1))
            canvas.pawn(self._view.seats[seat].pawn, spot, size, face=faces[seat])
