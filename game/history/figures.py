"""One person's figures, from their finished games. Each waits until enough stand behind it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import exp
from typing import NamedTuple

from game.engine.squares import SQUARES, Square
from game.history.household import FEWEST_GAMES, Appearance, Household, Person

_MOST_CHART_POINTS = 12
_FEWEST_PAWNS_BETWEEN_TWO = 6
_FEWEST_PAWNS_NEARBY = 3  # as weighed below
_REACH, _SPREAD = 4, 2.2  # in squares
_NEARBY = [
    (down, right, exp(-(down**2 + right**2) / (2 * _SPREAD**2)))
    for down in range(-_REACH, _REACH + 1)
    for right in range(-_REACH, _REACH + 1)
]


class ChartPoint(NamedTuple):
    started: float | None
    points_per_pawn: float


class BestCue(NamedTuple):
    text: str
    target: Square
    points: int
    pawns: int


class Partner(NamedTuple):
    person: Person
    points_per_pawn: float


class Figures(NamedTuple):
    chart: list[ChartPoint]
    best_cue: BestCue | None
    best_reader: Partner | None  # of this person's cues
    best_read: Partner | None  # by this person
    accuracy: dict[Square, float]  # points per pawn when the target was on or near the square


@dataclass(slots=True)
class _Tally:
    points: int = 0
    pawns: int = 0
    games: set[int] = field(default_factory=set)

    def add(self, points: int, game: int) -> None:
        self.points += points
        self.pawns += 1
        self.games.add(game)


def figures_of(household: Household, person: Person) -> Figures:
    """Reads every round of theirs, so it is for the history's thread."""
    readers: dict[str, _Tally] = defaultdict(_Tally)
    givers: dict[str, _Tally] = defaultdict(_Tally)
    targets: dict[Square, _Tally] = defaultdict(_Tally)
    best_cue, best_clarity, me = None, 0.0, person.id
    for game, _ in person.finished:
        for past in game.rounds():
            for at, cue in enumerate(past.cues):
                answers = past.answers(at)
                for pawn in answers:
                    if me in pawn.people:
                        targets[past.target].add(pawn.points, 0)
                        for giver in cue.people:
                            givers[giver].add(pawn.points, game.number)
                    elif me in cue.people:
                        for reader in pawn.people:
                            readers[reader].add(pawn.points, game.number)
                if cue.text and me in cue.people and 0 < past.clarity(at) >= best_clarity:
                    points, best_clarity = sum(pawn.points for pawn in answers), past.clarity(at)
                    best_cue = BestCue(cue.text, past.target, points, len(answers))
    givers.pop(me, None)  # two who were merged may have sat at one table
    enough = person.points_per_pawn is not None
    return Figures(
        _chart(person.finished) if enough else [],
        best_cue,
        _best_partner(household, readers),
        _best_partner(household, givers),
        _accuracy(household, targets) if enough else {},
    )


def _chart(games: Sequence[Appearance]) -> list[ChartPoint]:
    """A point for each game, or for each of a few even runs of games."""
    games = [one for one in games if one.part.pawns]
    count = min(len(games), _MOST_CHART_POINTS)
    edges = (index * len(games) // count for index in range(count + 1))
    return [
        ChartPoint(
            games[start if start == 0 else end - 1].game.summary.started,
            sum(one.part.pawn_points for one in games[start:end])
            / sum(one.part.pawns for one in games[start:end]),
        )
        for start, end in pairwise(edges)
    ]


def _best_partner(household: Household, tallies: Mapping[str, _Tally]) -> Partner | None:
    partners = (
        Partner(other, tally.points / tally.pawns)
        for person, tally in tallies.items()
        if len(tally.games) >= FEWEST_GAMES and tally.pawns >= _FEWEST_PAWNS_BETWEEN_TWO
        if tally.points and (other := household.person(person))
    )
    return max(partners, key=lambda partner: partner.points_per_pawn, default=None)


def _accuracy(household: Household, targets: Mapping[Square, _Tally]) -> dict[Square, float]:
    points: dict[tuple[int, int], float] = defaultdict(float)
    pawns: dict[tuple[int, int], float] = defaultdict(float)
    for (row, column), tally in targets.items():
        for down, right, weight in _NEARBY:
            points[row + down, column + right] += weight * tally.points
            pawns[row + down, column + right] += weight * tally.pawns
    return {one: points[one] / pawns[one] for one in SQUARES if pawns[one] >= _FEWEST_PAWNS_NEARBY}
