"""Finds the lexicon's keys for one word, however it was bent or mistyped."""

from collections.abc import Iterator

from game.words.grammar import grammar
from game.words.lexicon import lexicon, unmarked

_SHORTEST_STEM = 3
# In shorter words a slip makes another real word more often than not.
_SHORTEST_SLIPPED, _SHORTEST_WITH_TYPO, _SHORTEST_WITH_TWO_TYPOS = 4, 5, 8


def exact(key: str, language: str) -> list[str]:
    """The word itself, or its stem: "cherries", "Shrek's", "lemonish"."""
    words = lexicon(language)
    return next(([form] for form in _forms(key, language) if form in words), [])


def without_marks(key: str, language: str) -> list[str]:
    """Every word that this may be if marks were left out: "dua" is "dừa", "dứa" or "dưa"."""
    plain = unmarked(key)
    if plain != key and grammar(language).marks_matter:
        return []
    found = (lexicon(language).spelt_like(form) for form in _forms(plain, language))
    return next(filter(None, found), [])


def with_classifier(key: str, language: str) -> list[str]:
    """The words that the lexicon has only behind a classifier, such as "hoa" for a flower."""
    for classifier in grammar(language).classifiers:
        if found := exact(classifier + key, language) or without_marks(classifier + key, language):
            return found
    return []


def mistyped(key: str, language: str) -> list[str]:
    """The best-known word that is a small typo away. Its first letter must be right."""
    words, plain = lexicon(language), unmarked(key)
    if len(plain) < _SHORTEST_SLIPPED:
        return []
    if len(plain) >= _SHORTEST_WITH_TYPO and (wrong_marks := words.spelt_like(plain)):
        return wrong_marks
    for typos in (1, 2) if len(plain) >= _SHORTEST_WITH_TWO_TYPOS else (1,):
        near = [other for other in _neighbours(plain, language, typos) if other != plain]
        slips = [other for other in near if _is_slip(plain, other)]
        likely = slips or (near if len(plain) >= _SHORTEST_WITH_TYPO else [])
        if keys := [found for other in likely for found in words.spelt_like(other)]:
            return [max(keys, key=lambda found: (words[found].familiarity, len(found)))]
    return []


def _forms(key: str, language: str) -> Iterator[str]:
    yield key
    for ending, replacement in grammar(language).endings:
        if not key.endswith(ending):
            continue
        stem = key.removesuffix(ending) + replacement
        if len(stem) >= _SHORTEST_STEM:
            yield stem
        if len(stem) > _SHORTEST_STEM and not replacement and stem[-1] == stem[-2]:
            yield stem[:-1]  # "muddy"


def _neighbours(plain: str, language: str, typos: int) -> Iterator[str]:
    letters = set(plain)
    for length in range(len(plain) - typos, len(plain) + typos + 1):
        for other in lexicon(language).unmarked_keys(plain[0], length):
            # The cheap test first: a typo brings one letter and loses one, at most.
            if len(letters.symmetric_difference(other)) <= 2 * typos and _within(
                plain, other, typos
            ):
                yield other


def _within(one: str, other: str, typos: int) -> bool:
    """Whether this many letters added, dropped, changed or swapped make one into the other."""
    if one == other:
        return True
    if not typos or abs(len(one) - len(other)) > typos:
        return False
    same, shorter = 0, min(len(one), len(other))
    while same < shorter and one[same] == other[same]:
        same += 1
    one, other = one[same:], other[same:]
    rests = [(one[1:], other[1:]), (one[1:], other), (one, other[1:])]
    if one[:2] == other[:2][::-1]:
        rests.append((one[2:], other[2:]))
    return any(_within(left, right, typos - 1) for left, right in rests)


def _is_slip(one: str, other: str) -> bool:
    """Whether the two have the same letters, so that one was only swapped or doubled."""
    return set(one) == set(other)
