"""What a seat may know and do. A view is built up from allowed fields, never by deleting."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from game.engine.deck import Card
from game.engine.moves import Cue, Double, Guess, Move, Next, Pick, Skip, Spell
from game.engine.ratings import Rating, ladder_of_game
from game.engine.rules import Rules
from game.engine.scoring import PlacedPawn, ScoredRound, taken_squares
from game.engine.seating import why_nobody_joins
from game.engine.seats import Person, Seat, people_of
from game.engine.squares import Square
from game.engine.standings import Standings, Verdict, standings_of, track_length
from game.engine.state import AFTER_THE_GUESSES, CUE_PHASES, GUESS_PHASES, Hand, Phase, State


class Task(StrEnum):
    """Where one seat stands in this round."""

    PICK = "pick"
    FIRST_CUE = "first_cue"
    SECOND_CUE = "second_cue"
    GUESS = "guess"
    WAIT = "wait"  # a guesser whose next pawn is not due yet
    PAWN_DOWN = "pawn_down"  # the first pawn is placed, and others are still placing theirs
    PAWNS_DOWN = "pawns_down"  # the seat has no more to place in this round
    WATCH = "watch"  # the giver, while pawns are placed
    SIT_OUT = "sit_out"  # a newcomer, or somebody who has left
    SCORED = "scored"
    OVER = "over"


class View(NamedTuple):
    seats: tuple[Seat, ...]  # by seat number, those who left included
    scores: tuple[int, ...]
    in_play: tuple[int, ...]  # clockwise from the first giver's place
    rivals: tuple[int, ...]  # the same without a quiz's giver
    guessers: tuple[int, ...]  # of this round, clockwise from the giver
    waiting: frozenset[int]  # newcomers, until the next round
    rules: Rules
    daily: str  # the date of a daily puzzle, in ISO 8601
    practice: bool  # a round to learn by, which counts for nothing
    starting_seats: int
    phase: Phase
    round_number: int  # from 1
    round_count: int  # as far as known; tie rounds add to it one by one
    round_id: int  # differs for every round, dropped ones too
    tie_round: bool
    giver: int
    givers_to_come: tuple[int, ...]  # of the regular rounds after this one
    hand_number: int | None  # of the giver's hand, which is no secret
    theme: str
    acting: frozenset[int]  # the seats that may pick, give a cue or guess now
    up_next: int | None  # who acts after them in this round
    tasks: tuple[Task, ...]  # by seat number
    cues: tuple[str | None, ...]  # None for one that was only said aloud
    cues_by: tuple[Seat, ...]
    used_cues: tuple[str, ...]  # every typed cue that has been played
    pawns: tuple[PlacedPawn, ...]  # of those still hidden, only this seat's own
    doubled: frozenset[int]  # the seats that have staked their double on this round
    doubles_left: frozenset[int]  # the seats that still have theirs
    last_chance: frozenset[int]  # those of them that will guess in no later regular round
    ready: frozenset[int]  # the seats whose next cue is waiting for its round
    last_lap: bool
    history: tuple[ScoredRound, ...]  # in the scored phase, the last one is this round
    leaders: tuple[int, ...]
    why_nobody_joins: str | None  # an error code
    target: Square | None  # the giver's only, until the round is scored
    seat: int | None = None  # whose view this is; None for the public one
    card: Card | None = None  # the giver's only
    ahead: Hand | None = None  # this seat's own hand for a round to come

    @property
    def task(self) -> Task | None:
        return None if self.seat is None else self.tasks[self.seat]

    def moves_of(self, seat: int) -> frozenset[str]:
        """The kinds of move that this seat may make in this round now, by their names."""
        return frozenset(kind.do for kind in self._kinds_of_move(seat))

    @property
    def may(self) -> frozenset[str]:
        """The kinds of move open to the view's own seat. What it may prepare is in `ahead`."""
        return frozenset() if self.seat is None else self.moves_of(self.seat)

    @property
    def standings(self) -> Standings:
        over = self.phase is Phase.OVER and not self.daily  # a daily puzzle gives no win
        standings = standings_of(self.rivals, self.scores, self.table_score, over=over)
        return standings._replace(ladder=self._ladder()) if self.rules.coop else standings

    @property
    def verdict(self) -> Verdict:
        if self.phase is not Phase.OVER or not self.history:
            return Verdict.UNFINISHED
        if self.daily or self.rules.coop:
            return Verdict.PUZZLE if self.daily else Verdict.RATING
        by_count = {0: Verdict.NO_WINNER, 1: Verdict.WINNER}
        return by_count.get(len(self.standings.winners), Verdict.SHARED_WIN)

    @property
    def most_points(self) -> int:
        """The most that a co-op table or a quiz's guesser can score in the rounds now due."""
        return self.round_count * self.rules.most_for_a_guesser

    @property
    def standings_before_reveal(self) -> Standings:
        """The standings without the points of a round that has just been scored."""
        if self.phase is not Phase.SCORED:
            return self.standings
        *earlier, scored = self.history
        scores = tuple(score - scored.points(seat) for seat, score in enumerate(self.scores))
        return self._replace(scores=scores, history=tuple(earlier)).standings

    @property
    def new_leader(self) -> int | None:
        """The seat that the round just scored has put in the lead alone."""
        leader = self.standings.sole_leader
        return None if leader == self.standings_before_reveal.sole_leader else leader

    @property
    def pawns_in_frame(self) -> int:
        """How many pawns counted for the giver of the round that was scored last."""
        scored = self.history[-1]
        return sum(self.rules.in_frame(one.pawn.square, scored.target) for one in scored.pawns)

    @property
    def track_length(self) -> int:
        return track_length(self.rules, self.starting_seats)

    @property
    def table_score(self) -> int | None:
        """The table's score in co-op, and None in any other game."""
        return sum(one.best_guesser_points for one in self.history) if self.rules.coop else None

    @property
    def turn(self) -> int | None:
        """The seat that acts alone. None while pawns are placed at once."""
        return None if self.at_once else min(self.acting, default=None)

    @property
    def at_once(self) -> bool:
        return self.rules.at_once and self.phase in GUESS_PHASES

    @property
    def free_pick(self) -> bool:
        return self.rules.free_pick or self.seats[self.giver].free_pick

    @property
    def turn_key(self) -> tuple[int, Phase, int | None]:
        """A value that stays the same throughout one turn, whoever joins or is renamed."""
        return self.round_id, self.phase, self.turn

    @property
    def computers_turn(self) -> bool:
        return any(self.seats[seat].computer for seat in self.acting)

    @property
    def last_round(self) -> bool:
        return self.round_number == self.round_count

    @property
    def last_regular_round(self) -> bool:
        return self.last_round and not self.tie_round

    @property
    def decided(self) -> bool:
        """Whether leaving this scored round ends the game."""
        return self.last_round and (len(self.leaders) == 1 or not self.rules.has_tie_rounds)

    @property
    def playing(self) -> tuple[Seat, ...]:
        return tuple(self.seats[seat] for seat in self.in_play)

    @property
    def has_computer(self) -> bool:
        return any(seat.computer for seat in self.playing)

    @property
    def has_helping_hand(self) -> bool:
        return any(seat.helping_hand for seat in self.playing)

    @property
    def people(self) -> tuple[Person, ...]:
        return people_of(self.playing)

    def seat_of(self, person_id: str | None) -> int | None:
        return next((seat for seat in self.in_play if self.seats[seat].has(person_id)), None)

    def seat_with(self, pawn: str) -> int | None:
        return next((seat for seat in self.in_play if self.seats[seat].pawn == pawn), None)

    def places_last_pawn(self, seat: int) -> bool:
        """Whether this seat's pawn ends the round, which cannot be undone."""
        return self.up_next is None and self.acting == {seat}

    def taken_for(self, seat: int) -> set[Square]:
        return taken_squares(self.rules, self.pawns, seat)

    def _ladder(self) -> tuple[Rating, ...]:
        under_way = [self.giver] * (self.round_number - len(self.history))
        givers = [*(scored.giver for scored in self.history), *under_way, *self.givers_to_come]
        seat_counts = range(self.starting_seats, len(self.seats) + 1)
        return ladder_of_game(self.rules, self.in_play, seat_counts, givers, self.history)

    def _kinds_of_move(self, seat: int) -> Iterator[type[Move]]:
        task = self.tasks[seat]
        yield from _MOVES_BY_TASK.get(task, ())
        if task is Task.GUESS and seat in self.doubles_left:
            yield Double
        if seat == self.giver and seat in self.in_play and None in self.cues:
            yield Spell


_MOVES_BY_TASK: dict[Task, tuple[type[Move], ...]] = {
    Task.PICK: (Pick,),
    Task.FIRST_CUE: (Cue,),
    Task.SECOND_CUE: (Cue, Skip),
    Task.GUESS: (Guess,),
    Task.SCORED: (Next,),
}


def _task(state: State, seat: int) -> Task:
    phase = state.phase
    if phase is Phase.OVER:
        return Task.OVER
    if seat in state.gone:
        return Task.SIT_OUT
    if phase is Phase.SCORED:
        return Task.SCORED
    if seat in state.round.newcomers:
        return Task.SIT_OUT
    if seat == state.giver:
        return Task.WATCH if phase in GUESS_PHASES else Task(phase)
    if seat in state.acting:
        return Task.GUESS
    if phase is Phase.PICK or phase in CUE_PHASES or seat in state.round.to_guess:
        return Task.WAIT
    return Task.PAWNS_DOWN if len(state.round.cues) == state.rules.cues else Task.PAWN_DOWN


def _up_next(state: State) -> int | None:
    second_cue_follows = state.phase is Phase.FIRST_GUESS and state.rules.cues > 1
    if state.rules.at_once:
        return state.giver if second_cue_follows else None
    if len(state.round.to_guess) > 1:
        return state.round.to_guess[1]
    match state.phase:
        case Phase.PICK | Phase.FIRST_CUE:
            return state.guessers[0]
        case Phase.FIRST_GUESS if second_cue_follows:
            return state.giver
        case Phase.SECOND_CUE:
            return state.guessers[-1]
    return None


def public_view(state: State) -> View:
    now, to_come = state.round, state.givers_to_come
    under_way = now.phase not in AFTER_THE_GUESSES
    givers_hand = state.hands.get(now.giver)
    round_number = len(state.history) + under_way
    doubles_left = frozenset(filter(state.has_double, state.rivals))
    return View(
        seats=state.seats,
        scores=state.scores,
        in_play=state.in_play,
        rivals=state.rivals,
        guessers=state.guessers,
        waiting=now.newcomers,
        rules=state.rules,
        daily=state.daily,
        practice=state.practice,
        starting_seats=state.starting_seats,
        phase=now.phase,
        round_number=round_number,
        round_count=round_number + len(to_come),
        round_id=now.id,
        tie_round=now.is_tie,
        giver=now.giver,
        givers_to_come=to_come,
        hand_number=givers_hand.number if givers_hand else None,
        theme=givers_hand.theme if givers_hand else "",
        acting=state.acting,
        up_next=_up_next(state),
        tasks=tuple(_task(state, one) for one in range(len(state.seats))),
        cues=now.cues,
        cues_by=now.cues_by,
        used_cues=state.earlier_cues + tuple(cue for cue in now.cues if cue is not None),
        pawns=now.pawns,
        doubled=now.doubled,
        doubles_left=doubles_left,
        last_chance=frozenset(one for one in doubles_left if set(to_come) <= {one}),
        ready=frozenset(one for one, hand in state.hands.items() if hand.cue),
        last_lap=now.lap + 1 >= state.laps,
        history=state.history,
        leaders=state.leaders,
        why_nobody_joins=why_nobody_joins(state),
        target=state.history[-1].target if now.phase is Phase.SCORED else None,
    )


def own_view(public: View, state: State, seat: int) -> View:
    """The public view, and added to it what only this seat may know."""
    hidden = tuple(pawn for pawn in state.round.hidden if pawn.seat == seat)
    view, hand = public._replace(seat=seat, pawns=public.pawns + hidden), state.hands.get(seat)
    if state.prepares(seat):
        return view._replace(ahead=hand)
    if hand and state.phase not in AFTER_THE_GUESSES:
        return view._replace(card=hand.card, target=hand.target)
    return view
