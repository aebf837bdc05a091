"""Tells real words from typos, so that "whisper" is not taken for a mistyped "whisker"."""

from functools import cache
from pathlib import Path

from game.words.lexicon.entries import LEXICONS, lexicon_languages


def dictionary_file(language: str) -> Path:
    return LEXICONS / language / "dictionary" / "words"


def is_real_word(key: str) -> bool:
    """Whether any language's dictionary has it, with or without a colour."""
    return key in real_words()


@cache
def real_words() -> frozenset[str]:
    files = filter(Path.exists, map(dictionary_file, lexicon_languages()))
    return frozenset(word for file in files for word in file.read_text("utf-8-sig").split())
