"""Everybody who has played here and all their games, at one moment. It never changes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game.engine.seats import Person, Seat, people_of
from game.history.summary import GameSummary, Participant, PastCue, PastRound
from game.people.register import Register

FEWEST_GAMES = 3  # behind an average
_RECENT_GAMES = 10
_NOBODY = ""


class PastGame(NamedTuple):
    number: int  # its place in `Household.games`
    summary: GameSummary
    # By each participant's id in the record: their main id, "" for somebody without a name, or None
    # if their part does not count, because they are forgotten or had tried this puzzle before.
    credited: dict[str, str | None]

    def rounds(self) -> list[PastRound]:
        """The rounds under people's main ids, without the pawns and words that do not count."""

        @cache
        def known(people: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, map(self.credited.get, people)))

        def counting(people: tuple[str, ...]) -> list[bool]:
            return [self.credited[one] is not None for one in people]

        return [
            past._replace(
                cues=tuple(
                    PastCue(text if all(counting(people)) else None, known(people), computer)
                    for text, people, computer in past.cues
                ),
                pawns=tuple(
                    pawn._replace(people=known(pawn.people))
                    for pawn in past.pawns
                    if pawn.computer or any(counting(pawn.people))
                ),
            )
            for past in self.summary.rounds
        ]


class Appearance(NamedTuple):
    game: PastGame
    part: Participant


class Regular(NamedTuple):
    """A person with past games."""

    person: Person
    appearances: tuple[Appearance, ...]  # oldest first, abandoned games included
    finished: tuple[Appearance, ...]

    @property
    def id(self) -> str:
        return self.person.id

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def pawn(self) -> str:
        return self.person.pawn or self.appearances[-1].part.pawn

    @property
    def wins(self) -> int:
        return sum(one.part.won for one in self.finished)

    def games_with(self, other: "Regular") -> int:
        """How often the two sat at one table."""
        own = {one.game.number for one in self.appearances}
        return len(own.intersection(one.game.number for one in other.appearances))

    @property
    def points_per_pawn(self) -> float | None:
        """The average in finished games. It is None until there are enough of them."""
        placing = [part for _, part in self.finished if part.pawns]
        if len(placing) < FEWEST_GAMES:
            return None
        return sum(part.pawn_points for part in placing) / sum(part.pawns for part in placing)


def _regular(person: Person, appearances: Sequence[Appearance]) -> Regular:
    finished: dict[int, Appearance] = {}
    for one in (one for one in appearances if one.game.summary.over):
        # Two who were merged may have sat at one table. That is one game, with the better result.
        if (twin := finished.get(one.game.number)) is None or _result(one) >= _result(twin):
            finished[one.game.number] = one
    return Regular(person, tuple(appearances), tuple(finished.values()))


def _result(appearance: Appearance) -> tuple[bool, int]:
    return appearance.part.won, appearance.part.score


def _credit(game: GameSummary, person: Person, register: Register) -> str | None:
    if register.is_forgotten(person.id, game.keys, person.name):
        return None
    return register.main_id(person.id) if person.name else _NOBODY


def _first_tries(credited: dict[str, str | None], tried: set[str | None]) -> dict[str, str | None]:
    """Takes the credit from those who had `tried` this puzzle. A nameless player may have."""
    return {
        recorded: None if main in tried or (main == _NOBODY and tried) else main
        for recorded, main in credited.items()
    }


class Household:
    def __init__(self, summaries: Sequence[GameSummary], register: Register) -> None:
        """`summaries` are oldest first. `identity.introduce_people` has told `register` of them."""
        self.games: list[PastGame] = []  # oldest first, abandoned ones included
        appearances: dict[str, list[Appearance]] = defaultdict(list)
        tried: dict[str, set[str | None]] = defaultdict(set)  # by the date of a puzzle
        for summary in summaries:
            parts = summary.participants
            credited = {one.person.id: _credit(summary, one.person, register) for one in parts}
            if summary.daily:
                credited = _first_tries(credited, tried[summary.daily])
                if all(main is None for main in credited.values()):
                    continue
                tried[summary.daily].update(credited.values())
            self.games.append(game := PastGame(len(self.games), summary, credited))
            for part in parts:
                if main := credited[part.person.id]:
                    appearances[main].append(Appearance(game, part))
        self.finished = [game for game in self.games if game.summary.over]
        known = [one for one in register.known if one.person.id in appearances]
        regulars = [_regular(one.person, appearances[one.person.id]) for one in known]
        self._by_id = {
            its: one for one, (_, ids) in zip(regulars, known, strict=True) for its in ids
        }
        # Those of the latest game come first, in their seats' order.
        self.people = sorted(
            regulars,
            key=lambda one: (-one.appearances[-1].game.number, one.appearances[-1].part.seat),
        )

    def person(self, person_id: str | None) -> Regular | None:
        """Finds a person by any id that they have played under."""
        return self._by_id.get(person_id or "")

    def at_table(self, seats: Iterable[Seat]) -> list[Regular]:
        found = (self.person(person.id) for person in people_of(seats))
        return list({one.id: one for one in found if one}.values())

    def regulars(self, seated: Iterable[Seat] = ()) -> list[Regular]:
        """The people without a seat. Whoever played with the seated ones lately comes first."""
        present = self.at_table(seated)
        together: dict[str | None, int] = {}
        for one in present:
            for game, _ in one.appearances[-_RECENT_GAMES:]:
                for person in game.credited.values():
                    together[person] = max(game.number, together.get(person, 0))
        taken = {one.id for one in present}
        absent = (one for one in self.people if one.id not in taken)
        return sorted(absent, key=lambda one: -together.get(one.id, -1))
