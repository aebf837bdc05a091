"""What people have meant by their cues, and where other people looked for them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.setup import Player
from game.engine.squares import SQUARES, Square
from game.engine.views import View
from game.history.household import Household
from game.history.summary import PastRound
from game.words.lexicon.cutting import tokens_of

People = tuple[str, ...]  # ids: several for a team, none for somebody without a name
# A Lesson's givers (None for a computer), target, pawns and `second`. The garbage collector does
# not visit plain tuples, and with thousands of games it would hold up a frame.
_Packed = tuple[People | None, int, tuple[tuple[int, People], ...], bool]

_KEPT_OF_EACH_GIVER = 3


class Lesson(NamedTuple):
    """One typed cue of a scored round, without the computers' part in it."""

    target: Square | None  # None if a computer gave the cue
    givers: People
    pawns: tuple[tuple[Square, People], ...]
    second: bool

    @property
    def by_person(self) -> bool:
        return self.target is not None


@lru_cache(maxsize=256)
def words_in(cue: str) -> tuple[str, ...]:
    """Lookup keys, without the "s" of "Mimi's"."""
    first, *rest = tokens_of(cue) or [""]
    return (first, *(word for word in rest if word != "s"))


def cue_key(cue: str) -> str:
    return "".join(words_in(cue))


class Lessons:
    """Each giver's latest lessons for a cue. It hands them out oldest first."""

    def __init__(self, household: Household | None = None) -> None:
        self._by_cue: dict[str, tuple[_Packed, ...]] = {}
        self._by_word: dict[str, tuple[_Packed, ...]] = {}
        self._household = household
        self._pawns: dict[tuple[int, People], tuple[int, People]] = {}  # to share them
        for game in household.games if household else ():
            for past in game.rounds():
                self._add_past(past)

    def of_cue(self, key: str) -> Iterator[Lesson]:
        return map(_unpacked, self._by_cue.get(key, ()))

    def of_pairs_with(self, word: str) -> Iterator[Lesson]:
        return map(_unpacked, self._by_word.get(word, ()))

    def people(self, players: Iterable[Player]) -> People:
        """The ids by which the lessons know these seats' people."""
        humans = (human for player in players for human in player.humans)
        known = self._household.recognise if self._household else lambda _: None
        return tuple((known(human) or human).id for human in humans)

    def of_running_game(self, view: View) -> "Lessons":
        """A view's history holds only rounds that have been revealed."""
        running, people = Lessons(), lru_cache(lambda player: self.people([player]))
        for scored in view.history:
            for at, (text, giver) in enumerate(zip(scored.cues, scored.cues_by, strict=True)):
                answers = (one.pawn for one in scored.pawns if one.pawn.number == at + 1)
                pawns = ((pawn.square, people(pawn.by)) for pawn in answers if not pawn.by.computer)
                target = None if giver.computer else scored.target
                running._add(text, Lesson(target, people(giver), tuple(pawns), at > 0))
        return running

    def _add_past(self, past: PastRound) -> None:
        for at, cue in enumerate(past.cues):
            pawns = ((pawn.square, pawn.people) for pawn in past.answers(at) if not pawn.computer)
            target = None if cue.computer else past.target
            self._add(cue.text, Lesson(target, cue.people, tuple(pawns), at > 0))

    def _add(self, cue: str | None, lesson: Lesson) -> None:
        if not (cue and (key := cue_key(cue)) and (lesson.target or lesson.pawns)):
            return
        numbered = ((square.ordinal, people) for square, people in lesson.pawns)
        pawns = tuple(self._pawns.setdefault(pawn, pawn) for pawn in numbered)
        givers, target = (lesson.givers, lesson.target.ordinal) if lesson.target else (None, 0)
        packed = givers, target, pawns, lesson.second
        self._by_cue[key] = _with(self._by_cue.get(key, ()), packed)
        for word in words if len(words := words_in(cue)) == 2 else ():
            self._by_word[word] = _with(self._by_word.get(word, ()), packed)


def _unpacked(packed: _Packed) -> Lesson:
    givers, target, pawns, second = packed
    placed = tuple((SQUARES[number], people) for number, people in pawns)
    return Lesson(None if givers is None else SQUARES[target], givers or (), placed, second)


def _with(earlier: tuple[_Packed, ...], new: _Packed) -> tuple[_Packed, ...]:
    same_givers = [one for one in earlier if one[0] == new[0]]
    dropped = same_givers[0] if len(same_givers) >= _KEPT_OF_EACH_GIVER else None
    return (*(one for one in earlier if one is not dropped), new)
