"""Counts a cue's words, giving the cue the benefit of every doubt."""

import unicodedata
from collections.abc import Callable
from functools import cache

from game.words.lexicon.entries import lexicon, lexicon_languages
from game.words.referee.rulebook import Rulebook, Syllables
from game.words.spelling import fold, unmarked


def count_words(words: list[str], own: Rulebook, others: list[Rulebook]) -> int:
    """The fewest words that these can be, in the table's language or plainly in another."""
    fewest = len(words)
    for book in (own, *others):
        if book.syllables and _is_written_in(words, book.syllables, at_home=book is own):
            fewest = min(fewest, _group_syllables(words, book, book.syllables.per_word))
        elif book.syllables:
            fewest = min(fewest, _group_unmarked(words, unmarked_words(book.language)))
    return fewest


@cache
def unmarked_words(language: str) -> frozenset[tuple[str, ...]]:
    """The syllables of the lexicon's words as they are typed without marks: "ca chua"."""
    entries = lexicon(language).values() if language in lexicon_languages() else ()
    marked = (entry.word for entry in entries if " " in entry.word and not entry.word.isascii())
    return frozenset(tuple(unmarked(fold(one)) for one in word.split()) for word in marked)


def _is_written_in(words: list[str], syllables: Syllables, *, at_home: bool) -> bool:
    # "hot pan" has the shape of Vietnamese, so away from home it takes more than the shape.
    return any(
        syllables.shape.fullmatch(_bare(word)) and (at_home or syllables.telltale.search(word))
        for word in words
    )


def _bare(word: str) -> str:
    letters = unicodedata.normalize("NFD", word)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _group_syllables(syllables: list[str], book: Rulebook, per_word: int) -> int:
    matches = list(book.find(syllables))
    known = {(match.start, match.end) for match in matches if match.role == "words.long"}
    links = {
        match.start
        for match in matches
        if match.role == "words.linking" and match.start > 0 and match.end < len(syllables)
    }

    def is_word(start: int, end: int) -> bool:
        fits = end - start <= per_word and links.isdisjoint(range(start, end))
        return fits or (start, end) in known

    return _fewest_words(len(syllables), is_word)


def _group_unmarked(syllables: list[str], known: frozenset[tuple[str, ...]]) -> int:
    return _fewest_words(len(syllables), lambda start, end: tuple(syllables[start:end]) in known)


def _fewest_words(syllables: int, is_word: Callable[[int, int], bool]) -> int:
    """`is_word` says whether the syllables from a start up to an end are one word."""
    fewest = [0]  # for the first so many syllables
    for end in range(1, syllables + 1):
        starts = (start for start in range(end) if end - start == 1 or is_word(start, end))
        fewest.append(1 + min(fewest[start] for start in starts))
    return fewest[-1]
