"""The whole truth about a game at one moment, secrets included."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.deck import Card, Deck
from game.engine.rules import Rules
from game.engine.scoring import PlacedPawn, ScoredRound
from game.engine.setup import Player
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


class State(NamedTuple):
    players: tuple[Player, ...]  # by seat number
    scores: tuple[int, ...]
    ring: tuple[int, ...]  # every seat, clockwise from the first giver's place
    rules: Rules
    deck: Deck
    laps: int
    giver: int
    lap: int = 0
    round_id: int = 1
    cards_used: int = 0  # in earlier rounds
    gone: frozenset[int] = frozenset()
    waiting: frozenset[int] = frozenset()  # newcomers, until the next round
    tie_round: bool = False
    phase: Phase = Phase.PICK
    target: Square | None = None
    cues: tuple[str | None, ...] = ()
    cues_by: tuple[Player, ...] = ()
    pawns: tuple[PlacedPawn, ...] = ()
    hidden: tuple[PlacedPawn, ...] = ()  # placed at once, until the last guesser has chosen
    queue: tuple[int, ...] = ()  # who has yet to guess on this cue
    history: tuple[ScoredRound, ...] = ()
    earlier_cues: tuple[str, ...] = ()  # typed in earlier rounds, dropped ones too

    @property
    def in_play(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.ring if seat not in self.gone)

    @property
    def in_round(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.in_play if seat not in self.waiting)

    @property
    def card(self) -> Card | None:
        free_pick = self.rules.free_pick or self.players[self.giver].free_pick
        return None if free_pick else self.deck[self.cards_used % len(self.deck)]

    @property
    def cards_drawn(self) -> int:
        return self.cards_used + (self.card is not None)

    @property
    def acting(self) -> frozenset[int]:
        if self.phase in (Phase.SCORED, Phase.OVER):
            return frozenset()
        return frozenset((self.queue if self.rules.at_once else self.queue[:1]) or [self.giver])

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(self.scores[seat] for seat in self.in_play)
        return tuple(sorted(seat for seat in self.in_play if self.scores[seat] == best))

    @property
    def winners(self) -> tuple[int, ...]:
        return self.leaders if self.phase is Phase.OVER and not self.rules.coop else ()

    @property
    def givers_to_come(self) -> tuple[int, ...]:
        """The givers of the regular rounds after this one."""
        if self.tie_round or self.phase is Phase.OVER:
            return ()
        rest_of_lap = self.ring[self.ring.index(self.giver) + 1 :]
        later_laps = self.ring * (self.laps - self.lap - 1)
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
