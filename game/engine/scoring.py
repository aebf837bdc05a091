"""Points for a round."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.setup import Player
from game.engine.squares import Square


class PlacedPawn(NamedTuple):
    seat: int
    square: Square
    number: int  # 1 after the first cue, 2 after the second
    by: Player  # who had the seat when it was placed


class ScoredPawn(NamedTuple):
    pawn: PlacedPawn
    points: int
    giver_points: int


class ScoredRound(NamedTuple):
    giver: int
    target: Square
    cues: tuple[str | None, ...]
    pawns: tuple[ScoredPawn, ...]
    cues_by: tuple[Player, ...]  # who had the giver's seat for each cue

    @property
    def best_guesser_points(self) -> int:
        """What the table earns in co-op."""
        return max((self.points(scored.pawn.seat) for scored in self.pawns), default=0)

    def points(self, seat: int) -> int:
        if seat == self.giver:
            return sum(scored.giver_points for scored in self.pawns)
        return sum(scored.points for scored in self.pawns if scored.pawn.seat == seat)


def taken_squares(rules: Rules, pawns: tuple[PlacedPawn, ...], seat: int) -> set[Square]:
    """Where `seat` may not place. At once, only its own pawn is in its way."""
    return {pawn.square for pawn in pawns if pawn.seat == seat or not rules.at_once}
