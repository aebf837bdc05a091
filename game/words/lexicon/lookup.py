"""Finds the lexicon's keys for one word, however it was bent."""

from collections.abc import Iterator

from game.words.lexicon.entries import lexicon
from game.words.lexicon.grammar import grammar
from game.words.spelling import unmarked

_SHORTEST_STEM = 3


def exact(key: str, language: str) -> list[str]:
    """The word itself, or its stem: "cherries", "Shrek's", "lemonish"."""
    words, rules = lexicon(language), grammar(language)
    found = [form for form in forms(key, language) if form in words]
    if found and found[0] not in singulars(key, language):
        # "Plumish" is like a plum, not like a plume.
        found.sort(key=lambda stem: stem not in rules.shade_words | rules.colour_words)
    return found[:1]


def without_marks(key: str, language: str) -> list[str]:
    """Every word that this may be if marks were left out: "dua" is "dừa", "dứa" or "dưa"."""
    plain = unmarked(key)
    if plain != key and grammar(language).marks_matter:
        return []
    found = (lexicon(language).spelt_like(form) for form in forms(plain, language))
    return next(filter(None, found), [])


def with_classifier(key: str, language: str) -> list[str]:
    """The words that the lexicon has only behind a classifier, such as "hoa" for a flower."""
    for classifier in grammar(language).classifiers:
        plain = unmarked(classifier) + key
        if found := exact(classifier + key, language) or without_marks(plain, language):
            return found
    return []


def singulars(key: str, language: str) -> Iterator[str]:
    """The key, then each singular that it may have. Unlike a stem: a "boxer" is no "box"."""
    yield key
    for ending, replacement in grammar(language).plural_endings:
        if key.endswith(ending):
            yield key.removesuffix(ending) + replacement


def forms(key: str, language: str) -> Iterator[str]:
    """The key, then each stem that it may have, as far as a base word: "corners", "corner"."""
    for form in _all_forms(key, language):
        yield form
        if form in grammar(language).base_words:
            return


def _all_forms(key: str, language: str) -> Iterator[str]:
    yield key
    for ending, replacement in grammar(language).endings:
        if not key.endswith(ending):
            continue
        stem = key.removesuffix(ending) + replacement
        if len(stem) >= _SHORTEST_STEM:
            yield stem
        if len(stem) > _SHORTEST_STEM and not replacement and stem[-1] == stem[-2]:
            yield stem[:-1]  # "muddy"
