"""The cues that a computer player is willing to give."""

from collections.abc import Iterable, Iterator
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from game.bots.likeness import board_has, chroma_of, squared_gaps
from game.colour.board import Board
from game.colour.oklab import Lab
from game.words.lexicon.entries import LEXICONS, Entry, entries_in, lexicon, lookup_key
from game.words.lexicon.grammar import grammar
from game.words.lexicon.reading import read
from game.words.referee.judging import judge


class KnownCue(NamedTuple):
    text: str
    key: str  # its `lookup_key`
    familiarity: int
    lab: Lab  # its main colour


class Repertoire(NamedTuple):
    words: list[KnownCue]  # legal as either cue
    names: list[KnownCue]  # of two words, such as "stormy sea"
    phrases: list[KnownCue]  # a word and a modifier, such as "pale lilac"


def nearest_cues(board: Board, cues: Iterable[KnownCue], lab: Lab, count: int) -> list[KnownCue]:
    """The cues whose main colour is most like `lab`."""
    cues = list(cues)
    gaps = squared_gaps(board, lab, (cue.lab for cue in cues))
    return [cues[index] for index in nsmallest(count, range(len(cues)), key=gaps.__getitem__)]


@cache
def repertoire(board: Board, language: str) -> Repertoire:
    """The familiar and legal cues of one of `lexicon_languages()` whose colour the board has."""
    groups = _for_any_board(language)
    return Repertoire(*([cue for cue in group if board_has(board, cue.lab)] for group in groups))


@cache
def _for_any_board(language: str) -> Repertoire:
    rules = grammar(language)
    second_only = {
        lookup_key(entry.word)
        for name in rules.second_cue_files
        for entry in entries_in(LEXICONS / language / name)
    }
    found = Repertoire([], [], [])
    for key, entry in lexicon(language).items():
        if not entry.familiarity or judge(entry.word, language, second=True):
            continue
        is_name = key in second_only or judge(entry.word, language)
        group = found.names if is_name else found.words
        group.append(KnownCue(entry.word, key, entry.familiarity, entry.shades[0].lab))
        for phrase in _phrases(entry, language) if key in rules.shade_words else ():
            if reading := read(phrase, language):
                lab = reading.shades[0].lab
                found.phrases.append(KnownCue(phrase, lookup_key(phrase), entry.familiarity, lab))
    return found


def _phrases(entry: Entry, language: str) -> Iterator[str]:
    lab = entry.shades[0].lab
    for phrasing in grammar(language).phrasings:
        darkest, lightest = phrasing.lightness
        phrase = phrasing.template.format(entry.word)
        suits = darkest <= lab[0] <= lightest and chroma_of(lab) >= phrasing.least_chroma
        if suits and not judge(phrase, language, second=True):
            yield phrase
