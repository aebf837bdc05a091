"""Awards for a finished game. Each goes to whoever played the round, not to the seat."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from game.engine.scoring import ScoredPawn, ScoredRound
from game.engine.seats import Seat
from game.engine.squares import Square
from game.engine.views import View

_PODIUM_PLACES = 3
FEWEST_AWARDS = 3  # if as many have been earned
_FEWEST_STEADY_ROUNDS, _LEAST_COMEBACK, _NEAR_MISS = 3, 3, 5


@dataclass(frozen=True, slots=True)
class Award:
    kind: str
    earner: Seat
    amount: int
    round_number: int  # of the round that it shows
    target: Square
    cue: str | None = None
    guess: Square | None = None


@dataclass(frozen=True, slots=True)
class _Guess:
    round_number: int
    scored: ScoredRound
    placed: ScoredPawn

    @property
    def earner(self) -> Seat:
        return self.placed.pawn.by

    @property
    def points(self) -> int:
        return self.placed.points

    @property
    def distance(self) -> int:
        return self.placed.pawn.square.distance(self.scored.target)

    def award(self, kind: str, amount: int) -> Award:
        cues, pawn = self.scored.cues, self.placed.pawn
        cue = cues[pawn.number - 1] or next(filter(None, cues), None)
        return Award(kind, pawn.by, amount, self.round_number, self.scored.target, cue, pawn.square)


def awards(view: View, room: int | None = None) -> list[Award]:
    """The best of the game, and then one for each seat off the podium that has none yet.

    With `room` for only so many, those of the podium are left out first. On a tie the earlier
    round has it.
    """
    if not view.history:
        return []
    guesses = [
        _Guess(number, scored, placed)
        for number, scored in enumerate(view.history, 1)
        for placed in scored.pawns
    ]
    given = [award for award in (_best_cue(view), _sharpest_eye(guesses)) if award]
    others = {_holder(view.seats[seat]): view.seats[seat] for seat in _off_the_podium(view)}
    praised = {_holder(award.earner) for award in given}
    given += _own_awards(view, guesses, [one for who, one in others.items() if who not in praised])
    if len(given) < FEWEST_AWARDS and (extra := _extra(guesses, given)):
        given.append(extra)
    by_need = sorted(given, key=lambda award: _holder(award.earner) not in others)[:room]
    return [award for award in given if award in by_need]


def _holder(seat: Seat) -> str:
    """Tells apart those who have had one seat. A team goes by its first member."""
    return seat.people[0].id if seat.people else f"computer {seat.pawn}"


def _off_the_podium(view: View) -> list[int]:
    return [row.seat for row in view.standings.rows if (row.place or 1) > _PODIUM_PLACES]


def _cue_awards(view: View, kind: str) -> Iterator[tuple[float, Award]]:
    """An award for each round's cue, with the points that its pawns earned on average."""
    for number, scored in enumerate(view.history, 1):
        points = sum(pawn.points for pawn in scored.pawns)
        at = next((at for at, cue in enumerate(scored.cues) if cue), 0)
        award = Award(kind, scored.cues_by[at], points, number, scored.target, scored.cues[at])
        yield points / max(1, len(scored.pawns)), award


def _best_cue(view: View) -> Award | None:
    clarity, award = max(_cue_awards(view, "best_cue"), key=lambda pair: pair[0])
    return award if clarity else None


def _sharpest_eye(guesses: list[_Guess]) -> Award | None:
    """The most points from guessing, shown with the best of those guesses."""
    points: Counter[str] = Counter()
    for guess in guesses:
        points[_holder(guess.earner)] += guess.points
    if not points.total():
        return None
    ((person, total),) = points.most_common(1)
    own = (guess for guess in guesses if _holder(guess.earner) == person)
    return max(own, key=lambda guess: guess.points).award("sharpest_eye", total)


def _extra(guesses: list[_Guess], given: list[Award]) -> Award | None:
    """The wildest miss, if its owner is also praised. Else the best guess of anybody who is not."""
    praised = {_holder(award.earner) for award in given}
    miss = max((one for one in guesses if not one.points), key=_distance, default=None)
    if miss and _holder(miss.earner) in praised:
        return miss.award("wildest_miss", miss.distance)
    hits = (one for one in guesses if one.points and _holder(one.earner) not in praised)
    best = min(hits, key=_distance, default=None)
    return best.award("fine_guess", best.points) if best else None


def _distance(guess: _Guess) -> int:
    return guess.distance


def _own_awards(view: View, guesses: list[_Guess], earners: list[Seat]) -> list[Award]:
    """An award for each earner, of different kinds if possible. The least choice goes first."""
    earned = {earner: list(_earned_by(earner, view, guesses)) for earner in earners}
    chosen: dict[Seat, Award] = {}
    for earner, own in sorted(earned.items(), key=lambda pair: len(pair[1])):
        taken = Counter(award.kind for award in chosen.values())
        was_there = Award("good_company", earner, 0, len(view.history), view.history[-1].target)
        chosen[earner] = min(own, key=lambda award: taken[award.kind], default=was_there)
    return [chosen[earner] for earner in earners]


def _earned_by(earner: Seat, view: View, guesses: list[_Guess]) -> Iterator[Award]:
    """Everything good that is true of this player's game, the most impressive first."""
    own = sorted((one for one in guesses if _holder(one.earner) == _holder(earner)), key=_distance)
    hits = [one for one in own if one.points]
    cues = (
        award
        for _, award in _cue_awards(view, "well_put")
        if _holder(award.earner) == _holder(earner)
    )
    best_cue = max(cues, key=lambda award: award.amount, default=None)
    if exact := [one for one in own if not one.distance]:
        yield exact[0].award("bullseye", len(exact))
    for guess in hits:
        seat, points = guess.placed.pawn.seat, guess.scored.points
        rivals = [points(one.pawn.seat) for one in guess.scored.pawns if one.pawn.seat != seat]
        if rivals and points(seat) > max(rivals):
            yield guess.award("round_star" if any(rivals) else "only_one", points(seat))
    if len(rounds := {one.round_number for one in hits}) >= _FEWEST_STEADY_ROUNDS:
        yield hits[0].award("steady", len(rounds))
    for second, first in product(own, own):
        is_pair = first.scored is second.scored and first.placed.pawn.number == 1
        if is_pair and first.distance - second.distance >= _LEAST_COMEBACK:
            yield second.award("comeback", first.distance - second.distance)
    if best_cue and best_cue.amount:
        yield best_cue
    if hits:
        yield hits[0].award("fine_guess", hits[0].points)
    elif own and own[0].distance <= _NEAR_MISS:
        yield own[0].award("so_close", own[0].distance)
    elif own:
        yield own[-1].award("explorer", own[-1].distance)
    elif best_cue and not best_cue.amount:
        yield replace(best_cue, kind="riddler")
