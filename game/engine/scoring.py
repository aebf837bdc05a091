"""Points for a round."""

from typing import NamedTuple

from game.engine.squares import Square


class PlacedPawn(NamedTuple):
    seat: int
    square: Square
    number: int  # 1 after the first cue, 2 after the second


class ScoredPawn(NamedTuple):
    pawn: PlacedPawn
    points: int
    giver_points: int


class ScoredRound(NamedTuple):
    giver: int
    target: Square
    cues: tuple[str | None, ...]
    pawns: tuple[ScoredPawn, ...]

    def points(self, seat: int) -> int:
        if seat == self.giver:
            return sum(scored.giver_points for scored in self.pawns)
        return sum(scored.points for scored in self.pawns if scored.pawn.seat == seat)
