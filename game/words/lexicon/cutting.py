"""Cuts a cue into the words that the lexicons and their grammars know."""

import unicodedata
from itertools import combinations, groupby

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.words.lexicon import finding, lookup
from game.words.lexicon.entries import languages_from, lexicon, lookup_key
from game.words.lexicon.finding import EXACT, FILLER, UNKNOWN_WORD
from game.words.lexicon.grammar import Carrier, grammar
from game.words.lexicon.pieces import Cut
from game.words.spelling import tokenise, without_decoration

_MOST_TOKENS, _LONGEST_CARRIER = 12, 3
_SHORTEST_SENTENCE = 4  # in tokens
# A short word that only resembles one of another language is a coincidence: "mat" is not "mắt".
_SHORTEST_LOOSE_FOREIGN = 7
# Unicode's names describe a glyph in print: the red heart is "heavy black heart".
_GLYPH_WORDS = frozenset({"black", "white", "heavy", "large", "medium", "face", "with"})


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


def clauses_of(tokens: list[str], language: str) -> list[list[str]]:
    """A sentence's parts, without the words that join them. A name is left whole."""
    tongue = languages_from(language)[0]
    joining = {at for at, token in enumerate(tokens) if token in grammar(tongue).clause_words}
    if len(tokens) < _SHORTEST_SENTENCE or not joining:
        return [tokens]
    for start, end in combinations(range(len(tokens) + 1), 2):
        if end - start > 1 and "".join(tokens[start:end]) in lexicon(tongue):
            joining.difference_update(range(start, end))
    runs = groupby(range(len(tokens)), joining.__contains__)
    return [[tokens[at] for at in run] for joins, run in runs if not joins]


def cut(tokens: list[str], language: str, *, foreign: bool, mending: bool) -> Cut:
    """The likeliest way to read these tokens in one of `lexicon_languages()`.

    `foreign` is for a language that is not the table's. `mending` looks for typos, which is slow.
    """
    cutter = _Cutter(tokens, language, foreign=foreign, mending=mending)
    # Nothing beats a whole name.
    if tokens and (whole := cutter.word(0, len(tokens))) and whole.cost <= finding.UNMARKED:
        return whole
    best = [Cut(0, ())]  # for the first so many tokens
    for end in range(1, len(tokens) + 1):
        ways = [
            Cut(best[start].cost + way.cost, best[start].pieces + way.pieces)
            for start in range(end)
            if (way := whole if end - start == len(tokens) else cutter.word(start, end))
        ]
        best.append(min(ways, key=lambda way: way.cost))
    return best[-1]


class _Cutter:
    """Says what a run of tokens is as one word, given the tokens round it."""

    def __init__(self, tokens: list[str], language: str, *, foreign: bool, mending: bool) -> None:
        self._tokens, self._language = tokens, language
        self._foreign, self._mending = foreign, mending
        self._rules = grammar(language)
        self._marks_left_out = self._rules.marks_matter and all(map(str.isascii, tokens))
        self._carriers = {
            (start, end): carrier
            for start in range(len(tokens))
            for end in range(start + 1, min(start + _LONGEST_CARRIER, len(tokens)) + 1)
            if end - start < len(tokens) and (carrier := self._carrier("".join(tokens[start:end])))
        }

    def word(self, start: int, end: int) -> Cut | None:
        key, language = "".join(self._tokens[start:end]), self._language
        single, whole = end - start == 1, end - start == len(self._tokens)
        carrier = self._carriers.get((start, end))
        if key in self._rules.fillers and not (carrier or (whole and self._is_also_a_thing(key))):
            return FILLER
        may_own = any(after <= start or first >= end for first, after in self._carriers)
        found = self._colour_name(key, start) or finding.known(key, language)
        if carrier:
            found = finding.as_carrier(found, carrier)
        elif may_own:
            found = finding.owner(key, language) or found
        if self._foreign and single and len(key) < _SHORTEST_LOOSE_FOREIGN:
            return found if found and found.cost == EXACT else UNKNOWN_WORD
        found = found or finding.classified(key, language)
        if not (found or whole or self._foreign):
            found = finding.borrowed(key, language, may_own=may_own)
        if not found and self._mending and (whole or single):
            found = finding.mended(key, language, may_split=single)
        return found or (UNKNOWN_WORD if single else None)

    def _is_also_a_thing(self, key: str) -> bool:
        """Without its marks "mau" is the filler "màu", but alone it can only be "máu"."""
        words = lexicon(self._language)
        return key in words or (not self._foreign and bool(words.spelt_like(key)))

    def _carrier(self, key: str) -> Carrier | None:
        rules = self._rules
        carriers = rules.unmarked_carriers if self._marks_left_out else rules.carriers
        return next(filter(None, map(carriers.get, lookup.singulars(key, self._language))), None)

    def _colour_name(self, key: str, start: int) -> Cut | None:
        """Alone "vang" is wine, but in "mau vang" and "ao vang" it is "vàng"."""
        announced = start > 0 and self._tokens[start - 1] in self._rules.before_colour
        if self._marks_left_out:
            expected = announced or any(after == start for _, after in self._carriers)
        else:
            expected = announced and key not in lexicon(self._language)
        return finding.colour_name(key, self._language) if expected else None
