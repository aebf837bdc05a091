"""The named games of the menu, about how long each takes, and which of them suits a party."""

from collections.abc import Callable, Sequence

from game.engine.rules import FEWEST_PLAYERS, Guessing, Rules
from game.engine.seats import Level, Person, Seat

HasPhone = Callable[[Seat], bool]

GAMES = {
    "classic": Rules(),
    "quick": Rules(laps=1, cues=1),
    "party": Rules(guessing=Guessing.AT_ONCE),
    "surprise": Rules(themes=True, doubles=True),
    "coop": Rules(coop=True),
}
# What choosing a game sets. The other rules stay as they are.
RULES_OF_A_GAME = ("laps", "cues", "guessing", "coop", "themes", "doubles")
LONGEST_SUGGESTION = 25  # minutes

# Allowances in seconds. They are assumptions: no real table has been timed.
_FIRST_CUE, _SECOND_CUE = 30, 15  # the first includes the pick
_CUE_MADE_AHEAD, _COMPUTERS_CUE = 4, 4
_PAWN, _TEAMS_PAWN, _COMPUTERS_PAWN = 10, 15, 2
_THINKING_AT_ONCE, _PAWN_AFTER_THINKING = 15, 4
_REVEAL = 15
_EXACT_UP_TO, _STEP = 15, 5  # minutes


def game_of(rules: Rules) -> str:
    """The named game that these rules are nearest to."""
    if rules.coop:
        return "coop"
    if rules.themes and rules.doubles:
        return "surprise"
    return "party" if rules.at_once else "quick" if rules.cues == 1 else "classic"


def rules_set_by(game: Rules) -> dict[str, object]:
    return {rule: getattr(game, rule) for rule in RULES_OF_A_GAME}


def with_game(rules: Rules, game: Rules) -> Rules:
    """`rules` as they are once that game is chosen."""
    return rules._replace(**{rule: getattr(game, rule) for rule in RULES_OF_A_GAME})


def suggested(rules: Rules, seats: Sequence[Seat], has_phone: HasPhone) -> Rules:
    """`rules` with the fullest game that suits this party and is not too long for it."""
    if 0 < len(seats) < FEWEST_PLAYERS:
        return with_game(rules, GAMES["coop"])
    people = [seat for seat in seats if not seat.computer]
    on_phones = len(people) >= FEWEST_PLAYERS and all(map(has_phone, people))
    full = GAMES["party" if on_phones else "classic"]
    shortest = GAMES["party"]._replace(laps=1, cues=1)
    games = [full, full._replace(laps=1), *([] if on_phones else [GAMES["quick"]]), shortest]
    fitting = (
        game
        for game in games
        if _seconds(with_game(rules, game), seats, has_phone) <= LONGEST_SUGGESTION * 60
    )
    return with_game(rules, next(fitting, shortest))


def with_partner(
    seats: Sequence[Seat], rules: Rules, level: Level = Level.NORMAL
) -> tuple[Seat, ...]:
    """Somebody who plays co-op alone is given a computer when the game starts."""
    alone = rules.coop and len(seats) == 1
    return (*seats, Seat(computer=level)) if alone else tuple(seats)


def minutes(rules: Rules, seats: Sequence[Seat], has_phone: HasPhone) -> int:
    """Seats that the game still lacks count as people."""
    exact = max(1, round(_seconds(rules, seats, has_phone) / 60))
    return exact if exact <= _EXACT_UP_TO else round(exact / _STEP) * _STEP


def _seconds(rules: Rules, seats: Sequence[Seat], has_phone: HasPhone) -> int:
    seats = [*seats, *[Seat.of(Person())] * (rules.fewest_players - len(seats))]
    in_turns = [_pawn_seconds(seat) for seat in seats]
    # At once, everybody thinks together, and those without a phone then place one by one.
    at_once = [0 if one.computer or has_phone(one) else _PAWN_AFTER_THINKING for one in seats]
    total = 0
    for number in range(rules.rounds_for(len(seats))):
        at = number % len(seats)
        giver, guessing = seats[at], sum(in_turns) - in_turns[at]
        if rules.at_once:
            guessing = min(guessing, _THINKING_AT_ONCE + sum(at_once) - at_once[at])
        if giver.computer:
            total += _COMPUTERS_CUE * rules.cues
        else:
            made_ahead = rules.cues_ahead and number > 0 and has_phone(giver)
            total += _CUE_MADE_AHEAD if made_ahead else _FIRST_CUE
            total += _SECOND_CUE * (rules.cues - 1)
        total += rules.cues * guessing + _REVEAL
    return total


def _pawn_seconds(seat: Seat) -> int:
    return _COMPUTERS_PAWN if seat.computer else _TEAMS_PAWN if seat.members else _PAWN
