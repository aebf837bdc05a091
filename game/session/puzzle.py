"""Today's five: a quiz that a computer gives, the same in every home on one date."""

from collections.abc import Sequence
from datetime import date

from game.bots.daily_cues import daily_board
from game.engine.rules import MOST_PLAYERS, Guessing, Rules
from game.engine.seats import Level, Seat, people_of
from game.session.named_games import HasPhone
from game.session.teams import split_evenly

PUZZLE_ROUNDS = 5
_MOST_GUESSERS = MOST_PLAYERS - 1


def puzzle_rules(day: date) -> Rules:
    """No setting counts. Pawns are placed at once, so that nobody takes another's square."""
    board = daily_board(day).name
    return Rules(free_pick=True, guessing=Guessing.AT_ONCE, board=board, quiz=PUZZLE_ROUNDS)


def usual_guessers(seats: Sequence[Seat], has_phone: HasPhone) -> tuple[Seat, ...]:
    """The seats of all who have a name or a phone."""
    return tuple(seat for seat in seats if has_phone(seat) or any(one.name for one in seat.people))


def puzzle_seats(guessers: Sequence[Seat]) -> tuple[Seat, ...]:
    """The computer that gives the cues comes first. With too few seats left, some are shared."""
    if len(guessers) > _MOST_GUESSERS:
        guessers = split_evenly(people_of(guessers), _MOST_GUESSERS)
    return Seat(computer=Level.HARD), *guessers
