"""The one way in for text that people type, paste, or put in a record or a flag."""

import re
import unicodedata

NAME_LIMIT, CUE_LIMIT = 16, 40

# Letters and marks by category that draw nothing.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc")
_SELECTORS = (range(0xFE00, 0xFE10), range(0x180B, 0x1810), range(0xE0100, 0xE01F0))
_JOINER = "\u200d"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_MOST_MARKS_ON_A_LETTER = 3
# Normalising is quadratic in a run of marks, so only this much is looked at.
_MOST_INPUT = 20_000


def clean_text(text: str, limit: int, *, typing: bool = False) -> str:
    """One line of at most `limit` visible characters, in composed form.

    While `typing`, a space at the end stays, because the next word may follow.
    """
    kept: list[str] = []
    marks = 0
    joined = False
    for character in _TERMINAL_COLOUR.sub("", text[:_MOST_INPUT]):
        category = unicodedata.category(character)
        # A joiner stays only where it makes one emoji of two.
        if joined and category == "So" and kept and unicodedata.category(kept[-1]) in ("So", "Sk"):
            kept.append(_JOINER)
        joined = character == _JOINER
        at_word_start = not kept or kept[-1] == " "
        if character.isspace():
            if not at_word_start:
                kept.append(" ")
        elif category in ("Cc", "Cf", "Cs", "Co") or _is_blank(character):
            continue
        elif category.startswith("M"):
            marks += 1
            if not at_word_start and marks <= _MOST_MARKS_ON_A_LETTER:
                kept.append(character)
        else:
            marks = 0
            kept.append(character)
    cleaned = unicodedata.normalize("NFC", "".join(kept))[:limit]
    cleaned = cleaned if typing else cleaned.rstrip()
    # Normalising can split a mark in two. A record replays the same only if clean text stays put.
    return cleaned if cleaned == text else clean_text(cleaned, limit, typing=typing)


def _is_blank(character: str) -> bool:
    return character in _BLANKS or any(ord(character) in block for block in _SELECTORS)
