"""The whole truth about a game at one moment, secrets included."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from game.engine.deck import Card, Deck
from game.engine.rules import Rules
from game.engine.scoring import PlacedPawn, ScoredRound
from game.engine.seats import Seat
from game.engine.squares import Square


class Phase(StrEnum):
    PICK = "pick"
    FIRST_CUE = "first_cue"
    FIRST_GUESS = "first_guess"
    SECOND_CUE = "second_cue"
    SECOND_GUESS = "second_guess"
    SCORED = "scored"
    OVER = "over"


CUE_PHASES = (Phase.FIRST_CUE, Phase.SECOND_CUE)
GUESS_PHASES = (Phase.FIRST_GUESS, Phase.SECOND_GUESS)
BEFORE_THE_GUESSES = (Phase.PICK, Phase.FIRST_CUE)
AFTER_THE_GUESSES = (Phase.SCORED, Phase.OVER)


class Hand(NamedTuple):
    """One seat's secret: what it was dealt for a round of its own, and what it has chosen."""

    number: int  # differs for every hand of a game
    card: Card | None  # None for a free pick
    theme: str = ""
    target: Square | None = None
    cue: str | None = None  # the first, while it waits for its round
    seen_by: frozenset[str] = frozenset()  # the ids of everybody who has held it


class Round(NamedTuple):
    giver: int
    id: int = 1  # differs for every round, dropped ones too
    lap: int = 0
    is_tie: bool = False
    phase: Phase = Phase.PICK
    cues: tuple[str | None, ...] = ()
    cues_by: tuple[Seat, ...] = ()
    pawns: tuple[PlacedPawn, ...] = ()
    hidden: tuple[PlacedPawn, ...] = ()  # placed at once, until the last guesser has chosen
    to_guess: tuple[int, ...] = ()  # who has yet to place on this cue, in order
    doubled: frozenset[int] = frozenset()
    newcomers: frozenset[int] = frozenset()  # they play from the next round on


class State(NamedTuple):
    seats: tuple[Seat, ...]  # by seat number
    scores: tuple[int, ...]
    ring: tuple[int, ...]  # every seat, clockwise from the first giver's place
    rules: Rules
    deck: Deck
    themes: tuple[str, ...]  # of the deck's cards
    laps: int
    starting_seats: int
    round: Round
    hands: Mapping[int, Hand]  # by seat: the giver's, and with cues ahead those that wait
    hands_dealt: int = 0
    cards_drawn: int = 0
    gone: frozenset[int] = frozenset()
    doubles_spent: frozenset[int] = frozenset()
    history: tuple[ScoredRound, ...] = ()
    earlier_cues: tuple[str, ...] = ()  # typed in earlier rounds, dropped ones too
    daily: str = ""  # the date of a daily puzzle
    practice: bool = False

    def with_round(self, **changes: Any) -> "State":
        return self._replace(round=self.round._replace(**changes))

    def with_hand(self, seat: int, **changes: Any) -> "State":
        return self._replace(hands={**self.hands, seat: self.hands[seat]._replace(**changes)})

    def with_seat(self, number: int, seat: Seat) -> "State":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    @property
    def phase(self) -> Phase:
        return self.round.phase

    @property
    def giver(self) -> int:
        return self.round.giver

    @property
    def in_play(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.ring if seat not in self.gone)

    @property
    def in_round(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.in_play if seat not in self.round.newcomers)

    @property
    def rivals(self) -> tuple[int, ...]:
        """The seats that can score, which a quiz's giver cannot."""
        return tuple(seat for seat in self.in_play if not (self.rules.quiz and seat == self.giver))

    @property
    def acting(self) -> frozenset[int]:
        if self.phase in AFTER_THE_GUESSES:
            return frozenset()
        due = self.round.to_guess
        return frozenset((due if self.rules.at_once else due[:1]) or [self.giver])

    @property
    def leaders(self) -> tuple[int, ...]:
        rivals = self.rivals
        best = max(self.scores[seat] for seat in rivals)
        return tuple(sorted(seat for seat in rivals if self.scores[seat] == best))

    @property
    def giving_order(self) -> tuple[int, ...]:
        return self.ring[:1] if self.rules.quiz else self.ring

    @property
    def givers_to_come(self) -> tuple[int, ...]:
        """The givers of the regular rounds after this one."""
        if self.round.is_tie or self.phase is Phase.OVER:
            return ()
        order = self.giving_order
        rest_of_lap = order[order.index(self.giver) + 1 :]
        later_laps = order * (self.laps - self.round.lap - 1)
        return tuple(seat for seat in rest_of_lap + later_laps if seat not in self.gone)

    @property
    def clockwise_from_giver(self) -> tuple[int, ...]:
        """The round's players, starting after the giver and ending with them."""
        after = self.ring.index(self.giver) + 1
        playing = self.in_round
        return tuple(seat for seat in self.ring[after:] + self.ring[:after] if seat in playing)

    @property
    def guessers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.clockwise_from_giver if seat != self.giver)

    def prepares(self, seat: int) -> bool:
        """Whether a pick or a cue by this seat is made ahead, for a round to come."""
        return seat != self.giver and seat in self.hands

    def has_double(self, seat: int) -> bool:
        return self.rules.has_doubles and seat not in self.doubles_spent | self.round.doubled
