"""Mends small typos. Only likely ones count, or every unknown word would become a known one."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from game.words.lexicon.entries import lexicon
from game.words.lexicon.grammar import grammar
from game.words.lexicon.lookup import forms
from game.words.spelling import unmarked

# What each kind of typo costs.
_SLIP = 2  # two letters swapped, or one doubled or not doubled
_MISSPELT = 3  # a letter for one that sounds alike
_FUMBLED = 4  # a letter dropped or added, or one for the next key
_OTHER_LETTER = 6
# What a word may spend, from the length on. A short one soon turns into another real word.
_BUDGETS = ((10, 7), (7, 6), (5, 4), (4, 2))
_SHORTEST_WITH_WRONG_MARKS = 5
_SHORTEST_STEM, _MOST_STEMS = 6, 2  # for a typo in an inflected word: "strawberies"
_SHORTEST_BY_EAR, _SHORTEST_SWALLOWED = 3, 5
_VOWELS = re.compile("[aeiouyAEIOUW]+")
_FAMILIAR_DISCOUNT = 0.75  # for each level: a familiar word is a likelier aim than a rare one
_NEXT_KEYS = "qwertyuiop asdfghjkl zxcvbnm"


def corrected(key: str, language: str) -> list[str]:
    """The keys that `key` is likeliest a typo of. Its first letter must be right."""
    words, plain = lexicon(language), unmarked(key)
    if len(plain) >= _SHORTEST_WITH_WRONG_MARKS and (keys := words.spelt_like(plain)):
        return keys
    stems = (form for form in forms(plain, language) if _SHORTEST_STEM <= len(form) < len(plain))
    for form in (plain, *islice(stems, _MOST_STEMS)):
        costs = {
            found: cost
            for other, cost in _within_budget(form, language)
            for found in words.spelt_like(other)
            # Wrong letters and wrong marks at once make another word: "cải lương", "cầu lông".
            if _marks(key) <= _marks(found)
        }
        if costs:
            return [min(costs, key=lambda found: costs[found] - _discount(found, language))]
    return []


def spelt_by_ear(key: str, language: str) -> list[str]:
    """The familiar word that sounds like `key`, as a child would spell it: "purpil"."""
    if len(key) < _SHORTEST_BY_EAR or not grammar(language).sounds:
        return []
    by_sound = familiar_by_sound(language)
    return next(([by_sound[one]] for one in _sounds(key, language) if one in by_sound), [])


@cache
def familiar_by_sound(language: str) -> dict[str, str]:
    keys = [key for key in lexicon(language) if _familiarity(key, language)]
    # The last word of a sound wins, and a colour's name is the likeliest.
    keys.sort(key=lambda key: (key in grammar(language).colour_words, _familiarity(key, language)))
    return {sound: key for key in keys for sound in _sounds(key, language)}


def _sounds(key: str, language: str) -> list[str]:
    """How it sounds, then with its later vowels blurred, and in a long word swallowed."""
    for spelling, sound in grammar(language).sounds:
        key = spelling.sub(sound, key)
    first = _VOWELS.search(key)
    stressed = first.end() if first else 0
    start, rest = key[:stressed], key[stressed:]
    swallowed = start + _VOWELS.sub("", rest)
    sounds = [key, start + _VOWELS.sub("_", rest)]
    return [*sounds, f"{swallowed}-"] if len(swallowed) >= _SHORTEST_SWALLOWED else sounds


def _familiarity(key: str, language: str) -> int:
    return 2 if key in grammar(language).colour_words else lexicon(language)[key].familiarity


def _discount(key: str, language: str) -> float:
    return _FAMILIAR_DISCOUNT * _familiarity(key, language)


def _marks(key: str) -> Counter[str]:
    return Counter(filter(unicodedata.combining, unicodedata.normalize("NFD", key)))


def _within_budget(plain: str, language: str) -> Iterator[tuple[str, int]]:
    letters, alike = set(plain), grammar(language).alike_letters
    for length in range(len(plain) - 2, len(plain) + 3):
        longer = max(length, len(plain))
        budget = next((budget for least, budget in _BUDGETS if longer >= least), 0)
        for other in lexicon(language).unmarked_keys(plain[0], length):
            # The cheap test first: no typo changes the set of letters by more than 2/3 its cost.
            if other != plain and 3 * len(letters.symmetric_difference(other)) <= 2 * budget:
                cost = _cost(plain, other, budget, alike)
                if cost <= budget:
                    yield other, cost


def _cost(typed: str, meant: str, budget: int, alike: frozenset[str], before: str = "") -> int:
    """The cheapest typos that turn one into the other, or more than `budget`."""
    if typed == meant:
        return 0
    same, shorter = 0, min(len(typed), len(meant))
    while same < shorter and typed[same] == meant[same]:
        same += 1
    before = typed[same - 1] if same else before
    typed, meant = typed[same:], meant[same:]

    ways = []  # each typo's cost, and how many letters it uses up on either side
    if typed:
        ways.append((_SLIP if typed[0] == before else _FUMBLED, 1, 0))
    if meant:
        ways.append((_SLIP if meant[0] == before else _FUMBLED, 0, 1))
    if typed and meant:
        pair = typed[0] + meant[0]
        next_key = pair in _NEXT_KEYS or pair[::-1] in _NEXT_KEYS
        ways.append((_MISSPELT if pair in alike else _FUMBLED if next_key else _OTHER_LETTER, 1, 1))
        if typed[:2] == meant[:2][::-1]:
            ways.append((_SLIP, 2, 2))
    return min(
        (
            cost + _cost(typed[used:], meant[its_used:], budget - cost, alike, before)
            for cost, used, its_used in ways
            if cost <= budget
        ),
        default=budget + 1,
    )
