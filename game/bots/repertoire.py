"""The cues that a computer player is willing to give."""

from array import array
from collections.abc import Collection, Iterator
from functools import cache
from heapq import nsmallest
from typing import NamedTuple

from game.bots.beliefs import ColourPoint, board_has, point_of, squared_gaps
from game.colour.oklab import Lab
from game.words.lexicon.entries import LEXICONS, Entry, entry_lines, lexicon, lookup_key
from game.words.lexicon.grammar import grammar
from game.words.lexicon.reading import read
from game.words.referee.judging import judge


class KnownCue(NamedTuple):
    text: str
    familiarity: int


class CuesByColour:
    """Cues to look up by colour, in flat lists that give the garbage collector little to visit."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._keys: list[str] = []
        self._familiarities = array("b")
        self._axes = array("d"), array("d"), array("d"), array("d")

    def __iter__(self) -> Iterator[KnownCue]:
        return map(KnownCue, self._texts, self._familiarities)

    def add(self, text: str, familiarity: int, lab: Lab) -> None:
        """Unless the board lacks the colour."""
        if not board_has(lab):
            return
        self._texts.append(text)
        self._keys.append(lookup_key(text))
        self._familiarities.append(familiarity)
        for axis, value in zip(self._axes, point_of(lab), strict=True):
            axis.append(value)

    def nearest(self, lab: Lab, count: int, used_keys: Collection[str] = ()) -> list[KnownCue]:
        """The unused cues whose main colour is most like `lab`."""
        points: Iterator[ColourPoint] = zip(*self._axes, strict=True)
        gaps = squared_gaps(lab, points)
        unused = (index for index, key in enumerate(self._keys) if key not in used_keys)
        return [
            KnownCue(self._texts[index], self._familiarities[index])
            for index in nsmallest(count, unused, key=gaps.__getitem__)
        ]


class Repertoire(NamedTuple):
    words: CuesByColour  # legal as either cue
    names: CuesByColour  # of two words, such as "stormy sea"
    phrases: CuesByColour  # a word and a modifier, such as "pale lilac"


@cache
def repertoire(language: str) -> Repertoire:
    """The familiar and legal cues of one of `lexicon_languages()`."""
    words, rules = lexicon(language), grammar(language)
    second_only = {
        lookup_key(line.partition(";")[0])
        for name in rules.second_cue_files
        for line in entry_lines(LEXICONS / language / name)
    }
    found = Repertoire(CuesByColour(), CuesByColour(), CuesByColour())
    for key in words:
        entry = words[key]
        if not entry.familiarity or judge(entry.word, language, second=True):
            continue
        is_name = key in second_only or judge(entry.word, language)
        group = found.names if is_name else found.words
        group.add(entry.word, entry.familiarity, entry.shades[0].lab)
        if key in rules.shade_words:
            for phrase in _phrases(entry, language):
                if reading := read(phrase, language):
                    found.phrases.add(phrase, entry.familiarity, reading.shades[0].lab)
    return found


def _phrases(entry: Entry, language: str) -> Iterator[str]:
    lightness, _, _, chroma = point_of(entry.shades[0].lab)
    for phrasing in grammar(language).phrasings:
        darkest, lightest = phrasing.lightness
        phrase = phrasing.template.format(entry.word)
        suits = darkest <= lightness <= lightest and chroma >= phrasing.least_chroma
        if suits and not judge(phrase, language, second=True):
            yield phrase
