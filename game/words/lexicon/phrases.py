"""Cuts a cue into the words that the lexicons and their grammars know."""

import unicodedata
from typing import NamedTuple

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.words.lexicon import lookup
from game.words.lexicon.dictionary import is_real_word
from game.words.lexicon.entries import Entry, lexicon, lookup_key
from game.words.lexicon.grammar import Modifier, grammar
from game.words.lexicon.typos import corrected
from game.words.spelling import tokenise, without_decoration

_MOST_TOKENS = 8
_SHORTEST_PART, _SHORTEST_COMPOUND = 3, 7
# A cue is cut up in the way that costs least, so a whole name beats its parts.
_EXACT, _UNMARKED, _CLASSIFIED, _MISTYPED, _COMPOUND, _UNKNOWN = 1.0, 1.1, 1.3, 2.3, 2.6, 3.0
_FILLER = 0.9
# A short word that only resembles one of another language is a coincidence: "mat" is not "mắt".
_SHORTEST_LOOSE_FOREIGN = 7
# Unicode's names describe a glyph in print: the red heart is "heavy black heart".
_GLYPH_WORDS = frozenset({"black", "white", "heavy", "large", "medium", "face", "with"})


class Piece(NamedTuple):
    """A word of a cue, with all that it can be. A filler is none of these."""

    entries: tuple[Entry, ...] = ()
    modifier: Modifier | None = None
    degree: float | None = None
    guessed: bool = False  # taken for a typo, or for the end of a longer name
    general: bool = False  # such as "hoa", which any flower may follow
    unknown: bool = False


class Cut(NamedTuple):
    cost: float
    pieces: tuple[Piece, ...]

    @property
    def has_unknown(self) -> bool:
        return any(piece.unknown for piece in self.pieces)


_UNKNOWN_WORD = Cut(_UNKNOWN, (Piece(unknown=True),))


def tokens_of(cue: str) -> list[str]:
    """The cue's keys. An emoji stands for its English name."""
    keys: list[str] = []
    for token in without_decoration(tokenise(clean_text(cue, CUE_LIMIT))):
        if token.text[0].isalnum():
            keys.append(lookup_key(token.text))
        else:
            name = map(lookup_key, unicodedata.name(token.text[0], "").split())
            keys += (word for word in name if word not in _GLYPH_WORDS)
    return list(filter(None, keys))[:_MOST_TOKENS]


def cut(tokens: list[str], language: str, *, foreign: bool, mending: bool) -> Cut:
    """The likeliest way to read these tokens in one of `lexicon_languages()`.

    `foreign` is for a language that is not the table's. `mending` looks for typos, which is slow.
    """

    def as_one_word(start: int, end: int) -> Cut | None:
        key, single, whole = (
            "".join(tokens[start:end]),
            end - start == 1,
            end - start == len(tokens),
        )
        if key in grammar(language).fillers and not (whole and key in lexicon(language)):
            return Cut(_FILLER, (Piece(),))
        found = _known(key, language)
        if foreign and single and len(key) < _SHORTEST_LOOSE_FOREIGN:
            return found if found and found.cost == _EXACT else _UNKNOWN_WORD
        found = found or _classified(key, language)
        if not found and mending and (whole or single) and _may_be_a_typo(key, language):
            found = _mended(key, language) or (_compound(key, language) if single else None)
        return found or (_UNKNOWN_WORD if single else None)

    best = [Cut(0, ())]  # for the first so many tokens
    for end in range(1, len(tokens) + 1):
        ways = [
            Cut(best[start].cost + way.cost, best[start].pieces + way.pieces)
            for start in range(end)
            if (way := as_one_word(start, end))
        ]
        best.append(min(ways, key=lambda way: way.cost))
    return best[-1]


def _may_be_a_typo(key: str, language: str) -> bool:
    return not is_real_word(key) and key not in grammar(language).base_words


def _classified(key: str, language: str) -> Cut | None:
    keys = lookup.with_classifier(key, language)
    return Cut(_CLASSIFIED, (Piece(_entries(keys, language), guessed=True),)) if keys else None


def _mended(key: str, language: str) -> Cut | None:
    if not (keys := corrected(key, language)):
        return None
    modifier = grammar(language).modifiers.get(keys[0])
    return Cut(_MISTYPED, (Piece(_entries(keys, language), modifier, guessed=True),))


def _known(key: str, language: str) -> Cut | None:
    rules = grammar(language)
    modifier, degree = rules.modifiers.get(key), rules.degrees.get(key)
    exact = lookup.exact(key, language)
    keys = exact or lookup.without_marks(key, language)
    if not (keys or modifier or degree):
        return None
    cost = _EXACT if exact or modifier or degree else _UNMARKED
    general = not rules.general_words.isdisjoint(exact)
    return Cut(cost, (Piece(_entries(keys, language), modifier, degree, general=general),))


def _compound(key: str, language: str) -> Cut | None:
    """Two words written solid, such as "palemint". The evenest split is tried first."""
    if len(key) < _SHORTEST_COMPOUND:
        return None
    places = range(_SHORTEST_PART, len(key) - _SHORTEST_PART + 1)
    for place in sorted(places, key=lambda place: abs(2 * place - len(key))):
        start, end = key[:place], key[place:]
        # Only the end may be inflected, or nearly any long word would fall into two.
        is_word = start in lexicon(language) or start in grammar(language).modifiers
        if is_word and (first := _known(start, language)) and (second := _known(end, language)):
            return Cut(_COMPOUND, first.pieces + second.pieces)
    return None


def _entries(keys: list[str], language: str) -> tuple[Entry, ...]:
    return tuple(lexicon(language)[key] for key in keys)
