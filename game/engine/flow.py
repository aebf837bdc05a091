"""How one part of the game leads to the next, once a move has been accepted."""

from dataclasses import replace

from game.engine.scoring import ScoredPawn, ScoredRound
from game.engine.state import Phase, State


def with_queue(state: State, queue: tuple[int, ...]) -> State:
    """Go on with these guessers, or with whatever follows when none is left."""
    state = replace(state, queue=queue)
    if queue:
        return state
    if state.phase is Phase.FIRST_GUESS:
        return replace(state, phase=Phase.SECOND_CUE)
    return score_round(state)


def score_round(state: State) -> State:
    rules, target, players = state.rules, state.target, len(state.in_round)
    assert target is not None
    pawns = tuple(
        ScoredPawn(
            pawn,
            rules.points(pawn.square, target),
            rules.giver_points(pawn.square, target, players),
        )
        for pawn in state.pawns
    )
    scored = ScoredRound(state.giver, target, state.cues, pawns)
    scores = tuple(score + scored.points(seat) for seat, score in enumerate(state.scores))
    return replace(state, phase=Phase.SCORED, scores=scores, history=(*state.history, scored))


def clear_board(state: State, phase: Phase) -> State:
    typed = tuple(cue for cue in state.cues if cue is not None)
    return replace(
        state,
        phase=phase,
        target=None,
        cues=(),
        pawns=(),
        queue=(),
        waiting=frozenset(),
        earlier_cues=state.earlier_cues + typed,
    )


def next_round(state: State) -> State:
    fresh = replace(clear_board(state, Phase.PICK), cards_drawn=state.cards_drawn + 1)
    if to_come := state.givers_to_come:
        giver = to_come[0]
        new_lap = state.ring.index(giver) <= state.ring.index(state.giver)
        return replace(fresh, giver=giver, lap=state.lap + new_lap)
    leaders = state.leaders
    if len(leaders) == 1:
        return clear_board(state, Phase.OVER)
    giver = next(seat for seat in fresh.clockwise_from_giver if seat in leaders)
    return replace(fresh, giver=giver, tie_round=True)
