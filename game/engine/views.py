"""What a seat may know. A view is built up from allowed fields, never by deleting secrets."""

from typing import NamedTuple

from game.engine.deck import Card
from game.engine.rules import Rules
from game.engine.scoring import PlacedPawn, ScoredRound, taken_squares
from game.engine.seating import why_nobody_joins
from game.engine.setup import Player
from game.engine.squares import Square
from game.engine.state import GUESS_PHASES, Phase, State


class View(NamedTuple):
    seat: int | None  # whose view this is; None for the public one
    players: tuple[Player, ...]  # by seat number, those who left included
    scores: tuple[int, ...]
    in_play: tuple[int, ...]  # clockwise from the first giver's place
    waiting: frozenset[int]
    rules: Rules
    phase: Phase
    round_number: int  # from 1
    round_count: int  # as far as known; tie rounds add to it one by one
    round_id: int  # differs for every round, dropped ones too
    tie_round: bool
    giver: int
    acting: frozenset[int]  # the seats that may pick, give a cue or guess now
    up_next: int | None  # who acts after them in this round
    cues: tuple[str | None, ...]  # None for one that was only said aloud
    used_cues: tuple[str, ...]  # every typed cue of the game so far
    pawns: tuple[PlacedPawn, ...]  # of those still hidden, only this seat's own
    last_lap: bool
    history: tuple[ScoredRound, ...]  # in the scored phase, the last one is this round
    leaders: tuple[int, ...]
    winners: tuple[int, ...]
    why_nobody_joins: str | None  # an error code
    card: Card | None  # the giver's only
    target: Square | None  # the giver's only, until the round is scored

    @property
    def turn(self) -> int | None:
        """The seat that acts alone. None while pawns are placed at once."""
        return None if self.at_once else min(self.acting, default=None)

    @property
    def at_once(self) -> bool:
        return self.rules.at_once and self.phase in GUESS_PHASES

    @property
    def free_pick(self) -> bool:
        return self.rules.free_pick or self.players[self.giver].free_pick

    @property
    def table_score(self) -> int | None:
        """In co-op."""
        return sum(one.best_guesser_points for one in self.history) if self.rules.coop else None

    @property
    def turn_key(self) -> tuple[int, Phase, int | None]:
        """The same throughout one turn, whoever joins or is renamed meanwhile."""
        return self.round_id, self.phase, self.turn

    @property
    def computers_turn(self) -> bool:
        return any(self.players[seat].computer for seat in self.acting)

    @property
    def last_round(self) -> bool:
        return self.round_number == self.round_count

    @property
    def decided(self) -> bool:
        """Of a scored round: whether leaving it ends the game."""
        return self.last_round and (self.rules.coop or len(self.leaders) == 1)

    @property
    def has_computer(self) -> bool:
        return any(self.players[seat].computer for seat in self.in_play)

    @property
    def standings(self) -> tuple[int, ...]:
        return tuple(sorted(self.in_play, key=lambda seat: -self.scores[seat]))

    def seat_of(self, person: str | None) -> int | None:
        """Of a player, a team, or a member of one."""
        for seat in self.in_play:
            if any(one.id == person for one in (self.players[seat], *self.players[seat].members)):
                return seat
        return None

    def name_now(self, player: Player) -> str:
        """Of somebody from an earlier round, who may have been renamed or replaced since."""
        return next((one.name for one in self.players if one.id == player.id), player.name)

    def taken_for(self, seat: int) -> set[Square]:
        return taken_squares(self.rules, self.pawns, seat)

    def place(self, seat: int) -> int:
        """From 1. Equal scores share a place."""
        return 1 + sum(self.scores[other] > self.scores[seat] for other in self.in_play)


def _up_next(state: State) -> int | None:
    second_cue_follows = state.phase is Phase.FIRST_GUESS and state.rules.cues > 1
    if state.rules.at_once:
        return state.giver if second_cue_follows else None
    if len(state.queue) > 1:
        return state.queue[1]
    match state.phase:
        case Phase.PICK | Phase.FIRST_CUE:
            return state.guessers[0]
        case Phase.FIRST_GUESS if second_cue_follows:
            return state.giver
        case Phase.SECOND_CUE:
            return state.guessers[-1]
    return None


def view_of(state: State, seat: int | None = None) -> View:
    under_way = state.phase not in (Phase.SCORED, Phase.OVER)
    knows_secret = under_way and seat == state.giver
    round_number = len(state.history) + under_way
    return View(
        seat=seat,
        players=state.players,
        scores=state.scores,
        in_play=state.in_play,
        waiting=state.waiting,
        rules=state.rules,
        phase=state.phase,
        round_number=round_number,
        round_count=round_number + len(state.givers_to_come),
        round_id=state.round_id,
        tie_round=state.tie_round,
        giver=state.giver,
        acting=state.acting,
        up_next=_up_next(state),
        cues=state.cues,
        used_cues=state.earlier_cues + tuple(cue for cue in state.cues if cue is not None),
        pawns=state.pawns + tuple(pawn for pawn in state.hidden if pawn.seat == seat),
        last_lap=state.lap + 1 >= state.laps,
        history=state.history,
        leaders=state.leaders,
        winners=state.winners,
        why_nobody_joins=why_nobody_joins(state),
        card=state.card if knows_secret else None,
        target=state.target if knows_secret or state.phase is Phase.SCORED else None,
    )
