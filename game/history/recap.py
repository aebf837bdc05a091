"""Awards for a finished game."""

from dataclasses import dataclass

from game.engine.views import View


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    seat: int
    amount: int
    round_number: int = 0
    cue: str | None = None


def awards(view: View) -> list[Award]:
    """Those that somebody has earned. On a tie the earlier round or seat has it."""
    return [award for award in (_best_cue(view), _sharpest_eye(view), _wildest_miss(view)) if award]


def _best_cue(view: View) -> Award | None:
    """The round in which the guessers got the most points for each pawn."""
    candidates = []
    for number, scored in enumerate(view.history, 1):
        if points := sum(pawn.points for pawn in scored.pawns):
            cue = next(filter(None, scored.cues), None)
            award = Award("best_cue", scored.giver, points, number, cue)
            candidates.append((points / len(scored.pawns), award))
    return max(candidates, key=lambda pair: pair[0])[1] if candidates else None


def _sharpest_eye(view: View) -> Award | None:
    """The most points from guessing."""
    points = {
        seat: sum(scored.points(seat) for scored in view.history if scored.giver != seat)
        for seat in view.in_play
    }
    seat = max(points, key=points.__getitem__)
    return Award("sharpest_eye", seat, points[seat]) if points[seat] else None


def _wildest_miss(view: View) -> Award | None:
    misses = [
        Award("wildest_miss", one.pawn.seat, one.pawn.square.distance(scored.target), number)
        for number, scored in enumerate(view.history, 1)
        for one in scored.pawns
        if not one.points
    ]
    return max(misses, key=lambda miss: miss.amount, default=None)
