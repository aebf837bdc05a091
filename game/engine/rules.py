"""The rules that are fixed when a game starts. The defaults are the box's."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.squares import Square

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10  # seats
MOST_IN_A_TEAM, MOST_LAPS = 3, 3
_FEWEST_IN_COOP, _MOST_PLAYERS_FOR_TWO_LAPS = 2, 6


class Guessing(StrEnum):
    TURNS = "turns"
    AT_ONCE = "at_once"


class Rules(NamedTuple):
    free_pick: bool = False
    laps: int = 0  # 0: by the number of players
    cues: int = 2
    guessing: Guessing = Guessing.TURNS
    coop: bool = False
    long_cues: bool = False
    board: str = "classic"
    bands: tuple[int, ...] = (3, 2, 1)  # a pawn's points, by its distance from the target
    frame_reach: int = 1  # the giver scores for pawns this near

    @property
    def at_once(self) -> bool:
        return self.guessing is Guessing.AT_ONCE

    @property
    def fewest_players(self) -> int:
        return _FEWEST_IN_COOP if self.coop else FEWEST_PLAYERS

    @property
    def bullseye(self) -> int:
        return self.bands[0]

    @property
    def scoring_reach(self) -> int:
        return len(self.bands) - 1

    @property
    def most_for_a_guesser(self) -> int:
        """In a round. Only one of a seat's pawns can be on the target."""
        return sum(self.bands[: self.cues])

    @property
    def most_for_a_giver(self) -> int:
        """In a round: one for each square of the frame, even where pawns share squares."""
        return (2 * self.frame_reach + 1) ** 2

    def points(self, guess: Square, target: Square) -> int:
        distance = guess.distance(target)
        return self.bands[distance] if distance <= self.scoring_reach else 0

    def giver_points(self, guess: Square, target: Square, players: int) -> int:
        return (2 if players == 3 else 1) if guess.distance(target) <= self.frame_reach else 0

    def laps_for(self, players: int) -> int:
        return self.laps or (2 if players <= _MOST_PLAYERS_FOR_TWO_LAPS else 1)
