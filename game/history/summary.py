"""What the history keeps of one game. Computers are in it only as the makers of their moves."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.seats import PAWNS, Seat, id_from_name
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.views import View
from game.words.i18n.locale import languages, translate


class Participant(NamedTuple):
    """A human in one game, alone on a seat or in a team."""

    id: str  # "" for somebody who was never named
    name: str
    pawn: str
    colour_help: bool
    free_pick: bool
    seat: int
    in_team: bool
    won: bool
    score: int  # without the rounds that somebody else played on the seat
    pawns: int
    pawn_points: int


class PastSeat(NamedTuple):
    """As the game ended."""

    name: str
    pawn: str
    score: int
    won: bool
    in_play: bool
    people: tuple[str, ...]


class PastCue(NamedTuple):
    text: str | None
    people: tuple[str, ...]  # several for a team; none for a computer or nobody in particular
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
    return Contest(rules._replace(laps=0), seats, rounds)  # the rounds say how long it is


class GameSummary(NamedTuple):
    """People are named in it by the ids of its participants."""

    file: str
    key: str  # see `game_key`
    origin: str  # the same for every copy of a record, however far the copy goes
    stated_start: bool  # the record itself says when it began
    started: float | None  # in seconds since 1970, if known
    language: str
    rules: Rules
    over: bool
    table_score: int | None  # in co-op
    participants: tuple[Participant, ...]
    seats: tuple[PastSeat, ...]
    rounds: tuple[PastRound, ...]

    @property
    def round_count(self) -> int:
        return len(self.rounds)

    @property
    def seat_count(self) -> int:
        return sum(seat.in_play for seat in self.seats)

    @property
    def contest(self) -> Contest:
        return contest_of(self.rules, self.seat_count, self.round_count)


def digest(text: str) -> str:
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def game_key(view: View) -> str:
    """The same for a game under any file name, and whatever its players are called."""
    rounds = [
        (one.giver, *one.target, [(scored.pawn.seat, *scored.pawn.square) for scored in one.pawns])
        for one in view.history
    ]
    return digest(json.dumps(rounds))


def _without_number(name: str) -> str:
    return re.sub(r"( \d+)+$", "", name.casefold())


@cache
def _default_names(*keys: str) -> frozenset[str]:
    names = (translate(language, key, number=1) for language in languages() for key in keys)
    return frozenset(map(_without_number, names))


def _identity(human: Seat, holder: Seat) -> str:
    """The id to credit, or "" for somebody who goes by the name that the game gave them."""
    key = "teams.member" if holder.members else f"pawn.{holder.pawn}"
    if _without_number(human.name) in _default_names(key):
        return ""
    if human.id in map(id_from_name, _default_names(*(f"pawn.{pawn}" for pawn in PAWNS))):
        return id_from_name(human.name)  # named during the game
    return human.id


def _seatings(view: View) -> Iterator[tuple[int, Seat]]:
    """Everybody who made a scored move or is still at the table, the latest state last."""
    for scored in view.history:
        yield from ((scored.giver, giver) for giver in scored.cues_by)
        yield from ((one.pawn.seat, one.pawn.by) for one in scored.pawns)
    played = {one.pawn.by.id for scored in view.history for one in scored.pawns}
    played.update(giver.id for scored in view.history for giver in scored.cues_by)
    for seat, player in enumerate(view.seats):
        if seat in view.in_play or player.id in played:
            yield seat, player


def _participant(view: View, seat: int, holder: Seat, human: Seat) -> Participant:
    def has_part(player: Seat) -> bool:
        return any(one.id == human.id for one in player.people)

    own = [one.points for scored in view.history for one in scored.pawns if has_part(one.pawn.by)]
    given = [
        one.giver_points
        for scored in view.history
        for one in scored.pawns
        if has_part(scored.cues_by[one.pawn.number - 1])
    ]
    won = seat in view.standings.winners and view.scores[seat] > 0 and has_part(view.seats[seat])
    return Participant(
        _identity(human, holder),
        human.name,
        holder.pawn,
        human.colour_help,
        human.free_pick,
        seat,
        bool(holder.members),
        won and bool(own or given),
        sum(own) + sum(given),
        len(own),
        sum(own),
    )


def humans_in(view: View) -> dict[str, tuple[int, Seat, Seat]]:
    """By id, in the order of the summary's participants: the seat, its holder, and the human."""
    return {
        human.id: (seat, holder, human)
        for seat, holder in _seatings(view)
        for human in holder.people
    }


def summarise(
    view: View, setup: Setup | None = None, file: str = "", started: float | None = None
) -> GameSummary:
    setup, humans = setup or Setup(view.seats), humans_in(view)
    participants = {person: _participant(view, *seating) for person, seating in humans.items()}

    @cache
    def makers(player: Seat) -> tuple[str, ...]:
        return tuple(participants[one.id].id for one in player.people if one.id in participants)

    seats = (
        PastSeat(
            one.name,
            one.pawn,
            score,
            seat in view.standings.winners and score > 0,
            seat in view.in_play,
            makers(one),
        )
        for seat, (one, score) in enumerate(zip(view.seats, view.scores, strict=True))
    )
    rounds = (
        PastRound(
            number,
            scored.giver,
            scored.target,
            tuple(
                PastCue(text, makers(by), bool(by.computer))
                for text, by in zip(scored.cues, scored.cues_by, strict=True)
            ),
            tuple(
                PastPawn(
                    pawn.seat,
                    pawn.square,
                    pawn.number,
                    points,
                    makers(pawn.by),
                    bool(pawn.by.computer),
                )
                for pawn, points, _ in scored.pawns
            ),
        )
        for number, scored in enumerate(view.history)
    )
    first_people = [human.id for player in setup.seats for human in player.people]
    return GameSummary(
        file,
        game_key(view),
        digest(json.dumps([setup.started, setup.seed, first_people])),
        bool(setup.started),
        started,
        setup.language,
        view.rules,
        view.phase is Phase.OVER,
        view.table_score,
        tuple(participants.values()),
        tuple(seats),
        tuple(rounds),
    )


def _are_one_game(one: GameSummary, other: GameSummary) -> bool:
    """Of two with one origin. A copy may stop earlier, or have its last moves made again."""

    def course(game: GameSummary) -> list[object]:
        return [
            (past.target, [pawn.square for pawn in past.pawns]) for past in game.rounds[:shared]
        ]

    # Without a start time, only the rounds tell two games with one seed apart.
    shared = 1 if one.stated_start and one.started else min(one.round_count, other.round_count)
    return one.rules == other.rules and course(one) == course(other)


def distinct_games(records: Iterable[GameSummary]) -> list[GameSummary]:
    """The copy of each game that goes furthest, in the given order. No scored round is no game."""
    played = [game for game in records if game.rounds]
    by_origin: dict[str, list[GameSummary]] = defaultdict(list)
    for game in sorted(played, key=lambda game: (not game.over, -game.round_count)):
        if not any(_are_one_game(game, kept) for kept in by_origin[game.origin]):
            by_origin[game.origin].append(game)
    files = {game.file for games in by_origin.values() for game in games}
    return [game for game in played if game.file in files]
