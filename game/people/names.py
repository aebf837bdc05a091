"""The one way in which names are compared, and in which namesakes are told apart."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.words.spelling import fold

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ‛`´′", "'"))
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """A key that is equal for two spellings of one name.

    Case, Unicode form, the vowel that a Vietnamese tone sits on and the kind of apostrophe make no
    difference. Accents do.
    """
    words = clean_text(name, NAME_LIMIT).translate(_APOSTROPHES).split()
    return " ".join("-".join(map(fold, word.split("-"))) for word in words)


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or "Sam II" if it is taken. The number is Roman, so that it reads as no score."""
    used = set(map(name_key, taken))
    if name_key(name) not in used:
        return name
    suffixes = (f" {'X' * (number // 10)}{_ROMAN_UNITS[number % 10]}" for number in count(2))
    numbered = (name[: max(0, NAME_LIMIT - len(suffix))].rstrip() + suffix for suffix in suffixes)
    return next(candidate for candidate in numbered if name_key(candidate) not in used)
