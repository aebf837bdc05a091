"""The part of the phones' screen that all seats share. It is made from the public view alone."""

from typing import Any

from game.engine.scoring import PlacedPawn, ScoredRound
from game.engine.seats import Seat
from game.engine.state import Phase
from game.engine.views import View
from game.history import ratings
from game.phones.messages.base import Text
from game.phones.messages.play import Activity, Game, Pawn, ScoreRow, Stars, TableScore


def label_of(player: Seat) -> dict[str, Any]:
    """The fields of a SeatLabel."""
    return {
        "name": player.name,
        "pawn": player.pawn,
        "computer": player.computer is not None,
        "members": [one.name for one in player.members],
    }


def pawn_of(pawn: PlacedPawn) -> Pawn:
    return Pawn(seat=pawn.seat, square=pawn.square, number=pawn.number)


def public_game(view: View, *, revealing: bool) -> Game:
    """While the TV is `revealing` a round, phones get the scores as they were before it."""
    scored = view.history[-1] if view.phase is Phase.SCORED else None
    if scored and revealing:
        scores = tuple(score - scored.points(seat) for seat, score in enumerate(view.scores))
        view, scored = view._replace(scores=scores, history=view.history[:-1]), None
    return Game(
        board=view.rules.board,
        phase="revealing" if revealing else view.phase.value,
        round=_round(view),
        round_id=view.round_id,
        players=[_row(view, seat, scored) for seat in view.in_play],
        standings=list(view.in_play if view.rules.coop else view.standings),
        table=_table_score(view, aiming=scored is not None and not view.decided),
        acting=sorted(view.acting),
        cues=list(view.cues),
        pawns=[pawn_of(pawn) for pawn in view.pawns],
        revealed=scored.target if scored else None,
    )


def _round(view: View) -> Text | None:
    if view.phase is Phase.OVER:
        return None
    if view.tie_round:
        return Text.of("phone.play.tie_round")
    return Text.of("phone.play.round", round=view.round_number, rounds=view.round_count)


def _row(view: View, seat: int, scored: ScoredRound | None) -> ScoreRow:
    ranked = not view.rules.coop
    return ScoreRow(
        **label_of(view.seats[seat]),
        seat=seat,
        score=view.scores[seat] if ranked else None,
        gain=scored.points(seat) if scored else 0,
        place=view.place(seat) if ranked else None,
        winner=seat in view.standings.winners,
        waiting=seat in view.waiting,
        activity=_activity(view, seat),
    )


def _activity(view: View, seat: int) -> Activity | None:
    if view.phase in (Phase.SCORED, Phase.OVER) or seat in view.waiting:
        return None
    if seat == view.giver:
        return "giving"
    if seat in view.acting:
        return "thinking"
    return "done" if view.at_once else None


def _table_score(view: View, *, aiming: bool) -> TableScore | None:
    if (score := view.table_score) is None:
        return None
    goal = ratings.next_rating(view, score) if aiming else None
    stars = Stars(earned=ratings.rating_of(view, score).stars, most=ratings.MOST_STARS)
    return TableScore(
        score=score,
        stars=stars if view.history else None,
        next_rating=Text.of(goal.key) if goal else None,
        points_to_next=goal.points - score if goal else None,
    )
