"""What the history keeps of one game. Computers are in it only as the makers of their moves."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.scoring import ScoredRound
from game.engine.seats import Person, Seat
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.views import View


class Participant(NamedTuple):
    """A person in one game, alone on a seat or in a team."""

    person: Person  # as the record last has them
    pawn: str
    seat: int
    in_team: bool
    won: bool
    score: int  # without the rounds that somebody else played on the seat
    pawns: int
    pawn_points: int


class PastSeat(NamedTuple):
    """A seat as it was when the game ended."""

    seat: Seat
    score: int
    won: bool
    in_play: bool  # a quiz's giver is not

    @property
    def name(self) -> str:
        return self.seat.name

    @property
    def pawn(self) -> str:
        return self.seat.pawn


class PastCue(NamedTuple):
    text: str | None
    people: tuple[str, ...]  # several for a team; none for a computer
    computer: bool


class PastPawn(NamedTuple):
    seat: int
    square: Square
    number: int
    points: int
    people: tuple[str, ...]
    computer: bool


class PastRound(NamedTuple):
    number: int  # from 0
    giver: int
    target: Square
    cues: tuple[PastCue, ...]
    pawns: tuple[PastPawn, ...]

    def answers(self, cue: int) -> list[PastPawn]:
        """The pawns that were placed on that cue, counted from 0."""
        return [pawn for pawn in self.pawns if pawn.number == cue + 1]

    def clarity(self, cue: int) -> float:
        """Points for each answer. One more pawn is counted, so a lone hit does not beat a crowd."""
        answers = self.answers(cue)
        return sum(pawn.points for pawn in answers) / (len(answers) + 1)


class Contest(NamedTuple):
    """What two games must share for their scores to be compared."""

    rules: Rules
    seats: int
    rounds: int


def contest_of(rules: Rules, seats: int, rounds: int) -> Contest:
    # The rounds say how long it is, and writing cues ahead changes no score.
    return Contest(rules._replace(laps=0, cues_ahead=False), seats, rounds)


class GameSummary(NamedTuple):
    """People are named in it by the ids of its participants."""

    file: str
    keys: tuple[str, ...]  # see `game_keys`
    origin: str  # the same for every copy of a record, however far the copy goes
    stated_start: bool  # the record itself says when it began
    started: float | None  # in seconds since 1970, if known
    daily: str  # the date of a daily puzzle, in ISO 8601
    rules: Rules
    over: bool
    table_score: int | None  # in co-op
    participants: tuple[Participant, ...]
    seats: tuple[PastSeat, ...]
    rounds: tuple[PastRound, ...] = ()

    @property
    def round_count(self) -> int:
        return len(self.keys) - 1

    @property
    def seat_count(self) -> int:
        return sum(seat.in_play for seat in self.seats)

    @property
    def contest(self) -> Contest:
        return contest_of(self.rules, self.seat_count, self.round_count)


def _digest(value: object) -> str:
    return blake2b(json.dumps(value).encode(), digest_size=8).hexdigest()


def game_keys(view: View) -> tuple[str, ...]:
    """One for the game as it stood after each number of rounds, whatever its people are called.

    Earlier versions made their marks of forgetting from these, so they never change.
    """
    rounds = [
        (one.giver, *one.target, [(scored.pawn.seat, *scored.pawn.square) for scored in one.pawns])
        for one in view.history
    ]
    return tuple(_digest(rounds[:count]) for count in range(len(rounds) + 1))


def _ids(seat: Seat) -> tuple[str, ...]:
    return tuple(person.id for person in seat.people)


def origin_of(setup: Setup) -> str:
    return _digest([setup.started, setup.seed, setup.daily, list(map(_ids, setup.seats))])


def _seatings(view: View) -> Iterator[tuple[int, Seat, Person]]:
    """Everybody who made a scored move or is still at the table, the latest state last."""
    moves = [
        seating
        for scored in view.history
        for seating in (
            *((scored.giver, giver) for giver in scored.cues_by),
            *((one.pawn.seat, one.pawn.by) for one in scored.pawns),
        )
    ]
    played = {person for _, seat in moves for person in _ids(seat)}
    yield from ((number, seat, person) for number, seat in moves for person in seat.people)
    for number in sorted(range(len(view.seats)), key=view.in_play.__contains__):
        for person in view.seats[number].people:
            if number in view.in_play or person.id in played:
                yield number, view.seats[number], person


def _participant(view: View, number: int, seat: Seat, person: Person) -> Participant:
    own, given, from_doubles = [], [], 0
    for scored in view.history:
        for pawn, points, giver_points in scored.pawns:
            if pawn.by.has(person.id):
                own.append(points)
                from_doubles += points if pawn.seat in scored.doubled else 0
            if scored.cues_by[pawn.number - 1].has(person.id):
                given.append(giver_points)
    won = number in view.standings.winners and view.seats[number].has(person.id)
    return Participant(
        person,
        seat.pawn,
        number,
        bool(seat.members),
        won and bool(own or given),
        sum(own) + from_doubles + sum(given),
        len(own),
        sum(own),
    )


def _past_round(number: int, scored: ScoredRound) -> PastRound:
    cues = zip(scored.cues, scored.cues_by, strict=True)
    return PastRound(
        number,
        scored.giver,
        scored.target,
        tuple(PastCue(text, _ids(by), bool(by.computer)) for text, by in cues),
        tuple(
            PastPawn(seat, square, pawn_number, points, _ids(by), bool(by.computer))
            for (seat, square, pawn_number, by), points, _ in scored.pawns
        ),
    )


def summarise(
    view: View, setup: Setup | None = None, file: str = "", started: float | None = None
) -> GameSummary:
    setup = setup or Setup(view.seats)
    seatings = {person.id: (number, seat, person) for number, seat, person in _seatings(view)}
    winners = view.standings.winners
    return GameSummary(
        file,
        game_keys(view),
        origin_of(setup),
        bool(setup.started),
        started,
        setup.daily,
        view.rules,
        view.phase is Phase.OVER,
        view.table_score,
        tuple(_participant(view, *seating) for seating in seatings.values()),
        tuple(
            PastSeat(seat, view.scores[number], number in winners, number in view.rivals)
            for number, seat in enumerate(view.seats)
        ),
        tuple(_past_round(number, scored) for number, scored in enumerate(view.history)),
    )


def _are_one_game(one: GameSummary, other: GameSummary) -> bool:
    """Compares two records of one origin. A copy may stop earlier, or have other last moves."""
    # Without a start time, only the rounds tell two games with one seed apart.
    shared = 1 if one.stated_start and one.started else min(one.round_count, other.round_count)
    return one.rules == other.rules and one.keys[shared] == other.keys[shared]


def distinct_games(records: Iterable[GameSummary]) -> list[GameSummary]:
    """The copy of each game that goes furthest, in the given order. No scored round is no game."""
    played = [game for game in records if game.round_count]
    by_origin: dict[str, list[GameSummary]] = defaultdict(list)
    for game in sorted(played, key=lambda game: (not game.over, -game.round_count)):
        if not any(_are_one_game(game, kept) for kept in by_origin[game.origin]):
            by_origin[game.origin].append(game)
    files = {game.file for games in by_origin.values() for game in games}
    return [game for game in played if game.file in files]
