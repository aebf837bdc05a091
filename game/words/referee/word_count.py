"""Counts a cue's words, giving the cue the benefit of every doubt."""

import unicodedata

from game.words.referee.rulebook import Rulebook, Syllables


def count_words(words: list[str], own: Rulebook, others: list[Rulebook]) -> int:
    """The fewest words that these can be, in the table's language or plainly in another."""
    fewest = len(words)
    for book in (own, *others):
        if book.syllables and _is_written_in(words, book.syllables, at_home=book is own):
            fewest = min(fewest, _group_syllables(words, book, book.syllables.per_word))
    return fewest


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
        if end - start == 1 or (start, end) in known:
            return True
        return end - start <= per_word and links.isdisjoint(range(start, end))

    fewest = [0]  # for the first so many syllables
    for end in range(1, len(syllables) + 1):
        fewest.append(1 + min(fewest[start] for start in range(end) if is_word(start, end)))
    return fewest[-1]
