"""How a computer player picks a colour and describes it."""

from collections.abc import Sequence
from math import dist, exp
from random import Random

from game.bots.beliefs import best_points_near, expected_points
from game.bots.cue_reader import CueReader
from game.bots.guessing import belief_from
from game.bots.levels import Skill
from game.bots.repertoire import KnownCue, nearest_cues, repertoire
from game.engine.squares import Square
from game.words.i18n.locale import FALLBACK_LANGUAGE
from game.words.lexicon.entries import lexicon_languages, lookup_key
from game.words.lexicon.reading import Reading
from game.words.referee.judging import judge

# How many of the cues nearest in colour are weighed. More are slower and no more exact.
_FOR_A_PICK, _FOR_A_FIRST_CUE, _OF_EACH_KIND_FOR_A_SECOND = 2, 20, 4
_LOOKS_UNLIKE = 11.0  # a cue this far from the target's colour loses most of its appeal
_SAME_COLOUR = 1.5  # a second cue this near to the first one is a synonym, and tells nothing new
_BUILDS_ON_THE_FIRST = 1.5  # the appeal of "pale lilac" after "lilac"
_FIRST_HOUSEHOLD_WORD = 2.0  # its appeal, until one has been played in this game


def spoken_language(language: str) -> str:
    """The language of the computer's cues at a table that plays in `language`."""
    return language if language in lexicon_languages() else FALLBACK_LANGUAGE


class Giver:
    def __init__(
        self,
        language: str,
        used: Sequence[str],
        skill: Skill,
        dice: Random,
        reader: CueReader,
    ) -> None:
        self._table_language, self._language = language, spoken_language(language)
        self._used, self._used_keys = used, set(map(lookup_key, used))
        self._skill, self._dice = skill, dice
        self._repertoire = repertoire(reader.board, self._language)
        self._reader, self._board = reader, reader.board
        played = any(map(self._reader.household_words.has, used))
        self._household_appeal = 1 if played else _FIRST_HOUSEHOLD_WORD

    def pick(self, squares: Sequence[Square]) -> Square:
        """The square that it has the best word for, or for variety one that comes close."""
        appeals = [
            max((self._appeal(cue, square) for cue in self._words(square, _FOR_A_PICK)), default=0)
            for square in squares
        ]
        return squares[self._ranked(appeals, 2 * self._skill.fussiness)[0]]

    def first_cue(self, target: Square) -> str | None:
        """None once every word has been used."""
        cues = self._words(target, _FOR_A_FIRST_CUE)
        return self._choose(cues, [self._appeal(cue, target) for cue in cues], second=False)

    def second_cue(self, target: Square, first_cue: str | None) -> str | None:
        first = self._reader.read(first_cue, self._table_language) if first_cue else None
        cues = [
            cue
            for group in self._repertoire
            for cue in self._nearest(group, target, _OF_EACH_KIND_FOR_A_SECOND)
        ] + self._household_words(target)
        return self._choose(cues, [self._appeal(cue, target, first) for cue in cues], second=True)

    def _words(self, target: Square, count: int) -> list[KnownCue]:
        words = self._nearest(self._repertoire.words, target, count)
        return words + self._household_words(target)

    def _nearest(self, cues: list[KnownCue], target: Square, count: int) -> list[KnownCue]:
        unused = (cue for cue in cues if cue.key not in self._used_keys)
        return nearest_cues(self._board, unused, self._board.labs[target], count)

    def _household_words(self, target: Square) -> list[KnownCue]:
        lab = self._board.labs[target]
        word = self._reader.household_words.near(lab, self._reader.present, self._used_keys)
        return [KnownCue(word, lookup_key(word), 2, lab)] if word else []

    def _appeal(self, cue: KnownCue, target: Square, first: Reading | None = None) -> float:
        """High for a cue that is exact, and that points at the target and not beside it."""
        reading = self._reader.read(cue.text, self._language)
        belief = belief_from(self._board, [first, reading])
        if not (reading and reading.shades and belief):
            return 0
        # A grey is nearest to some square, but nobody would call that square "elephant".
        gap = dist(reading.shades[0].lab, self._board.labs[target])
        points = expected_points(belief, target)
        on_the_spot = points / best_points_near(belief, target)
        appeal = points * on_the_spot * exp(-((gap / _LOOKS_UNLIKE) ** 2))
        if first and first.shades:
            if _only_repeats(reading, first):
                return 0
            if any(word in cue.text for word in first.words):
                appeal *= _BUILDS_ON_THE_FIRST
        if self._reader.household_words.has(cue.text):
            appeal *= self._household_appeal
        return appeal * (1 if cue.familiarity > 1 else self._skill.rare_word_appeal)

    def _choose(self, cues: list[KnownCue], appeals: list[float], *, second: bool) -> str | None:
        for index in self._ranked(appeals, self._skill.fussiness):
            text = cues[index].text
            if not judge(text, self._table_language, second=second, earlier=self._used):
                return text
        return None

    def _ranked(self, appeals: list[float], fussiness: float) -> list[int]:
        """The indices in a random order, in which a greater appeal tends to come earlier."""
        draws = [appeal**fussiness / (self._dice.expovariate(1) or 1) for appeal in appeals]
        return sorted(range(len(draws)), key=lambda index: -draws[index])


def _only_repeats(second: Reading, first: Reading) -> bool:
    return dist(second.shades[0].lab, first.shades[0].lab) < _SAME_COLOUR
