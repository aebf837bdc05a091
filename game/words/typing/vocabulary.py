"""The words that typing draws on. Reading them takes a while, so do it on a worker."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import tomli

from game.system.paths import ASSETS
from game.words.i18n.locale import FALLBACK_LANGUAGE
from game.words.lexicon.dictionary import real_words
from game.words.lexicon.entries import LEXICONS, entry_lines, lexicon_languages
from game.words.spelling import fold
from game.words.typing.suggestions import ForeignWordList, WordList
from game.words.typing.telex import TELEX_LANGUAGE, Telex

_NAMES = ASSETS / "names"


def cue_words(*languages: str) -> tuple[WordList, ...]:
    """The words of these languages in their order, then English ones, then any others'."""
    spoken = dict.fromkeys((*languages, FALLBACK_LANGUAGE))
    others = (language for language in lexicon_languages() if language not in spoken)
    return (*map(_cue_words, spoken), *map(_foreign_cue_words, others))


@cache
def name_words() -> dict[str, WordList]:
    """Common parts of names, by language."""
    return {file.stem: WordList(_names(file.stem)) for file in sorted(_NAMES.glob("*.txt"))}


@cache
def informed_telex() -> Telex:
    """A Telex that tells English words from Vietnamese ones."""
    words = [*(word for word, _ in _entries(TELEX_LANGUAGE)), *_names(TELEX_LANGUAGE)]
    english = {part for word, _ in _entries(FALLBACK_LANGUAGE) for part in word.split()}
    syllables = {fold(part) for word in words for part in word.split()}
    return Telex(syllables, real_words() | english)


@cache
def _cue_words(language: str) -> WordList:
    return WordList(_suggestible(language))


@cache
def _foreign_cue_words(language: str) -> WordList:
    return ForeignWordList(_suggestible(language))


def _suggestible(language: str) -> list[str]:
    # Familiarity 0 includes adult words, so only files that were read for those give theirs.
    harmless = _toml(language, "suggested.toml")
    entries = [entry for entry in _entries(language) if entry[1]]
    entries += [(word, 1) for word in _modifiers(language)]
    for name in harmless.get("files", ()):
        entries += (one for one in _entries(language, name) if one[0] not in harmless["never"])
    entries.sort(key=lambda entry: (-entry[1], entry[0].count(" "), len(entry[0])))
    return [word for word, _ in entries]


def _entries(language: str, files: str = "*.txt") -> Iterator[tuple[str, int]]:
    for file in sorted((LEXICONS / language).glob(files)):
        for line in entry_lines(file):
            word, familiarity, _ = line.split(";", 2)
            yield word.strip(), int(familiarity)


def _modifiers(language: str) -> Iterator[str]:
    for row in _toml(language, "grammar.toml").get("modifiers", ()):
        yield from _listed(row["words"].splitlines())


def _toml(language: str, name: str) -> dict[str, Any]:
    file = LEXICONS / language / name
    return tomli.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}


def _names(language: str) -> Iterator[str]:
    return _listed(entry_lines(_NAMES / f"{language}.txt"))


def _listed(lines: Iterable[str]) -> Iterator[str]:
    return (word.strip() for line in lines for word in line.split(",") if word.strip())
