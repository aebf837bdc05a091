"""Tells real words from typos, so that "whisper" is not taken for a mistyped "whisker"."""

from functools import cache
from pathlib import Path

from game.words.lexicon.entries import LEXICONS, lexicon_languages


def dictionary_file(language: str) -> Path:
    return LEXICONS / language / "dictionary" / "words"


def is_real_word(key: str) -> bool:
    """Whether any language's dictionary has it, with or without a colour."""
    return f" {key} " in real_words()


@cache
def real_words() -> str:
    """With spaces round each word: one text takes far less memory than a set of them."""
    files = filter(Path.exists, map(dictionary_file, lexicon_languages()))
    text = " ".join(file.read_text(encoding="utf-8-sig") for file in files)
    return f" {text} ".replace("\n", " ")
