"""What a family would read aloud about one person: their best cues, and who understands them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.squares import Square
from game.history.household import FEWEST_GAMES, Household, Regular

BEST_CUES = 3
_FEWEST_PAWNS_BETWEEN_TWO = 6


class BestCue(NamedTuple):
    text: str
    board: str
    target: Square
    points: int  # that the guessers got
    clarity: float


class Partner(NamedTuple):
    person: Regular
    points_per_pawn: float


class Figures(NamedTuple):
    best_cues: list[BestCue]
    best_reader: Partner | None  # of this person's cues
    best_read: Partner | None  # by this person


@dataclass(slots=True)
class _Tally:
    points: int = 0
    pawns: int = 0
    games: set[int] = field(default_factory=set)

    def add(self, points: int, game: int) -> None:
        self.points += points
        self.pawns += 1
        self.games.add(game)


def figures_of(household: Household, person: Regular) -> Figures:
    """Reads every round of the person's finished games, so call it on the history's thread."""
    readers: dict[str, _Tally] = defaultdict(_Tally)
    givers: dict[str, _Tally] = defaultdict(_Tally)
    cues, me = [], person.id
    for game, _ in reversed(person.finished):
        for past in game.rounds():
            for at, cue in enumerate(past.cues):
                answers = past.answers(at)
                for pawn in answers:
                    if me in pawn.people:
                        for giver in cue.people:
                            givers[giver].add(pawn.points, game.number)
                    elif me in cue.people:
                        for reader in pawn.people:
                            readers[reader].add(pawn.points, game.number)
                points, board = sum(pawn.points for pawn in answers), game.summary.rules.board
                if cue.text and me in cue.people and points:
                    cues.append(BestCue(cue.text, board, past.target, points, past.clarity(at)))
    givers.pop(me, None)  # two who were merged may have sat at one table
    return Figures(
        _best_cues(cues), _best_partner(household, readers), _best_partner(household, givers)
    )


def _best_cues(cues: list[BestCue]) -> list[BestCue]:
    """The best cues, with each word only once, as it did on its best day."""
    by_text: dict[str, BestCue] = {}
    for cue in sorted(cues, key=lambda cue: -cue.clarity):
        by_text.setdefault(cue.text.casefold(), cue)
    return list(by_text.values())[:BEST_CUES]


def _best_partner(household: Household, tallies: Mapping[str, _Tally]) -> Partner | None:
    partners = (
        Partner(other, tally.points / tally.pawns)
        for person, tally in tallies.items()
        if len(tally.games) >= FEWEST_GAMES and tally.pawns >= _FEWEST_PAWNS_BETWEEN_TWO
        if tally.points and (other := household.person(person))
    )
    return max(partners, key=lambda partner: partner.points_per_pawn, default=None)
