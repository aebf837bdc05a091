"""How a computer player picks a colour and describes it."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist, exp
from random import Random

from game.bots.beliefs import (
    Belief,
    best_points_near,
    combined,
    expected_points,
    from_pawns,
    from_shades,
)
from game.bots.character import Skill
from game.bots.cue_reader import CueReader
from game.bots.likeness import looks_like
from game.bots.repertoire import (
    ANYTHING,
    KnownCue,
    Scope,
    is_variant,
    nearest_cues,
    repertoire,
    spoken_language,
)
from game.engine.squares import Square
from game.words.lexicon.counterparts import counterpart
from game.words.lexicon.entries import lookup_key
from game.words.referee.judging import judge

# How many of the cues nearest in colour are weighed. More are slower and no more exact.
_FOR_A_PICK, _FOR_A_CUE = 2, 20
_LOOKS_UNLIKE = 11.0  # a cue this far from the target's colour loses most of its appeal
_SAME_COLOUR = 1.5  # a second cue this near to the first one is a synonym, and tells nothing new
_MODIFIER_CHANCE = 0.15  # that a second cue may be a modifier and a shade, such as "pale lilac"
_FIRST_HOUSEHOLD_WORD = 3.0  # its appeal, until one has been played in this game


class Giver:
    def __init__(
        self,
        language: str,
        used: Sequence[str],
        skill: Skill,
        dice: Random,
        reader: CueReader,
        scope: Scope = ANYTHING,
        listeners_languages: Iterable[str] = (),
    ) -> None:
        self._table_language, self._language = language, spoken_language(language)
        self._other_languages = set(listeners_languages) - {"", self._language}
        self._used, self._used_keys = used, set(map(lookup_key, used))
        self._skill, self._dice, self._scope = skill, dice, scope
        self._reader, self._board = reader, reader.board
        known = repertoire(self._board, self._language, scope)
        self._unused = [cue for cue in known if cue.key not in self._used_keys]
        played = any(map(reader.household_words.has, used))
        self._household_appeal = 1 if played else _FIRST_HOUSEHOLD_WORD

    def pick(self, squares: Sequence[Square]) -> Square:
        """The square that it has the best word for, or for variety one that comes close."""
        words = [cue for cue in self._unused if not cue.second_only]
        appeals = []
        for square in squares:
            cues = self._candidates(words, square, _FOR_A_PICK)
            appeals.append(max((self._appeal(cue, square) for cue in cues), default=0))
        return squares[self._ranked(appeals, 2 * self._skill.fussiness)[0]]

    def first_cue(self, target: Square) -> str | None:
        """The cue that it gives, or None once every word has been used."""
        return next((cue.text for cue in self.first_cues(target)), None)

    def second_cue(
        self, target: Square, first_cue: str | None, pawns: Sequence[Square] = ()
    ) -> str | None:
        """The cue that it gives, or None if no cue would help."""
        return next((cue.text for cue in self.second_cues(target, first_cue, pawns)), None)

    def first_cues(self, target: Square) -> Iterator[KnownCue]:
        """The legal first cues, in the order in which this computer would give them."""
        words = (cue for cue in self._unused if not cue.second_only)
        cues = self._candidates(words, target, _FOR_A_CUE)
        return self._in_order(cues, [self._appeal(cue, target) for cue in cues], second=False)

    def second_cues(
        self, target: Square, first_cue: str | None, pawns: Sequence[Square] = ()
    ) -> Iterator[KnownCue]:
        """Cues for other things than the first cue's, which pull these pawns to the target."""
        first = self._reader.read(first_cue, self._table_language) if first_cue else None
        first_shades = first.shades if first else ()
        may_modify = self._dice.random() < _MODIFIER_CHANCE
        allowed = (
            cue
            for cue in self._unused
            if (may_modify or not cue.modified)
            and not (first_shades and dist(cue.lab, first_shades[0].lab) < _SAME_COLOUR)
        )
        cues = self._candidates(allowed, target, _FOR_A_CUE, unlike=first_cue)
        beliefs = [from_pawns(pawns)] if pawns else []
        beliefs += [from_shades(self._board, first_shades)] if first_shades else []
        so_far = [sum(chances) / len(beliefs) for chances in zip(*beliefs, strict=True)]
        cues = [cue for cue in cues if self._may_help(cue, target, so_far)]
        appeals = [self._appeal(cue, target, so_far) for cue in cues]
        return self._in_order(cues, appeals, second=True)

    def _candidates(
        self, cues: Iterable[KnownCue], target: Square, count: int, unlike: str | None = None
    ) -> list[KnownCue]:
        """The nearest that look like the target, or if none does, simply the nearest."""
        lab = self._board.labs[target]
        found = nearest_cues(self._board, cues, lab, count)
        word = self._reader.household_words.near(lab, self._reader.present, self._used_keys)
        if word and self._scope == ANYTHING:
            found.append(KnownCue(word, lookup_key(word), 2, lab))
        if unlike:
            found = [cue for cue in found if not is_variant(cue.text, unlike, self._language)]
        alike = [cue for cue in found if looks_like(cue.lab, lab)] or found
        return [cue for cue in alike if cue.text == word or self._all_understand(cue)] or alike

    def _all_understand(self, cue: KnownCue) -> bool:
        return all(counterpart(cue.text, self._language, one) for one in self._other_languages)

    def _may_help(self, cue: KnownCue, target: Square, so_far: Belief) -> bool:
        """A cue of another colour must at least bring the guessers nearer."""
        if not so_far or looks_like(cue.lab, self._board.labs[target]):
            return True
        after = self._belief_after(cue, target, so_far)
        return bool(after) and expected_points(after, target) > expected_points(so_far, target)

    def _belief_after(self, cue: KnownCue, target: Square, so_far: Belief) -> Belief:
        """Where guessers look who believed `so_far` and then hear the cue. Either may be empty."""
        reading = self._reader.read(cue.text, self._language)
        if not (reading and reading.shades):
            return ()
        if so_far:
            return combined(so_far, from_shades(self._board, reading.shades))
        return from_shades(self._board, reading.shades, near=target)

    def _appeal(self, cue: KnownCue, target: Square, so_far: Belief = ()) -> float:
        """A cue appeals if it is exact, and points at the target and not beside it."""
        if not (belief := self._belief_after(cue, target, so_far)):
            return 0
        # A grey is nearest to some square, but nobody would call that square "elephant".
        gap = dist(cue.lab, self._board.labs[target])
        points = expected_points(belief, target)
        on_the_spot = points / best_points_near(belief, target)
        exactness = on_the_spot**2 if so_far else on_the_spot  # nothing corrects a second cue
        appeal = points * exactness * exp(-((gap / _LOOKS_UNLIKE) ** 2))
        if self._reader.household_words.has(cue.text):
            appeal *= self._household_appeal
        return appeal * (1 if cue.familiarity > 1 else self._skill.rare_word_appeal)

    def _in_order(
        self, cues: list[KnownCue], appeals: list[float], *, second: bool
    ) -> Iterator[KnownCue]:
        for index in self._ranked(appeals, self._skill.fussiness):
            if not judge(cues[index].text, self._table_language, second=second, earlier=self._used):
                yield cues[index]

    def _ranked(self, appeals: list[float], fussiness: float) -> list[int]:
        """The indices in a random order, in which a greater appeal tends to come earlier."""
        draws = [appeal**fussiness / (self._dice.expovariate(1) or 1) for appeal in appeals]
        return sorted(range(len(draws)), key=lambda index: -draws[index])
