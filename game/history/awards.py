"""Awards for a finished game. Each goes to whoever played the round, not to the seat."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.scoring import ScoredPawn, ScoredRound
from game.engine.setup import Player
from game.engine.squares import Square
from game.engine.views import View


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    player: Player
    amount: int
    round_number: int  # of the round that it shows
    target: Square
    cue: str | None = None
    guess: Square | None = None


_Guess = tuple[int, ScoredRound, ScoredPawn]  # with the round's number


def awards(view: View) -> list[Award]:
    """Up to three, of those that somebody has earned. On a tie the earlier round has it."""
    given = [award for award in (_best_cue(view), _sharpest_eye(view)) if award]
    praised = {award.player.id for award in given}
    miss = _wildest_miss(view)
    # Only somebody who is also praised is teased.
    last = miss if miss and miss.player.id in praised else _fine_guess(view, praised)
    return [*given, last] if last else given


def _guesses(view: View) -> Iterator[_Guess]:
    for number, scored in enumerate(view.history, 1):
        yield from ((number, scored, one) for one in scored.pawns)


def _award_for(kind: str, guess: _Guess, amount: int) -> Award:
    number, scored, (pawn, _, _) = guess
    cue = scored.cues[pawn.number - 1] or next(filter(None, scored.cues), None)
    return Award(kind, pawn.by, amount, number, scored.target, cue, pawn.square)


def _best_cue(view: View) -> Award | None:
    """The round in which the guessers got the most points for each pawn."""
    candidates = []
    for number, scored in enumerate(view.history, 1):
        if points := sum(pawn.points for pawn in scored.pawns):
            index = next((at for at, cue in enumerate(scored.cues) if cue), 0)
            giver, cue = scored.cues_by[index], scored.cues[index]
            award = Award("best_cue", giver, points, number, scored.target, cue)
            candidates.append((points / len(scored.pawns), award))
    return max(candidates, key=lambda pair: pair[0])[1] if candidates else None


def _sharpest_eye(view: View) -> Award | None:
    """The most points from guessing, shown with the best of those guesses."""
    points: Counter[str] = Counter()
    for _, _, one in _guesses(view):
        points[one.pawn.by.id] += one.points
    if not points.total():
        return None
    ((person, total),) = points.most_common(1)
    own = (guess for guess in _guesses(view) if guess[2].pawn.by.id == person)
    return _award_for("sharpest_eye", max(own, key=lambda guess: guess[2].points), total)


def _distance(guess: _Guess) -> int:
    return guess[2].pawn.square.distance(guess[1].target)


def _wildest_miss(view: View) -> Award | None:
    miss = max((one for one in _guesses(view) if not one[2].points), key=_distance, default=None)
    return miss and _award_for("wildest_miss", miss, _distance(miss))


def _fine_guess(view: View, praised: set[str]) -> Award | None:
    """The nearest pawn of anybody who has no award yet."""
    hits = (one for one in _guesses(view) if one[2].points and one[2].pawn.by.id not in praised)
    best = min(hits, key=_distance, default=None)
    return best and _award_for("fine_guess", best, best[2].points)
