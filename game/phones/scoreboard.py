"""The part of the phones' screen that all seats share. It is made from the public view alone."""

from typing import Any

from game.engine.ratings import MOST_STARS
from game.engine.scoring import PlacedPawn, ScoredRound
from game.engine.seats import Seat
from game.engine.standings import Standing, Standings
from game.engine.state import Phase
from game.engine.views import Task, View
from game.phones.messages.base import Text
from game.phones.messages.play import Activity, Game, Pawn, ScoreRow, Stars, TableScore, Theme
from game.words.lexicon.themes import theme_picture

_ACTIVITIES: dict[Task, Activity] = {
    Task.PICK: "giving",
    Task.FIRST_CUE: "giving",
    Task.SECOND_CUE: "giving",
    Task.WATCH: "giving",
    Task.GUESS: "thinking",
    Task.PAWN_DOWN: "done",
    Task.PAWNS_DOWN: "done",
}


def label_of(seat: Seat) -> dict[str, Any]:
    """The fields of a SeatLabel."""
    return {
        "name": seat.name,
        "pawn": seat.pawn,
        "computer": seat.computer is not None,
        "members": [one.shown_name for one in seat.members],
    }


def pawn_of(pawn: PlacedPawn) -> Pawn:
    return Pawn(seat=pawn.seat, square=pawn.square.name, number=pawn.number)


def theme_of(theme: str) -> Theme | None:
    return Theme(name=Text.of(f"theme.{theme}"), picture=theme_picture(theme)) if theme else None


def public_game(view: View, *, revealing: bool) -> Game:
    """While the TV is `revealing` a round, phones get the scores as they were before it."""
    scored = view.history[-1] if view.phase is Phase.SCORED and not revealing else None
    standings = view.standings_before_reveal if revealing else view.standings
    rows = {row.seat: row for row in standings.rows}
    theme = view.history[-1].theme if view.phase is Phase.SCORED else view.theme
    unranked = Standing(0, None, None, False)
    return Game(
        board=view.rules.board,
        phase="revealing" if revealing else view.phase.value,
        round=_round(view),
        round_id=view.round_id,
        players=[_row(view, seat, rows.get(seat, unranked), scored) for seat in view.in_play],
        standings=list(standings.order),
        table=_table_score(view, standings, revealing=revealing),
        acting=sorted(view.acting),
        theme=theme_of(theme) if view.phase is not Phase.OVER else None,
        cues=list(view.cues),
        pawns=[pawn_of(pawn) for pawn in view.pawns],
        revealed=scored.target if scored else None,
    )


def _round(view: View) -> Text | None:
    if view.phase is Phase.OVER:
        return None
    if view.practice:
        return Text.of("phone.play.practice")
    if view.tie_round:
        return Text.of("phone.play.tie_round")
    return Text.of("phone.play.round", round=view.round_number, rounds=view.round_count)


def _row(view: View, seat: int, standing: Standing, scored: ScoredRound | None) -> ScoreRow:
    return ScoreRow(
        **label_of(view.seats[seat]),
        seat=seat,
        score=standing.score,
        gain=scored.points(seat) if scored and standing.score is not None else 0,
        place=standing.place,
        winner=standing.won,
        waiting=seat in view.waiting,
        activity=_ACTIVITIES.get(view.tasks[seat]),
        doubled=seat in view.doubled and view.phase is not Phase.OVER,
    )


def _table_score(view: View, standings: Standings, *, revealing: bool) -> TableScore | None:
    if (score := standings.table_score) is None:
        return None
    aiming = view.phase is Phase.SCORED and not (revealing or view.decided)
    goal = view.standings.next_rating(score) if aiming else None
    stars = Stars(earned=view.standings.rating_at(score).stars, most=MOST_STARS)
    return TableScore(
        score=score,
        stars=stars if len(view.history) > revealing else None,
        next_rating=Text.of(goal.key) if goal else None,
        points_to_next=goal.points - score if goal else None,
    )
