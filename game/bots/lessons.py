"""What people have meant by their cues, and where other people looked for them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.engine.setup import Player
from game.engine.squares import Square
from game.engine.views import View
from game.history.household import Household
from game.history.summary import PastRound
from game.words.lexicon.cutting import tokens_of

People = tuple[str, ...]  # ids: several for a team, none for somebody without a name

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
    """Each giver's latest lessons for a cue, oldest first."""

    def __init__(self, household: Household | None = None) -> None:
        self.by_cue: dict[str, tuple[Lesson, ...]] = {}
        self.by_word: dict[str, tuple[Lesson, ...]] = {}  # of the cues that have two words
        self._household = household
        self._pawns: dict[tuple[Square, People], tuple[Square, People]] = {}  # to share them
        for game in household.each_game() if household else ():
            for past in game.rounds():
                self._add_past(past)

    def people(self, players: Iterable[Player]) -> People:
        """The ids by which the lessons know these seats' people."""
        humans = (human for player in players if not player.computer for human in player.people)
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
            answers = ((pawn.square, pawn.people) for pawn in past.answers(at) if not pawn.computer)
            pawns = tuple(self._pawns.setdefault(pawn, pawn) for pawn in answers)
            target = None if cue.computer else past.target
            self._add(cue.text, Lesson(target, cue.people, pawns, at > 0))

    def _add(self, cue: str | None, lesson: Lesson) -> None:
        if not (cue and (key := cue_key(cue)) and (lesson.target or lesson.pawns)):
            return
        self.by_cue[key] = tuple(_kept(self.by_cue.get(key, ()), lesson))
        for word in words if len(words := words_in(cue)) == 2 else ():
            self.by_word[word] = tuple(_kept(self.by_word.get(word, ()), lesson))


def _kept(earlier: tuple[Lesson, ...], new: Lesson) -> Iterator[Lesson]:
    alike = [one for one in earlier if one.givers == new.givers and one.by_person == new.by_person]
    dropped = alike[0] if len(alike) >= _KEPT_OF_EACH_GIVER else None
    yield from (one for one in earlier if one is not dropped)
    yield new
