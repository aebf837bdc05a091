"""Reads a cue as one table means it: by the lexicon, and by what earlier rounds have taught."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import nlargest
from typing import NamedTuple

from game.bots.beliefs import shade_of_square
from game.bots.character import Leaning
from game.bots.household_words import HouseholdWords, guessed_colours, is_guess, is_household_word
from game.bots.lessons import Lesson, Lessons, People, words_in
from game.bots.likeness import looks_like, nearest_colour
from game.colour.board import Board
from game.colour.oklab import Lab
from game.engine.views import View
from game.history.household import Household
from game.words.lexicon.cutting import cut
from game.words.lexicon.dictionary import is_real_word
from game.words.lexicon.entries import languages_from, pool_shades
from game.words.lexicon.lookup import singulars
from game.words.lexicon.reading import Reading, modified, read

# Each weight counts against 1 for a pawn on a first cue.
_LEXICON, _GUESS_OF_THE_LEXICON = 1.25, 0.3
_TARGET = 1.25
_SECOND_PAWN = 0.5  # a second pawn also follows the first cue
_ALL_PAWNS = 4.0  # of one round, since people copy each other
_ALL_PAWNS_ON_A_NEW_WORD = 1.0  # the guessers did not know the word either
_AT_THE_TABLE, _THIS_GIVER = 2.0, 12.0  # factors for whose lesson it is
_OLDER = 0.85  # a factor for each later lesson of the cue
_MOST_COLOURS = 8  # the heaviest; more are slower


class Learned(NamedTuple):
    """All that the games on disk teach."""

    lessons: Lessons
    household_words: HouseholdWords


def learn(household: Household | None, language: str) -> Learned:
    return Learned(Lessons(household), HouseholdWords(household, language))


class _Match(NamedTuple):
    """The lessons that bear on a cue."""

    lessons: Sequence[Lesson]
    other_words: Sequence[str] = ()  # of a cue in which only a part has lessons

    def is_new(self, plain: Reading | None) -> bool:
        """Whether they teach a word that the lexicon, which read it as `plain`, lacks."""
        guessed = () if self.other_words else guessed_colours(plain)
        return any(one.target and is_household_word(guessed, one.target) for one in self.lessons)


class CueReader:
    """Without `learned` it has only the lexicon. Without a `view`, nobody is at the table."""

    def __init__(
        self, board: Board, learned: Learned | None = None, view: View | None = None
    ) -> None:
        self.board = board
        self.leaning: Leaning | None = None  # it bends what the lexicon says, and no lesson
        self.household_words = learned.household_words if learned else HouseholdWords()
        self.present: frozenset[str] = frozenset()
        self._givers: frozenset[str] = frozenset()
        self._sources = [learned.lessons] if learned else []
        if learned and view:
            people = learned.lessons.people
            self.present = frozenset(people(view.playing))
            self._givers = frozenset(people([view.seats[view.giver]]))
            self._sources.append(learned.lessons.of_running_game(view))

    def read(self, cue: str, language: str, givers_language: str = "") -> Reading | None:
        """Reads it in the giver's own language if there is one, and else in the table's."""
        own = self._read_in(cue, givers_language) if givers_language else None
        return own or self._read_in(cue, language)

    def _read_in(self, cue: str, language: str) -> Reading | None:
        plain = read(cue, language)
        if plain and plain.shades and self.leaning:
            plain = plain._replace(shades=self.leaning.apply(plain.shades))
        lessons, other_words = match = self._match(cue, language)
        if not lessons:
            return plain
        is_new = match.is_new(plain)
        weights = self._weights(lessons, _ALL_PAWNS_ON_A_NEW_WORD if is_new else _ALL_PAWNS)
        heaviest = nlargest(_MOST_COLOURS, weights, key=weights.__getitem__)
        parts = [([shade_of_square(self._as_on_board(lab))], weights[lab]) for lab in heaviest]
        if plain and not other_words:
            parts.append((list(plain.shades), _GUESS_OF_THE_LEXICON if is_new else _LEXICON))
        shades = pool_shades(parts)
        if rest := other_words and read(" ".join(other_words), language):
            shades = modified(shades, rest.steering)
        if plain and not is_new and not any(lesson.by_person for lesson in lessons):
            return plain._replace(shades=shades)
        words = plain.words if plain and not is_new else frozenset(words_in(cue))
        return Reading(shades, words)

    def knows_from_household(self, cue: str, language: str) -> bool:
        """Whether it would be at a loss, or far out, had nobody here taught it."""
        return self._match(cue, language).is_new(read(cue, language))

    def _match(self, cue: str, language: str) -> _Match:
        plain = read(cue, language)
        if not self._sources or (plain and plain.steering):  # "paler" is no colour
            return _Match(())
        words = words_in(cue)
        lessons = self._of_cue("".join(words), language)
        # Pawns alone teach no new word: the cue was a computer's.
        if lessons and (plain or any(lesson.by_person for lesson in lessons)):
            return _Match(lessons)
        for start in range(_words_before_a_known_thing(words, plain)):
            for end in range(len(words), start, -1):
                if lessons := self._of_part("".join(words[start:end]), language):
                    return _Match(lessons, (*words[:start], *words[end:]))
        return _Match(())

    def _of_cue(self, key: str, language: str) -> list[Lesson]:
        forms = singulars(key, languages_from(language)[0])
        return [one for form in forms for each in self._sources for one in each.of_cue(form)]

    def _of_part(self, key: str, language: str) -> list[Lesson]:
        """From "Mimi's fur" it learns "Mimi", but from "whose car" it does not learn "whose"."""
        in_pairs = [one for each in self._sources for one in each.of_pairs_with(key)]
        alone = self._of_cue(key, language)
        if (alone or in_pairs) and is_real_word(key):
            alone, in_pairs = [one for one in alone if not one.second], []
        lessons = alone or in_pairs
        taught = any(one.by_person for one in lessons)
        return lessons if taught and _is_unknown(key, language) else []

    def _weights(self, lessons: Sequence[Lesson], all_pawns: float) -> dict[Lab, float]:
        weights: dict[Lab, float] = defaultdict(float)
        for age, lesson in enumerate(reversed(lessons)):
            fresh = _OLDER**age
            if lesson.target and self._givers.isdisjoint(lesson.givers):
                weights[lesson.target] += fresh * _TARGET * self._weight_of_people(lesson.givers)
            elif lesson.target:  # others' rounds since then do not outdate it
                weights[lesson.target] += max(fresh, _OLDER**3) * _TARGET * _THIS_GIVER
            each = min(_SECOND_PAWN if lesson.second else 1, all_pawns / (len(lesson.pawns) or 1))
            for lab, people in lesson.pawns:
                weights[lab] += fresh * each * self._weight_of_people(people)
        return weights

    def _as_on_board(self, lab: Lab) -> Lab:
        """Another board's colour becomes a square of this one, if there is one like it."""
        nearest = lab if lab in self.board.squares_by_lab else nearest_colour(self.board, lab)
        return nearest if looks_like(nearest, lab) else lab

    def _weight_of_people(self, people: People) -> float:
        return 1 if self.present.isdisjoint(people) else _AT_THE_TABLE


def _words_before_a_known_thing(words: Sequence[str], plain: Reading | None) -> int:
    """How many of the words come before a thing that the lexicon is sure of."""
    if plain is None or is_guess(plain):
        return len(words)
    things = {word for thing in plain.words for word in words_in(thing)}
    return next((at for at, word in enumerate(words) if word in things), 0)


def _is_unknown(word: str, language: str) -> bool:
    return cut([word], languages_from(language)[0], foreign=False, mending=False).has_unknown
