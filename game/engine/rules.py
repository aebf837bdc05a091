"""The rules that are fixed when a game starts."""

from typing import NamedTuple

from game.engine.squares import Square

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10
_MOST_PLAYERS_FOR_TWO_LAPS = 6


class Rules(NamedTuple):
    free_pick: bool = False
    bands: tuple[int, ...] = (3, 2, 1)  # a pawn's points, by its distance from the target
    frame_reach: int = 1  # the giver scores for pawns this near

    @property
    def bullseye(self) -> int:
        return self.bands[0]

    @property
    def scoring_reach(self) -> int:
        return len(self.bands) - 1

    def points(self, guess: Square, target: Square) -> int:
        distance = guess.distance(target)
        return self.bands[distance] if distance <= self.scoring_reach else 0

    def giver_points(self, guess: Square, target: Square, players: int) -> int:
        return (2 if players == 3 else 1) if guess.distance(target) <= self.frame_reach else 0

    def laps_for(self, players: int) -> int:
        return 2 if players <= _MOST_PLAYERS_FOR_TWO_LAPS else 1
