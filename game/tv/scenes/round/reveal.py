"""The timetable of the reveal. It only shows points that the engine has already given."""

import random
from enum import Enum, auto
from typing import NamedTuple

from game.engine.scoring import ScoredPawn
from game.engine.squares import Square
from game.engine.views import View


class Act(Enum):
    HUNT = auto()
    SLAM = auto()
    LANDED = auto()
    POINTS = auto()  # a pawn's, or the giver's; they pop up and fly to the track
    HOP = auto()
    LEAD = auto()
    DONE = auto()


class Beat(NamedTuple):
    act: Act
    seconds: float
    scores: dict[int, int]  # on the track as the beat begins
    counted: int = 0  # how many pawns show their points
    seat: int | None = None
    points: int = 0
    pawn: ScoredPawn | None = None  # None for the giver's points
    giver_counted: bool = False

    @property
    def found(self) -> bool:
        """Whether the frame has landed, so that the target may be shown."""
        return self.act not in (Act.HUNT, Act.SLAM)


_HUNT, _SLAM, _LANDED = 1.3, 0.16, 0.7
_MISS, _POINTS, _BULLSEYE, _HOP, _LEAD = 0.45, 0.7, 1.5, 0.45, 1.7
# A big table's reveal would drag at the pace of a small one's.
_MANY_PAWNS, _BRISK = 8, 0.75


def shown_pawns(view: View) -> list[ScoredPawn]:
    return [scored for scored in view.history[-1].pawns if scored.pawn.seat in view.in_play]


def beats(view: View, *, reduced_motion: bool) -> list[Beat]:
    scored, pawns = view.history[-1], shown_pawns(view)
    scores = {seat: view.scores[seat] - scored.points(seat) for seat in view.in_play}
    leaders_before = [seat for seat in scores if scores[seat] == max(scores.values())]
    pace = _BRISK if len(pawns) > _MANY_PAWNS else 1
    plan = [] if reduced_motion else [Beat(Act.HUNT, _HUNT, scores), Beat(Act.SLAM, _SLAM, scores)]
    plan.append(Beat(Act.LANDED, _LANDED, scores))

    awards: list[tuple[int, int, ScoredPawn | None]] = [
        (one.pawn.seat, one.points, one) for one in pawns
    ]
    if scored.giver in scores:
        awards.append((scored.giver, scored.points(scored.giver), None))
    for counted, (seat, points, pawn) in enumerate(awards, 1):
        special = pawn is None or points == view.rules.bullseye
        seconds = _BULLSEYE if special else pace * (_POINTS if points else _MISS)
        plan.append(Beat(Act.POINTS, seconds, scores, counted, seat, points, pawn, pawn is None))
        if points:
            if not reduced_motion:
                hop = Beat(Act.HOP, _HOP * pace, scores, counted, seat, points, pawn, pawn is None)
                plan.append(hop)
            scores = scores | {seat: scores[seat] + points}

    if len(view.leaders) == 1 and list(view.leaders) != leaders_before:
        plan.append(Beat(Act.LEAD, _LEAD, scores, len(pawns), view.leaders[0], giver_counted=True))
    return [*plan, Beat(Act.DONE, float("inf"), scores, len(pawns), giver_counted=True)]


def hunting_path(view: View) -> list[Square]:
    """From the middle, past some of the pawns to tease their owners, to the target."""
    squares = [pawn.square for pawn in view.pawns]
    teased = random.Random(view.round_number).sample(squares, min(2, len(squares)))
    return [Square(8, 27), Square(3, 4), *teased, view.history[-1].target]
