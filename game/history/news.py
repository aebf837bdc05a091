"""The table's own story: what a game brought that is new, and the record to beat."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.seats import Seat
from game.engine.views import View
from game.history.household import Appearance, Household
from game.history.summary import Contest, GameSummary, Participant, contest_of, summarise
from game.words.i18n.locale import Translator

_FEWEST_GAMES_FOR_A_BEST = 2  # before this one
_FEWEST_WINS_FOR_A_RIVALRY = 3  # of the two together


class News(NamedTuple):
    kind: str
    seats: tuple[Seat, ...]  # whom it is about
    values: dict[str, object]

    def text(self, t: Translator) -> str:
        return t(f"history.news.{self.kind}", **self.values)


class _Entrant(NamedTuple):
    part: Participant
    seat: Seat
    earlier: Sequence[Appearance]


def _scores(games: Iterable[Appearance], contest: Contest) -> list[int]:
    return [part.score for game, part in games if game.summary.contest == contest]


def _best_table_score(
    games: Iterable[Appearance], people: set[str], contest: Contest
) -> int | None:
    """The best score in the co-op games that just these people played."""
    scores = (
        game.summary.table_score or 0
        for game, _ in games
        if game.summary.contest == contest and set(filter(None, game.credited.values())) == people
    )
    return max(scores, default=None)


def record_to_beat(household: Household, seats: Sequence[Seat], rules: Rules) -> News | None:
    """The best score in games like the next: in co-op this line-up's, or else any player's."""
    people = household.at_table(seats)
    if not people:
        return None
    count = max(len(seats), rules.fewest_players)  # computers fill the table
    contest = contest_of(rules, count, rules.rounds_for(count))
    if rules.coop:
        best = _best_table_score(people[0].finished, {one.id for one in people}, contest)
        return News("table_to_beat", (), {"count": best}) if best else None
    bests = ((max(_scores(one.finished, contest), default=0), one) for one in people)
    score, holder = max(bests, key=lambda pair: pair[0])
    values = {"name": holder.name, "count": score}
    return News("score_to_beat", (Seat(holder.pawn, (holder.person,)),), values) if score else None


def news_of(household: Household, view: View) -> list[News]:
    """What a finished game changed, the biggest news first. It may be indexed already, or not."""
    game = summarise(view)
    if not game.over or not game.round_count:
        return []
    same = (one for one in reversed(household.finished) if _is_same(one.summary, game))
    indexed = next(same, None)
    entrants = []
    for part in game.participants:
        if part.person.name:
            regular = household.person(part.person.id)
            earlier = [
                one
                for one in (regular.finished if regular else ())
                if not indexed or one.game.number < indexed.number
            ]
            person = regular.person if regular else part.person
            entrants.append(_Entrant(part, Seat(part.pawn, (person,)), earlier))
    if game.table_score is not None:
        return list(_table_news(game, game.table_score, entrants))
    return [*_first_wins(entrants), *_personal_bests(entrants, game.contest), *_rivalry(entrants)]


def _is_same(one: GameSummary, other: GameSummary) -> bool:
    ids = [{part.person.id for part in game.participants} for game in (one, other)]
    return one.keys == other.keys and ids[0] == ids[1]


def _table_news(game: GameSummary, score: int, entrants: Sequence[_Entrant]) -> Iterator[News]:
    if not entrants or not score:
        return
    people = {one.seat.people[0].id for one in entrants}
    best = _best_table_score(entrants[0].earlier, people, game.contest)
    if best is None:
        yield News("first_table_record", (), {"count": score})
    elif score > best:
        yield News("table_record", (), {"count": score, "before": best})
    else:
        yield News("table_record_stands", (), {"count": best})


def _first_wins(entrants: Sequence[_Entrant]) -> Iterator[News]:
    for part, seat, earlier in entrants:
        if part.won and not any(one.part.won for one in earlier):
            yield News("first_win", (seat,), {"name": seat.name})


def _personal_bests(entrants: Sequence[_Entrant], contest: Contest) -> Iterator[News]:
    for part, seat, earlier in sorted(entrants, key=lambda one: -one.part.score):
        scores = _scores(earlier, contest)
        if len(scores) >= _FEWEST_GAMES_FOR_A_BEST and part.score > max(scores):
            yield News("personal_best", (seat,), {"name": seat.name, "count": part.score})


def _rivalry(entrants: Sequence[_Entrant]) -> Iterator[News]:
    """A winner and whoever has most often won when the two met."""
    played = [{one.game.number for one in entrant.earlier} for entrant in entrants]
    won = [{one.game.number for one in entrant.earlier if one.part.won} for entrant in entrants]

    def wins(one: int, against: int) -> int:
        return len((won[one] & played[against]) - won[against]) + entrants[one].part.won

    tallies = [
        sorted([(wins(one, other), one), (wins(other, one), other)], reverse=True)
        for one, other in combinations(range(len(entrants)), 2)
        if entrants[one].part.won != entrants[other].part.won
    ]
    if not tallies:
        return
    (most, leader), (fewest, chaser) = max(tallies, key=lambda tally: (tally[1][0], tally[0][0]))
    if fewest and most + fewest >= _FEWEST_WINS_FOR_A_RIVALRY:
        one, other = entrants[leader].seat, entrants[chaser].seat
        values = {"name": one.name, "other": other.name, "wins": most, "losses": fewest}
        yield News("rivals_level" if most == fewest else "rivals", (one, other), values)
