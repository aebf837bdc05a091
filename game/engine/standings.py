"""Who is ahead, as every screen shows it."""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from game.engine.ratings import Rating
from game.engine.rules import Rules

_WINNERS_SHARE = 0.5  # of a guesser's most in every round, which few winners pass
_TRACK_STEP = 5


class Verdict(Enum):
    """How a game came out."""

    UNFINISHED = auto()  # or ended before a round was scored
    PUZZLE = auto()  # everybody has a score, and nobody wins
    RATING = auto()  # of a co-op table
    NO_WINNER = auto()
    WINNER = auto()
    SHARED_WIN = auto()


class Standing(NamedTuple):
    """In co-op a seat has no score and no place of its own."""

    seat: int
    score: int | None
    place: int | None  # from 1; equal scores share one
    won: bool


class Standings(NamedTuple):
    rows: tuple[Standing, ...]  # the best first; a quiz's giver has none
    table_score: int | None  # in co-op
    ladder: tuple[Rating, ...] = ()  # in co-op, from the lowest

    @property
    def together(self) -> bool:
        """Whether the table has one score, and the seats have none."""
        return self.table_score is not None

    def rating_at(self, score: int) -> Rating:
        return [rating for rating in self.ladder if rating.points <= score][-1]

    @property
    def rating(self) -> Rating:
        return self.rating_at(self.table_score or 0)

    def next_rating(self, score: int) -> Rating | None:
        """The one to aim for, unless `score` earns the highest."""
        higher = [rating.points for rating in self.ladder if rating.points > score]
        return self.rating_at(higher[0]) if higher else None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted(row.seat for row in self.rows if row.won))

    @property
    def sole_leader(self) -> int | None:
        first = [row.seat for row in self.rows if row.place == 1]
        return first[0] if len(first) == 1 else None

    @property
    def is_contest(self) -> bool:
        """Whether the seats are ranked, which they are not in co-op or when nobody has scored."""
        return any(row.score for row in self.rows)

    def place(self, seat: int) -> int | None:
        return next((row.place for row in self.rows if row.seat == seat), None)

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(row.seat for row in self.rows)


def track_length(rules: Rules, seats: int) -> int:
    """The points at the end of the score track."""
    most = rules.rounds_for(seats) * rules.most_for_a_guesser
    if not rules.has_tie_rounds:
        return most
    return _TRACK_STEP * ceil(most * _WINNERS_SHARE / _TRACK_STEP)


def standings_of(
    rivals: Sequence[int], scores: Sequence[int], table_score: int | None, *, over: bool
) -> Standings:
    """Ranks the rivals, unless the table plays together. Nobody wins on 0 points."""
    if table_score is not None:
        return Standings(tuple(Standing(seat, None, None, False) for seat in rivals), table_score)
    rows, best_first = [], sorted((scores[seat] for seat in rivals), reverse=True)
    for seat in sorted(rivals, key=lambda one: -scores[one]):
        place = 1 + best_first.index(scores[seat])
        rows.append(Standing(seat, scores[seat], place, over and place == 1 and scores[seat] > 0))
    return Standings(tuple(rows), None)
