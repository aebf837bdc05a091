"""Sets up each kind of game: an ordinary one, a daily puzzle and the practice round."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime

from game.bots.daily_cues import daily_board
from game.bots.theme_dealing import with_themes
from game.colour.board import board_named
from game.colour.oklab import from_hex, oklab
from game.engine.deck import CARDS, Deck
from game.engine.moves import Cue, Pick
from game.engine.rules import MOST_PLAYERS, Guessing, Rules
from game.engine.seats import Level, Seat, people_of
from game.engine.setup import Setup
from game.engine.table import Table
from game.people.register import new_person_id
from game.session.named_games import HasPhone, with_partner
from game.session.teams import split_evenly
from game.storage.preferences import Preferences
from game.words.i18n.locale import translate

# By board, the colour of the thing that `practice.cue.<board>` names.
_PRACTICE_COLOURS = {"classic": "#f88428", "sea": "#74acf4", "dusk": "#5c3820"}
PUZZLE_ROUNDS = 5
_MOST_GUESSERS = MOST_PLAYERS - 1


class NewGames:
    """The first ordinary game has the `seed`. Each later one goes on through the same deck."""

    def __init__(self, preferences: Preferences, has_phone: HasPhone, seed: int | None) -> None:
        self.dice = random.SystemRandom() if seed is None else random.Random(seed)
        self._preferences, self._has_phone, self._next_seed = preferences, has_phone, seed
        self._unseen_deck: Deck | None = None

    def ordinary(self, seats: Sequence[Seat], rules: Rules, first_giver: int | None) -> Table:
        settings = self._preferences.settings
        seats = with_partner(seats, rules, settings.computer.level)
        setup = Setup(
            tuple(map(self._afresh, seats)),
            self.dice.randrange(max(1, len(seats))) if first_giver is None else first_giver,
            rules,
            self.dice.getrandbits(48) if self._next_seed is None else self._next_seed,
            self._unseen_deck,
            _now(),
            settings.language,
        )
        table = Table(with_themes(setup) if rules.themes else setup)
        self._next_seed = None
        return table

    def keep_deck_of(self, table: Table) -> None:
        if not (table.setup.practice or table.setup.daily):
            deck = table.unseen_deck()
            self._unseen_deck = deck if len(deck) >= CARDS else None  # a record's may be short

    def puzzle(self, day: date, guessers: Sequence[Seat]) -> Table:
        setup = Setup(
            puzzle_seats(list(map(self._afresh, guessers))),
            rules=puzzle_rules(day),
            seed=self.dice.getrandbits(48),
            started=_now(),
            language=self._preferences.settings.language,
            daily=day.isoformat(),
        )
        return Table(setup)

    def practice(self, seats: Sequence[Seat], chosen: Rules) -> Table:
        """A mascot has given an easy cue, on the chosen board and with its way of guessing."""
        language, board = self._preferences.settings.language, chosen.board
        if len(seats) < MOST_PLAYERS:
            seats = (*seats, Seat(computer=Level.NORMAL))
        elif not any(seat.computer for seat in seats):  # no pawn is left, so the last has a twin
            seats = (*seats, Seat(seats[-1].pawn, computer=Level.NORMAL))
        giver = max(range(len(seats)), key=lambda seat: (bool(seats[seat].computer), seat))
        # Only the first round is played. Nobody could join if it were also the last.
        rules = Rules(free_pick=True, cues=1, guessing=chosen.guessing, board=board, quiz=2)
        table = Table(Setup(tuple(seats), giver, rules, language=language, practice=True))
        colour = oklab(from_hex(_PRACTICE_COLOURS[board]))
        table.play(Pick(giver, board_named(board).nearest(colour)))
        table.play(Cue(giver, translate(language, f"practice.cue.{board}")))
        return table

    def _afresh(self, seat: Seat) -> Seat:
        """Gives a new id to each person with no name or phone, who may be anybody this time."""
        people = (
            one if one.name or self._has_phone(Seat.of(one)) else replace(one, id=new_person_id())
            for one in seat.people
        )
        return replace(seat, people=tuple(people))


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def puzzle_rules(day: date) -> Rules:
    """A date's rules are the same in every home, so no setting counts.

    Pawns are placed at once, so that nobody takes another's square.
    """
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
