"""What the history keeps of one game. Computers are in it only as the makers of their moves."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from game.engine.setup import PAWNS, Player, id_from_name
from game.engine.squares import SQUARES, Square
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
    participants: list[int]  # none for a computer


class GameSummary(NamedTuple):
    file: str
    key: str  # see `game_key`
    started: float  # in seconds since 1970
    language: str
    over: bool
    table_score: int | None  # in co-op
    round_count: int
    cues_a_round: int
    computers: int
    participants: tuple[Participant, ...]
    # In JSON: as objects, a thousand games would be slow to load and fill the memory.
    packed_seats: str
    packed_rounds: str

    @property
    def seats(self) -> list[PastSeat]:
        return list(map(PastSeat._make, json.loads(self.packed_seats)))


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


def _identity(human: Player, holder: Player) -> str:
    """The id to credit, or "" for somebody who goes by the name that the game gave them."""
    key = "teams.member" if holder.members else f"pawn.{holder.pawn}"
    if _without_number(human.name) in _default_names(key):
        return ""
    if human.id in map(id_from_name, _default_names(*(f"pawn.{pawn}" for pawn in PAWNS))):
        return id_from_name(human.name)  # named during the game
    return human.id


def _seatings(view: View) -> Iterator[tuple[int, Player]]:
    """Everybody who made a scored move or is still at the table, the latest state last."""
    for scored in view.history:
        yield from ((scored.giver, giver) for giver in scored.cues_by)
        yield from ((one.pawn.seat, one.pawn.by) for one in scored.pawns)
    played = {one.pawn.by.id for scored in view.history for one in scored.pawns}
    played.update(giver.id for scored in view.history for giver in scored.cues_by)
    for seat, player in enumerate(view.players):
        if seat in view.in_play or player.id in played:
            yield seat, player


def _participant(view: View, seat: int, holder: Player, human: Player) -> Participant:
    def has_part(player: Player) -> bool:
        return any(one.id == human.id for one in player.humans)

    own = [one.points for scored in view.history for one in scored.pawns if has_part(one.pawn.by)]
    given = [
        one.giver_points
        for scored in view.history
        for one in scored.pawns
        if has_part(scored.cues_by[one.pawn.number - 1])
    ]
    won = seat in view.winners and has_part(view.players[seat])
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


def humans_in(view: View) -> dict[str, tuple[int, Player, Player]]:
    """By id, in the order of the summary's participants: the seat, its holder, and the human."""
    return {
        human.id: (seat, holder, human)
        for seat, holder in _seatings(view)
        for human in holder.humans
    }


def summarise(view: View, file: str = "", started: float = 0, language: str = "") -> GameSummary:
    humans = humans_in(view)
    numbers = {person: number for number, person in enumerate(humans)}

    def makers(player: Player) -> list[int]:
        return [numbers[human.id] for human in player.humans if human.id in numbers]

    seats = [
        (one.name, one.pawn, score, seat in view.winners, seat in view.in_play, makers(one))
        for seat, (one, score) in enumerate(zip(view.players, view.scores, strict=True))
    ]
    rounds = [
        (
            scored.giver,
            scored.target.ordinal,
            [(text, makers(by)) for text, by in zip(scored.cues, scored.cues_by, strict=True)],
            [
                (pawn.seat, pawn.square.ordinal, pawn.number, points, makers(pawn.by))
                for pawn, points, _ in scored.pawns
            ],
        )
        for scored in view.history
    ]
    return GameSummary(
        file,
        game_key(view),
        started,
        language,
        view.phase is Phase.OVER,
        view.table_score,
        len(view.history),
        view.rules.cues,
        sum(bool(view.players[seat].computer) for seat in view.in_play),
        tuple(_participant(view, *seating) for seating in humans.values()),
        json.dumps(seats, separators=(",", ":")),
        json.dumps(rounds, separators=(",", ":")),
    )


def unpack_rounds(game: GameSummary, people: Sequence[str | None]) -> list[PastRound]:
    """`people` has, for each participant, the person's id, "" for nobody, or None if forgotten.

    Forgotten people's pawns are left out, and so are the words of their cues.
    """

    @cache
    def credited(*makers: int) -> tuple[str, ...] | None:
        if makers and all(people[maker] is None for maker in makers):
            return None
        return tuple(person for maker in makers if (person := people[maker]))

    return [
        PastRound(
            number,
            giver,
            SQUARES[target],
            tuple(
                PastCue(None if credited(*by) is None else text, credited(*by) or (), not by)
                for text, by in cues
            ),
            tuple(
                PastPawn(seat, SQUARES[square], pawn_number, points, placers, not by)
                for seat, square, pawn_number, points, by in pawns
                if (placers := credited(*by)) is not None
            ),
        )
        for number, (giver, target, cues, pawns) in enumerate(json.loads(game.packed_rounds))
    ]
