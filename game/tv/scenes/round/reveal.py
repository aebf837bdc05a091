"""The timetable of the reveal. It only shows points that the engine has already given."""

import random
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple

from game.engine.scoring import ScoredPawn
from game.engine.squares import Square
from game.engine.views import View


class Act(IntEnum):
    """The acts of a reveal, in the order in which they are played."""

    HUNT = auto()
    DROP = auto()
    LANDED = auto()
    MOVE_IN = auto()
    HELPING_HAND = auto()  # the wider frame
    POINTS = auto()  # of all the pawns that earn the same, the lowest first
    GIVER = auto()  # or in co-op the table
    MISSES = auto()
    DOUBLE = auto()
    RACE = auto()
    SORT = auto()  # the standings
    NEWS = auto()  # a new leader, or in co-op a new rating
    DONE = auto()


class Beat(NamedTuple):
    act: Act
    seconds: float
    points: int = 0  # of each pawn, in a beat of POINTS

    @property
    def found(self) -> bool:
        """Whether the frame has landed, so that the target may be shown."""
        return self.act >= Act.LANDED

    def has_counted(self, points: int) -> bool:
        """Whether a pawn that earns so many has been told."""
        if not points:
            return self.act >= Act.MISSES
        return self.act > Act.POINTS or (self.act is Act.POINTS and points <= self.points)


# They come to 7.6 s at most however many pawns there are, without a helping hand or a double.
_SECONDS = {
    Act.HUNT: 1.2,
    Act.DROP: 0.15,
    Act.LANDED: 0.25,
    Act.MOVE_IN: 0.5,
    Act.HELPING_HAND: 1.3,
    Act.POINTS: 0.55,
    Act.GIVER: 0.65,
    Act.MISSES: 0.8,
    Act.DOUBLE: 1.8,
    Act.RACE: 0.8,
    Act.SORT: 0.3,
    Act.NEWS: 1.0,
    Act.DONE: inf,
}
_BULLSEYE_SECONDS, _LESSON_SECONDS = 0.85, 2.2
_ONLY_MOTION = {Act.HUNT, Act.DROP, Act.MOVE_IN, Act.RACE, Act.SORT}


def shown_pawns(view: View) -> list[ScoredPawn]:
    return [scored for scored in view.history[-1].pawns if scored.pawn.seat in view.in_play]


def helped_pawns(view: View) -> list[ScoredPawn]:
    """The pawns that scored with a helping hand."""
    return [one for one in shown_pawns(view) if one.pawn.by.helping_hand and one.points]


def doubling_seats(view: View) -> list[int]:
    return [seat for seat in view.rivals if seat in view.history[-1].doubled]


def _has_news(view: View) -> bool:
    if not view.standings.together:
        return view.new_leader is not None
    return view.standings.rating.stars != view.standings_before_reveal.rating.stars


def beats(view: View, *, reduced_motion: bool) -> list[Beat]:
    earned = {scored.points for scored in shown_pawns(view)}
    before, after = view.standings_before_reveal, view.standings
    wanted = {
        Act.HELPING_HAND: bool(helped_pawns(view)),
        Act.GIVER: view.history[-1].giver in view.rivals or after.together,
        Act.MISSES: 0 in earned,
        Act.DOUBLE: bool(doubling_seats(view)),
        Act.RACE: before != after,
        Act.SORT: before.order != after.order,
        Act.NEWS: _has_news(view),
    }
    plan = []
    for act, seconds in _SECONDS.items():
        if act is Act.POINTS:
            plan += [
                Beat(act, _BULLSEYE_SECONDS if points == view.rules.bullseye else seconds, points)
                for points in sorted(earned - {0})
            ]
        elif wanted.get(act, True) and not (reduced_motion and act in _ONLY_MOTION):
            plan.append(Beat(act, seconds))
    return plan


def lesson_beats(view: View, *, reduced_motion: bool) -> list[Beat]:
    """In the practice round 1, 2 and 3 points each get a beat, pawn or not, and nobody races."""
    plan, points = beats(view, reduced_motion=reduced_motion), view.rules.points_by_distance
    lessons = [Beat(Act.POINTS, _LESSON_SECONDS, one) for one in sorted(points)]
    before = [beat for beat in plan if beat.act < Act.POINTS]
    return [*before, *lessons, *(beat for beat in plan if beat.act in (Act.MISSES, Act.DONE))]


def hunting_path(view: View) -> list[Square]:
    """The frame's way across the board, past some pawns to tease their owners, to the target."""
    target = view.history[-1].target
    squares = sorted({pawn.square for pawn in view.pawns} - {target})
    teased = random.Random(view.round_number).sample(squares, min(2, len(squares)))
    return [Square(11, 4), Square(4, 24), *teased, target]
