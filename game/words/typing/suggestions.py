"""Completes what has been typed. It is given no colour, so it can give none away."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.words.spelling import unmarked
from game.words.typing.tones import tone_of, with_tone

MOST_SUGGESTIONS = 7
# Where nearly all are against the rules, a key press must not wait for a whole list to be judged.
_MOST_TRIED = 40
_WITHOUT_JOINS = str.maketrans("", "", " -'’.")


class Suggestion(NamedTuple):
    word: str  # as it is offered
    text: str  # all that the field then holds


class WordList:
    """Words in the order in which they are offered, found by how they begin."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial: dict[str, list[tuple[str, str]]] = {}
        for word in dict.fromkeys(words):
            plain = _plain(word)
            self._by_initial.setdefault(plain[:1], []).append((plain, word))

    def starting(self, typed: str) -> Iterator[str]:
        """Marks and spaces may be left out, but those that were typed must agree."""
        start = _plain(typed)
        for plain, word in self._by_initial.get(start[:1], ()):
            if plain.startswith(start) and _agrees(typed, word):
                yield word

    def spelt_like(self, typed: str) -> Iterator[str]:
        return (word for word in self.starting(typed) if _plain(word) == _plain(typed))


class ForeignWordList(WordList):
    """Words of a language that is not the table's. They wait for a second syllable: "ca ch"."""

    def starting(self, typed: str) -> Iterator[str]:
        return super().starting(typed) if " " in typed.strip() else iter(())


Finder = Callable[[str], Iterable[str]]


def completions(
    typed: str, finders: Sequence[Finder], *, every_word: bool = True
) -> Iterator[Suggestion]:
    """Completes the whole text, then its later words: unless `every_word`, only if that failed."""
    starts = [0, *(index + 1 for index, letter in enumerate(typed) if letter == " ")]
    for find in finders:
        for start in starts:
            words = list(islice(find(typed[start:]), _MOST_TRIED)) if typed[start:] else []
            yield from (Suggestion(word, typed[:start] + word) for word in words)
            if words and not every_word:
                break


def best(
    found: Iterable[Suggestion], typed: str, allowed: Callable[[str], bool]
) -> list[Suggestion]:
    """The first few that are allowed and would change the text."""
    chosen: dict[str, Suggestion] = {}
    for one in found:
        if one.text != typed.strip() and one.text not in chosen and allowed(one.text):
            chosen[one.text] = one
            if len(chosen) == MOST_SUGGESTIONS:
                break
    return list(chosen.values())


def _plain(text: str) -> str:
    return unmarked(text.lower()).translate(_WITHOUT_JOINS)


def _agrees(typed: str, word: str) -> bool:
    *finished, last = typed.lower().split(" ")
    parts = word.lower().replace("-", " ").split()
    if len(parts) <= len(finished):
        return False
    if any(_plain(own) != _plain(part) for own, part in zip(finished, parts, strict=False)):
        return False
    return all(map(_marks_agree, (*finished, last), parts))


def _marks_agree(typed: str, word: str) -> bool:
    if typed.isascii():
        return True
    letters = zip(with_tone(typed, ""), with_tone(word, ""), strict=False)
    return tone_of(typed) in ("", tone_of(word)) and all(
        own in (full, unmarked(full)) for own, full in letters
    )
