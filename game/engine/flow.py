"""How one part of the game leads to the next, once a move has been accepted."""

from game.engine.dealing import dealt, without_hand
from game.engine.scoring import ScoredRound, scored_pawns
from game.engine.state import Phase, Round, State


def cue_given(state: State, text: str | None) -> State:
    """The first pawns are placed clockwise, and the second ones counter-clockwise."""
    before = state.round
    first = not before.cues
    return state.with_round(
        cues=(*before.cues, text),
        cues_by=(*before.cues_by, state.seats[state.giver]),
        phase=Phase.FIRST_GUESS if first else Phase.SECOND_GUESS,
        to_guess=state.guessers if first else state.guessers[::-1],
    )


def has_guessed(state: State, seat: int) -> State:
    """Go on with the other guessers, or with whatever follows when none is left."""
    state = state.with_round(to_guess=tuple(one for one in state.round.to_guess if one != seat))
    if state.round.to_guess:
        return state
    state = state.with_round(pawns=state.round.pawns + state.round.hidden, hidden=())
    if len(state.round.cues) < state.rules.cues:
        return state.with_round(phase=Phase.SECOND_CUE)
    return score_round(state)


def score_round(state: State) -> State:
    played, hand = state.round, state.hands[state.giver]
    assert hand.target is not None
    pawns = tuple(scored_pawns(state.rules, played.pawns, hand.target, len(state.in_round)))
    scored = ScoredRound(
        played.giver, hand.target, played.cues, pawns, played.cues_by, hand.theme, played.doubled
    )
    return state.with_round(phase=Phase.SCORED)._replace(
        scores=tuple(score + scored.points(seat) for seat, score in enumerate(state.scores)),
        history=(*state.history, scored),
        doubles_spent=state.doubles_spent | played.doubled,
    )


def next_round(state: State) -> State:
    ended, order = state.round, state.giving_order
    if to_come := state.givers_to_come:
        new_lap = order.index(to_come[0]) <= order.index(ended.giver)
        return _begin(state, Round(to_come[0], ended.id + 1, ended.lap + new_lap))
    leaders = state.leaders
    if len(leaders) == 1 or not state.rules.has_tie_rounds:
        return game_over(state)
    everybody = state.with_round(newcomers=frozenset()).clockwise_from_giver
    giver = next(seat for seat in everybody if seat in leaders)
    return _begin(state, Round(giver, ended.id + 1, ended.lap, is_tie=True))


def game_over(state: State) -> State:
    last = state.round
    over = Round(last.giver, last.id, last.lap, last.is_tie, Phase.OVER)
    return _leave_round(state)._replace(round=over, hands={})


def _leave_round(state: State) -> State:
    typed = tuple(cue for cue in state.round.cues if cue is not None)
    return without_hand(state, state.giver)._replace(earlier_cues=state.earlier_cues + typed)


def _begin(state: State, new: Round) -> State:
    """A round begins from wherever its giver has got to."""
    state = dealt(_leave_round(state)._replace(round=new))
    hand = state.hands[new.giver]
    if hand.cue:
        return cue_given(state.with_hand(new.giver, cue=None), hand.cue)
    return state.with_round(phase=Phase.FIRST_CUE) if hand.target else state
