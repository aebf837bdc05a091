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


def guess_points(guess: Square, target: Square) -> int:
    return max(0, 3 - guess.distance(target))


def score_pawn(pawn: PlacedPawn, target: Square, players: int) -> ScoredPawn:
    inside_frame = pawn.square.distance(target) <= 1
    giver_points = (2 if players == 3 else 1) if inside_frame else 0
    return ScoredPawn(pawn, guess_points(pawn.square, target), giver_points)
