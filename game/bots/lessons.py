"""What people have meant by their cues, and where other people looked for them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.colour.board import Board, board_named, board_of
from game.colour.oklab import Lab
from game.engine.seats import Seat, people_of
from game.engine.views import View
from game.history.household import Household, PastGame
from game.history.summary import PastRound
from game.words.lexicon.cutting import tokens_of

People = tuple[str, ...]  # ids: several for a team, none for somebody without a name

_KEPT_OF_EACH_GIVER = 3


class Lesson(NamedTuple):
    """One typed cue of a scored round, without the computers' part in it.

    It holds colours and not squares, so what one board taught serves on another.
    """

    target: Lab | None  # None if a computer gave the cue
    givers: People
    pawns: tuple[tuple[Lab, People], ...]
    second: bool

    @property
    def by_person(self) -> bool:
        return self.target is not None


def board_of_game(game: PastGame) -> Board:
    return board_named(game.summary.rules.board)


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
        self._by_cue: dict[str, list[Lesson]] = {}
        self._by_word: dict[str, list[Lesson]] = {}
        self._household = household
        for game in household.games if household else ():
            for past in game.rounds():
                self._add_past(past, board_of_game(game))

    def of_cue(self, key: str) -> Sequence[Lesson]:
        return self._by_cue.get(key, ())

    def of_pairs_with(self, word: str) -> Sequence[Lesson]:
        """The lessons of the two-word cues that hold this word."""
        return self._by_word.get(word, ())

    def people(self, seats: Iterable[Seat]) -> People:
        """The ids by which the lessons know these seats' people."""
        known = self._household.person if self._household else lambda _: None
        return tuple((known(one.id) or one).id for one in people_of(seats))

    def of_running_game(self, view: View) -> "Lessons":
        """A view's history holds only rounds that have been revealed."""
        running, people = Lessons(), lru_cache(lambda seat: self.people([seat]))
        labs = board_of(view).labs
        for scored in view.history:
            for at, (text, giver) in enumerate(zip(scored.cues, scored.cues_by, strict=True)):
                answers = (one.pawn for one in scored.pawns if one.pawn.number == at + 1)
                pawns = (
                    (labs[one.square], people(one.by)) for one in answers if not one.by.computer
                )
                target = None if giver.computer else labs[scored.target]
                running._add(text, Lesson(target, people(giver), tuple(pawns), at > 0))
        return running

    def _add_past(self, past: PastRound, board: Board) -> None:
        for at, cue in enumerate(past.cues):
            answers = (pawn for pawn in past.answers(at) if not pawn.computer)
            pawns = tuple((board.labs[pawn.square], pawn.people) for pawn in answers)
            target = None if cue.computer else board.labs[past.target]
            self._add(cue.text, Lesson(target, cue.people, pawns, at > 0))

    def _add(self, cue: str | None, lesson: Lesson) -> None:
        if not (cue and (key := cue_key(cue)) and (lesson.target or lesson.pawns)):
            return
        _keep(lesson, self._by_cue.setdefault(key, []))
        for word in words if len(words := words_in(cue)) == 2 else ():
            _keep(lesson, self._by_word.setdefault(word, []))


def _keep(new: Lesson, kept: list[Lesson]) -> None:
    """Add a lesson, and drop its giver's oldest if they have too many."""
    own = [one for one in kept if (one.by_person, one.givers) == (new.by_person, new.givers)]
    if len(own) >= _KEPT_OF_EACH_GIVER:
        kept.remove(own[0])
    kept.append(new)
