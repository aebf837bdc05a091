"""How one part of the game leads to the next, once a move has been accepted."""

from game.engine.scoring import ScoredPawn, ScoredRound
from game.engine.state import Phase, State


def has_guessed(state: State, seat: int) -> State:
    """Go on with the other guessers, or with whatever follows when none is left."""
    state = state._replace(queue=tuple(other for other in state.queue if other != seat))
    if state.queue:
        return state
    state = state._replace(pawns=state.pawns + state.hidden, hidden=())
    if len(state.cues) < state.rules.cues:
        return state._replace(phase=Phase.SECOND_CUE)
    return score_round(state)


def score_round(state: State) -> State:
    rules, target, players = state.rules, state.target, len(state.in_round)
    assert target is not None
    pawns, left = [], rules.most_for_a_giver
    for pawn in state.pawns:
        for_giver = min(left, rules.giver_points(pawn.square, target, players))
        pawns.append(ScoredPawn(pawn, rules.points(pawn.square, target), for_giver))
        left -= for_giver
    scored = ScoredRound(state.giver, target, state.cues, tuple(pawns), state.cues_by)
    scores = tuple(score + scored.points(seat) for seat, score in enumerate(state.scores))
    return state._replace(phase=Phase.SCORED, scores=scores, history=(*state.history, scored))


def clear_board(state: State, phase: Phase) -> State:
    typed = tuple(cue for cue in state.cues if cue is not None)
    return state._replace(
        phase=phase,
        target=None,
        cues=(),
        cues_by=(),
        pawns=(),
        hidden=(),
        queue=(),
        waiting=frozenset(),
        earlier_cues=state.earlier_cues + typed,
    )


def next_round(state: State) -> State:
    fresh = clear_board(state, Phase.PICK)._replace(
        round_id=state.round_id + 1, cards_used=state.cards_drawn
    )
    if to_come := state.givers_to_come:
        giver = to_come[0]
        new_lap = state.ring.index(giver) <= state.ring.index(state.giver)
        return fresh._replace(giver=giver, lap=state.lap + new_lap)
    leaders = state.leaders
    if len(leaders) == 1 or state.rules.coop:
        return clear_board(state, Phase.OVER)
    giver = next(seat for seat in fresh.clockwise_from_giver if seat in leaders)
    return fresh._replace(giver=giver, tie_round=True)
