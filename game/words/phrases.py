"""Cuts a cue into the words that the lexicons and their grammars know."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from game.words import lookup
from game.words.cleaning import CUE_LIMIT, clean_text
from game.words.grammar import Modifier, grammar
from game.words.lexicon import Entry, key_of, lexicon
from game.words.spelling import tokenise, without_decoration

_MOST_TOKENS = 8
_SHORTEST_PART, _SHORTEST_COMPOUND = 3, 7
# A cue is cut up in the way that costs least, so a whole name beats its parts.
_EXACT, _UNMARKED, _CLASSIFIED, _MISTYPED, _COMPOUND, _UNKNOWN = 1.0, 1.1, 1.3, 2.3, 2.6, 3.0
_FILLER = 0.9


class Piece(NamedTuple):
    """A word of a cue, with all that it can be. A filler is none of these."""

    entries: tuple[Entry, ...] = ()
    modifier: Modifier | None = None
    degree: float | None = None
    unknown: bool = False


class Cut(NamedTuple):
    cost: float
    pieces: tuple[Piece, ...]


def tokens_of(cue: str) -> list[str]:
    """The cue's keys. An emoji stands for its English name."""
    keys: list[str] = []
    for token in without_decoration(tokenise(clean_text(cue, CUE_LIMIT))):
        text = token.text if token.text[0].isalnum() else unicodedata.name(token.text[0], "")
        keys += filter(None, map(key_of, text.split()))
    return keys[:_MOST_TOKENS]


def cut(tokens: list[str], language: str) -> Cut:
    """The likeliest way to read these tokens in one of `lexicon_languages()`."""
    best = [Cut(0, ())]  # for the first so many tokens
    for end in range(1, len(tokens) + 1):
        ways = [
            Cut(best[start].cost + way.cost, best[start].pieces + way.pieces)
            for start in range(end)
            for way in _ways(tokens[start:end], language, whole=end - start == len(tokens))
        ]
        best.append(min(ways, key=lambda way: way.cost))
    return best[-1]


def _ways(tokens: list[str], language: str, *, whole: bool) -> Iterator[Cut]:
    key = "".join(tokens)
    if key in grammar(language).fillers and not (whole and key in lexicon(language)):
        yield Cut(_FILLER, (Piece(),))
    elif known := _known(key, language):
        yield known
    elif keys := lookup.with_classifier(key, language):
        yield Cut(_CLASSIFIED, (Piece(_entries(keys, language)),))
    elif (whole or len(tokens) == 1) and (keys := lookup.mistyped(key, language)):
        yield Cut(_MISTYPED, (Piece(_entries(keys, language)),))
    elif len(tokens) == 1:
        yield _compound(key, language) or Cut(_UNKNOWN, (Piece(unknown=True),))


def _known(key: str, language: str) -> Cut | None:
    rules = grammar(language)
    modifier, degree = rules.modifiers.get(key), rules.degrees.get(key)
    exact = lookup.exact(key, language)
    keys = exact or lookup.without_marks(key, language)
    if not (keys or modifier or degree):
        return None
    cost = _EXACT if exact or modifier or degree else _UNMARKED
    return Cut(cost, (Piece(_entries(keys, language), modifier, degree),))


def _compound(key: str, language: str) -> Cut | None:
    """Two words written solid, such as "palemint". The evenest split is tried first."""
    if len(key) < _SHORTEST_COMPOUND:
        return None
    places = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1)
    for place in sorted(places, key=lambda place: abs(2 * place - len(key))):
        first, second = _known(key[:place], language), _known(key[place:], language)
        if first and second:
            return Cut(_COMPOUND, first.pieces + second.pieces)
    return None


def _entries(keys: list[str], language: str) -> tuple[Entry, ...]:
    return tuple(lexicon(language)[key] for key in keys)
