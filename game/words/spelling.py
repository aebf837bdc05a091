"""Splits a cue into words, and spells them so that the same word always compares equal."""

import re
import unicodedata
from typing import NamedTuple

# A hyphen, an apostrophe or a dot stays inside a word: "ice-cream", "M&M's", "U.F.O.".
_WORD = re.compile(r"[^\s,;/|+–—]+")
TONES = "\u0300\u0301\u0303\u0309\u0323"
# Vietnamese puts the tone of these endings on either vowel: "hòa" is "hoà".
_EARLY_TONE = re.compile(f"(?:(o)([{TONES}])([ae])|(u)([{TONES}])(y))$")
_SHORTEST_SPELT_OUT = 3
_UNMARKED = {**dict.fromkeys(range(0x300, 0x370)), ord("đ"): "d"}


class Token(NamedTuple):
    """A run of letters and digits, or one picture such as an emoji."""

    text: str  # folded
    start: int
    end: int
    word: int  # the parts of "sky-blue" share this number


def fold(text: str) -> str:
    """One token without its case or its choice of encoding. Diacritics stay."""
    if text.isascii():
        return text.lower()
    # The Icelandic eth is a common stand-in for the Vietnamese letter that it resembles.
    plain = unicodedata.normalize("NFKD", text).casefold().replace("ð", "đ")
    return unicodedata.normalize("NFC", _EARLY_TONE.sub(_tone_last, plain))


def _tone_last(ending: re.Match[str]) -> str:
    first, tone, last = filter(None, ending.groups())
    return first + last + tone


def unmarked(folded: str) -> str:
    """The text as it is typed without diacritics."""
    if folded.isascii():
        return folded
    return unicodedata.normalize("NFD", folded).translate(_UNMARKED)


def tokenise(cue: str) -> list[Token]:
    """The tokens of a cleaned cue, in order. Punctuation is left out."""
    tokens: list[Token] = []
    for number, word in enumerate(_WORD.finditer(cue)):
        parts = [
            Token(fold(cue[start:end]), start, end, number)
            for start, end in _spans(cue, *word.span())
        ]
        if len(parts) >= _SHORTEST_SPELT_OUT and all(len(part.text) == 1 for part in parts):
            joined = "".join(part.text for part in parts)  # "r.e.d"
            parts = [Token(joined, parts[0].start, parts[-1].end, number)]
        tokens += parts
    return tokens


def _spans(cue: str, start: int, end: int) -> list[tuple[int, int]]:
    if cue[start:end].isalnum():
        return [(start, end)]
    spans: list[tuple[int, int]] = []
    in_run = False
    for index in range(start, end):
        category = unicodedata.category(cue[index])
        is_letter = category[0] in "LNM"
        if is_letter and in_run:
            spans[-1] = (spans[-1][0], index + 1)
        elif is_letter or category == "So" or "←" <= cue[index] <= "↓":
            spans.append((index, index + 1))
        in_run = is_letter
    return spans


def words_of(tokens: list[Token]) -> list[str]:
    """What stands between the spaces. Pictures beside real words are only decoration."""
    words: dict[int, str] = {}
    for token in without_decoration(tokens):
        words[token.word] = words.get(token.word, "") + token.text
    return list(words.values())


def without_decoration(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.text[0].isalnum()] or tokens
