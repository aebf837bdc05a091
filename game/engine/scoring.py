"""Points for a round."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.engine.squares import Square


class PlacedPawn(NamedTuple):
    seat: int
    square: Square
    number: int  # 1 after the first cue, 2 after the second
    by: Seat  # as it was held when the pawn was placed


class ScoredPawn(NamedTuple):
    pawn: PlacedPawn
    points: int  # before any double
    giver_points: int


class ScoredRound(NamedTuple):
    giver: int
    target: Square
    cues: tuple[str | None, ...]
    pawns: tuple[ScoredPawn, ...]
    cues_by: tuple[Seat, ...]  # the giver's seat as it was held for each cue
    theme: str = ""
    doubled: frozenset[int] = frozenset()

    @property
    def best_guesser_points(self) -> int:
        """What the table earns in co-op."""
        return max((self.points(scored.pawn.seat) for scored in self.pawns), default=0)

    def points(self, seat: int) -> int:
        if seat == self.giver:
            return sum(scored.giver_points for scored in self.pawns)
        earned = sum(scored.points for scored in self.pawns if scored.pawn.seat == seat)
        return 2 * earned if seat in self.doubled else earned


def scored_pawns(
    rules: Rules, pawns: Iterable[PlacedPawn], target: Square, seats: int
) -> Iterator[ScoredPawn]:
    """A pawn earns only what is left of the most that its seat, or the giver, can have."""
    earned: Counter[int] = Counter()
    left_for_giver = rules.most_for_a_giver
    for pawn in pawns:
        points = rules.points(pawn.square, target, pawn.by.helping_hand)
        points = min(points, rules.most_for_a_guesser - earned[pawn.seat])
        for_giver = min(left_for_giver, rules.giver_points(pawn.square, target, seats))
        earned[pawn.seat] += points
        left_for_giver -= for_giver
        yield ScoredPawn(pawn, points, for_giver)


def taken_squares(rules: Rules, pawns: tuple[PlacedPawn, ...], seat: int) -> set[Square]:
    """Where `seat` may not place. At once, only its own pawn is in its way."""
    return {pawn.square for pawn in pawns if pawn.seat == seat or not rules.at_once}
