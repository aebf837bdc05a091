"""The rules that are fixed when a game starts. The defaults are the box's."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.squares import Square

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10  # seats
MOST_IN_A_TEAM, MOST_LAPS, MOST_QUIZ_ROUNDS = 10, 3, 20
_FEWEST_WITHOUT_RIVAL_GIVERS, _MOST_PLAYERS_FOR_TWO_LAPS = 2, 6

THEMES = (
    "food", "animals", "plants", "places", "characters", "home",
    "nature", "clothes", "vehicles", "drinks", "celebrations", "materials",
)  # fmt: skip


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
    cues_ahead: bool = False
    themes: bool = False
    doubles: bool = False
    quiz: int = 0  # this many rounds, all given by the first giver; 0 is no quiz
    points_by_distance: tuple[int, ...] = (3, 2, 1)  # of a pawn from the target
    frame_reach: int = 1  # the giver scores for pawns this near

    @property
    def at_once(self) -> bool:
        return self.guessing is Guessing.AT_ONCE

    @property
    def has_doubles(self) -> bool:
        return self.doubles and not self.coop

    @property
    def has_tie_rounds(self) -> bool:
        return not (self.coop or self.quiz)

    @property
    def fewest_players(self) -> int:
        return _FEWEST_WITHOUT_RIVAL_GIVERS if self.coop or self.quiz else FEWEST_PLAYERS

    @property
    def bullseye(self) -> int:
        return self.points_by_distance[0]

    @property
    def scoring_reach(self) -> int:
        return len(self.points_by_distance) - 1

    @property
    def most_for_a_guesser(self) -> int:
        """The most points in a round, before any double: a pawn on the target and one beside."""
        return sum(self.points_by_distance[: self.cues])

    @property
    def most_for_a_giver(self) -> int:
        """The most points in a round: one for each square of the frame, even if pawns share."""
        return 0 if self.quiz else (2 * self.frame_reach + 1) ** 2

    def points(self, guess: Square, target: Square, helping_hand: bool = False) -> int:
        distance = max(0, guess.distance(target) - helping_hand)
        return self.points_by_distance[distance] if distance <= self.scoring_reach else 0

    def in_frame(self, guess: Square, target: Square) -> bool:
        return guess.distance(target) <= self.frame_reach

    def giver_points(self, guess: Square, target: Square, seats: int) -> int:
        return (2 if seats == 3 else 1) if self.in_frame(guess, target) else 0

    def laps_for(self, seats: int) -> int:
        """In a quiz, each round is a lap of its one giver."""
        return self.quiz or self.laps or (2 if seats <= _MOST_PLAYERS_FOR_TWO_LAPS else 1)

    def rounds_for(self, seats: int) -> int:
        return self.quiz or seats * self.laps_for(seats)
