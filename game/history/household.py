"""Everybody who has played here and all their games, at one moment. It never changes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import Seat
from game.history.corrections import Corrections, forgotten_mark
from game.history.identity import identities
from game.history.summary import GameSummary, Participant, PastCue, PastRound, PastSeat

FEWEST_GAMES = 3  # behind an average
_RECENT_GAMES = 10


class PastGame(NamedTuple):
    number: int  # its place in `Household.games`
    summary: GameSummary
    people: tuple[str | None, ...]  # for each participant: an id, "" for nobody, None if forgotten

    @property
    def credited(self) -> dict[str, str | None]:
        """`people`, by the ids that the summary has for them."""
        recorded = (part.id for part in self.summary.participants)
        return dict(zip(recorded, self.people, strict=True))

    def rounds(self) -> list[PastRound]:
        """Under people's main ids, without the pawns and the words of the forgotten."""
        credited = self.credited

        def forgotten(people: tuple[str, ...]) -> bool:
            return bool(people) and all(credited[one] is None for one in people)

        @cache
        def known(people: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, map(credited.get, people)))

        return [
            past._replace(
                cues=tuple(
                    PastCue(None if forgotten(people) else text, known(people), computer)
                    for text, people, computer in past.cues
                ),
                pawns=tuple(
                    pawn._replace(people=known(pawn.people))
                    for pawn in past.pawns
                    if not forgotten(pawn.people)
                ),
            )
            for past in self.summary.rounds
        ]


class Appearance(NamedTuple):
    game: PastGame
    part: Participant


class Person(NamedTuple):
    player: Seat  # ready for a seat
    ids: tuple[str, ...]
    appearances: tuple[Appearance, ...]  # oldest first, abandoned games included
    finished: tuple[Appearance, ...]
    wins: int

    @property
    def id(self) -> str:
        return self.player.id

    @property
    def name(self) -> str:
        return self.player.name

    def games_with(self, other: "Person") -> int:
        """How often the two sat at one table."""
        own = {one.game.number for one in self.appearances}
        return len(own.intersection(one.game.number for one in other.appearances))

    @property
    def points_per_pawn(self) -> float | None:
        """In finished games. None until there are enough of them."""
        placing = [part for _, part in self.finished if part.pawns]
        if len(placing) < FEWEST_GAMES:
            return None
        return sum(part.pawn_points for part in placing) / sum(part.pawns for part in placing)


def _person(name: str, ids: Sequence[str], appearances: Sequence[Appearance]) -> Person:
    last = appearances[-1].part
    own_pawn = next((part.pawn for _, part in reversed(appearances) if not part.in_team), last.pawn)
    player = Seat(name, own_pawn, None, last.colour_help, ids[0], last.free_pick)
    # Two who were merged may have sat at one table. That is one game, with the better result.
    ranked = sorted(appearances, key=lambda one: (one.game.number, one.part.won, one.part.score))
    finished = {one.game.number: one for one in ranked if one.game.summary.over}.values()
    wins = sum(one.part.won for one in finished)
    return Person(player, tuple(ids), tuple(appearances), tuple(finished), wins)


class Household:
    def __init__(self, summaries: Sequence[GameSummary], corrections: Corrections) -> None:
        forgotten = corrections.forgotten

        def remembered(game: GameSummary, part: Participant) -> bool:
            return not forgotten or forgotten_mark(game.key, part.id) not in forgotten

        def sightings() -> Iterator[tuple[int, str, str]]:
            for number, game in enumerate(summaries):
                for part in game.participants:
                    if part.id and remembered(game, part):
                        yield number, part.id, part.name

        found = identities(sightings(), corrections.namings)
        main_ids = {"": ""} | {person: one.ids[0] for one in found for person in one.ids}
        appearances: dict[str, list[Appearance]] = {one.ids[0]: [] for one in found}
        self.games: list[PastGame] = []  # oldest first, abandoned ones included
        for number, summary in enumerate(summaries):
            parts = summary.participants
            people = tuple(main_ids[one.id] if remembered(summary, one) else None for one in parts)
            self.games.append(game := PastGame(number, summary, people))
            for person, part in zip(people, parts, strict=True):
                if person:
                    appearances[person].append(Appearance(game, part))
        self.finished = [game for game in self.games if game.summary.over]
        self.people: list[Person] = []  # those of the latest game first, in their seats' order
        for one in found:
            self.people.append(_person(one.name, one.ids, appearances[one.ids[0]]))
        self.people.sort(
            key=lambda one: (-one.appearances[-1].game.number, one.appearances[-1].part.seat)
        )
        self._by_id = {person: one for one in self.people for person in one.ids}
        self._by_name = {one.name.casefold(): one for one in reversed(self.people)}

    def person(self, person: str | None) -> Person | None:
        """By any id that they have played under."""
        return self._by_id.get(person or "")

    def named(self, name: str) -> Person | None:
        return self._by_name.get(clean_text(name, NAME_LIMIT).casefold())

    def recognise(self, player: Seat | Participant) -> Person | None:
        return self.person(player.id) or self.named(player.name)

    def seats(self, game: PastGame, someone: str) -> list[PastSeat]:
        """Under today's names. Forgotten people are called `someone`."""

        def renamed(seat: PastSeat) -> PastSeat:
            if len(seat.people) != 1:
                return seat
            person = game.credited[seat.people[0]]
            known = self.person(person)
            return seat._replace(
                name=known.name if known else seat.name if person == "" else someone
            )

        return list(map(renamed, game.summary.seats))

    def at_table(self, players: Iterable[Seat]) -> list[Person]:
        humans = (human for player in players for human in player.people)
        return list({one.id: one for one in map(self.recognise, humans) if one}.values())

    def regulars(self, seated: Iterable[Seat] = ()) -> list[Person]:
        """Those without a seat. Whoever played with the seated ones lately comes first."""
        present = self.at_table(seated)
        together: dict[str | None, int] = {}
        for one in present:
            for game, _ in one.appearances[-_RECENT_GAMES:]:
                for person in game.people:
                    together[person] = max(game.number, together.get(person, 0))
        taken = {one.id for one in present}
        absent = (one for one in self.people if one.id not in taken)
        return sorted(absent, key=lambda one: -together.get(one.id, -1))
