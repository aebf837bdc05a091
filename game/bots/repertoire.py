"""The cues that a computer player is willing to give."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from heapq import nsmallest
from typing import NamedTuple

from game.bots.lessons import words_in
from game.bots.likeness import board_has, squared_gaps
from game.colour.board import Board
from game.colour.oklab import Lab, chroma_of
from game.words.i18n.locale import FALLBACK_LANGUAGE
from game.words.lexicon.counterparts import mean_the_same, meanings
from game.words.lexicon.entries import (
    LEXICONS,
    Entry,
    entries_in,
    lexicon,
    lexicon_languages,
    lookup_key,
)
from game.words.lexicon.grammar import grammar
from game.words.lexicon.lookup import forms
from game.words.lexicon.reading import read
from game.words.lexicon.themes import theme_keys
from game.words.referee.judging import judge

_SHORTEST_PART, _SHARED_START = 3, 4  # in letters, of words that are variants


class KnownCue(NamedTuple):
    text: str
    key: str  # its `lookup_key`
    familiarity: int
    lab: Lab  # its main colour
    second_only: bool = False  # two words, such as "stormy sea"
    modified: bool = False  # a modifier and a shade, such as "pale lilac"


class Scope(NamedTuple):
    """What a round's cues must keep to."""

    theme: str = ""
    pictured: bool = False  # only things that have a picture


ANYTHING = Scope()


def spoken_language(language: str) -> str:
    """The language of the computer's cues at a table that plays in `language`."""
    return language if language in lexicon_languages() else FALLBACK_LANGUAGE


@cache
def repertoire(board: Board, language: str, scope: Scope = ANYTHING) -> list[KnownCue]:
    """The familiar and legal cues of one of `lexicon_languages()` whose colour the board has."""
    cues = _pictured_cues(language) if scope.pictured else _familiar_cues(language)
    if scope.theme:
        cues = {key: cues[key] for key in cues if key in theme_keys(scope.theme, language)}
    return [cue for group in cues.values() for cue in group if board_has(board, cue.lab)]


def one_word_cues(board: Board, language: str, scope: Scope = ANYTHING) -> list[KnownCue]:
    """The cues of the repertoire that count as one word."""
    return [cue for cue in repertoire(board, language, scope) if not cue.second_only]


def nearest_cues(board: Board, cues: Iterable[KnownCue], lab: Lab, count: int) -> list[KnownCue]:
    """The cues whose main colour is most like `lab`."""
    cues = list(cues)
    gaps = squared_gaps(board, lab, (cue.lab for cue in cues))
    return [cues[index] for index in nsmallest(count, range(len(cues)), key=gaps.__getitem__)]


def is_variant(cue: str, other: str, language: str) -> bool:
    """Whether one nearly repeats the other: "bright gold" and "golden", or "heo" and "lợn"."""
    pairs = ((word, its_word) for word in words_in(cue) for its_word in words_in(other))
    return mean_the_same(cue, other, language) or any(_related(*pair, language) for pair in pairs)


def _related(word: str, other: str, language: str) -> bool:
    if _stems(word, language) & _stems(other, language):
        return True
    if grammar(language).marks_matter:  # there each syllable is a word of its own
        return False
    shorter, longer = sorted((word, other), key=len)
    is_part = len(shorter) >= _SHORTEST_PART and shorter in longer
    return is_part or word[:_SHARED_START] == other[:_SHARED_START]


@lru_cache(maxsize=256)
def _stems(word: str, language: str) -> frozenset[str]:
    return frozenset(forms(word, language))


@cache
def _familiar_cues(language: str) -> dict[str, list[KnownCue]]:
    """Each familiar thing's word, and that word with the modifiers that suit it, by its key."""
    rules = grammar(language)
    second_only = {
        lookup_key(entry.word)
        for name in rules.second_cue_files
        for entry in entries_in(LEXICONS / language / name)
    }
    cues = {}
    for key, entry in lexicon(language).items():
        if not entry.familiarity or judge(entry.word, language, second=True):
            continue
        tokens = words_in(entry.word)
        two_words = key in second_only or judge(entry.word, language) is not None
        modified = len(tokens) > 1 and not rules.modifiers.keys().isdisjoint(tokens)
        own = KnownCue(entry.word, key, entry.familiarity, entry.shades[0].lab, two_words, modified)
        cues[key] = [own, *(_phrases(entry, language) if key in rules.shade_words else ())]
    return cues


@cache
def _pictured_cues(language: str) -> dict[str, list[KnownCue]]:
    words = (one.words[language][0] for one in meanings() if one.picture and language in one.words)
    return {
        key: [KnownCue(word, key, 2, lexicon(language)[key].shades[0].lab)]
        for word in words
        if (key := lookup_key(word)) in lexicon(language)
    }


def _phrases(entry: Entry, language: str) -> Iterator[KnownCue]:
    lab = entry.shades[0].lab
    for phrasing in grammar(language).phrasings:
        darkest, lightest = phrasing.lightness
        text = phrasing.template.format(entry.word)
        suits = darkest <= lab[0] <= lightest and chroma_of(lab) >= phrasing.least_chroma
        if suits and not judge(text, language, second=True) and (reading := read(text, language)):
            its_lab = reading.shades[0].lab
            yield KnownCue(text, lookup_key(text), entry.familiarity, its_lab, True, True)
