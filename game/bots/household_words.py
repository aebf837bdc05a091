"""Cues that people here have given and no lexicon knows, such as the name of their cat."""

from collections.abc import Collection
from functools import lru_cache
from math import dist
from typing import NamedTuple

from game.bots.lessons import board_of_game, cue_key, words_in
from game.colour.oklab import Lab
from game.history.household import Household
from game.words.lexicon.dictionary import is_real_word
from game.words.lexicon.entries import lookup_key
from game.words.lexicon.reading import Reading, read

_ONLY_A_GUESS = 0.5  # the sureness of a mended typo
_ANOTHER_COLOUR = 15.0  # in OKLab times 100
_NEAR = 4.0  # about one step on the board


def is_guess(reading: Reading) -> bool:
    return reading.sureness <= _ONLY_A_GUESS


def guessed_colours(reading: Reading | None) -> tuple[Lab, ...] | None:
    """What the lexicon makes of a cue that it does not really know. None if it does know it."""
    if reading and (reading.steering or not is_guess(reading)):
        return None
    return tuple(shade.lab for shade in reading.shades) if reading else ()


def is_household_word(guessed: tuple[Lab, ...] | None, meant: Lab) -> bool:
    """For a yellow, "leomn" is only a typo. For a blue it is a word of this house."""
    return guessed is not None and all(dist(meant, one) > _ANOTHER_COLOUR for one in guessed)


class _Word(NamedTuple):
    text: str
    target: Lab  # the latest
    hearers: frozenset[str]


class HouseholdWords:
    """Reads every cue of every game, so build it off the main thread."""

    def __init__(self, household: Household | None = None, language: str = "") -> None:
        self._words: dict[str, _Word] = {}  # the latest last
        guessed = lru_cache(None)(lambda cue: guessed_colours(read(cue, language)))
        for game in household.games if household else ():
            for past in game.rounds():
                target = board_of_game(game).labs[past.target]
                for at, cue in enumerate(past.cues):
                    if not cue.text or cue.computer or (at and not _is_a_name(cue.text)):
                        continue
                    if is_household_word(guessed(cue.text), target):
                        pawns = (person for pawn in past.pawns for person in pawn.people)
                        self._add(_Word(cue.text, target, frozenset((*cue.people, *pawns))))

    def has(self, cue: str) -> bool:
        return bool(self._words) and cue_key(cue) in self._words

    def near(self, target: Lab, people: frozenset[str], used: Collection[str]) -> str | None:
        """The latest word for about this colour that one of `people` has heard."""
        found = (
            word for word in reversed(self._words.values()) if dist(word.target, target) < _NEAR
        )
        heard = (word.text for word in found if word.hearers & people)
        return next((text for text in heard if lookup_key(text) not in used), None)

    def _add(self, word: _Word) -> None:
        if key := cue_key(word.text):
            before = self._words.pop(key, word)
            self._words[key] = word._replace(hearers=word.hearers | before.hearers)


def _is_a_name(second_cue: str) -> bool:
    """Others lean on the first cue: "nearly" names no colour, whatever the target was."""
    return not any(map(is_real_word, words_in(second_cue)))
