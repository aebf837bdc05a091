"""The named games of the menu, and about how long each takes. docs/rules.md has the method."""

from collections.abc import Callable, Sequence

from game.engine.rules import Guessing, Rules
from game.engine.seats import Level, Seat

GAMES = {
    "classic": Rules(),
    "quick": Rules(laps=1, cues=1),
    "party": Rules(guessing=Guessing.AT_ONCE),
    "coop": Rules(coop=True),
}
# What choosing a game sets. The other rules stay as they are.
RULES_OF_A_GAME = ("laps", "cues", "guessing", "coop")

# In seconds.
_CUES, _COMPUTERS_CUE = (30, 15), 4  # the first includes the pick
_PAWN, _TEAMS_PAWN, _COMPUTERS_PAWN = 10, 15, 2
_AT_ONCE, _AT_ONCE_AT_THE_TV = 15, 4
_REVEAL = 15
_EXACT_UP_TO, _STEP = 15, 5  # minutes


def game_of(rules: Rules) -> str:
    """The named game that these rules are nearest to."""
    if rules.coop:
        return "coop"
    return "party" if rules.at_once else "quick" if rules.cues == 1 else "classic"


def is_plain(rules: Rules) -> bool:
    """Whether these are a named game's rules, with none of them changed."""
    plain = GAMES[game_of(rules)]
    return all(getattr(rules, rule) == getattr(plain, rule) for rule in RULES_OF_A_GAME)


def with_partner(
    seats: Sequence[Seat], rules: Rules, level: Level = Level.NORMAL
) -> tuple[Seat, ...]:
    """Somebody who plays co-op alone is given a computer when the game starts."""
    alone = rules.coop and len(seats) == 1
    return (*seats, Seat(computer=level)) if alone else tuple(seats)


def minutes(rules: Rules, seats: Sequence[Seat], has_phone: Callable[[Seat], bool]) -> int:
    """Seats that the game still lacks count as people."""
    seats = [*seats, *[Seat()] * (rules.fewest_players - len(seats))]
    lap = 0
    for index, giver in enumerate(seats):
        guessers = [*seats[:index], *seats[index + 1 :]]
        cues = _COMPUTERS_CUE * rules.cues if giver.computer else sum(_CUES[: rules.cues])
        lap += cues + rules.cues * _guessing_seconds(rules, guessers, has_phone) + _REVEAL
    exact = max(1, round(lap * rules.laps_for(len(seats)) / 60))
    return exact if exact <= _EXACT_UP_TO else round(exact / _STEP) * _STEP


def _guessing_seconds(
    rules: Rules, guessers: Sequence[Seat], has_phone: Callable[[Seat], bool]
) -> int:
    people = [one for one in guessers if not one.computer]
    in_turns = sum(_TEAMS_PAWN if one.members else _PAWN for one in people)
    in_turns += _COMPUTERS_PAWN * (len(guessers) - len(people))
    together = _AT_ONCE + _AT_ONCE_AT_THE_TV * sum(not has_phone(one) for one in people)
    return min(in_turns, together) if rules.at_once else in_turns
