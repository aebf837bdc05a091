"""Where Vietnamese spelling puts a tone."""

import unicodedata

from game.words.spelling import TONES

CIRCUMFLEX, BREVE, HORN = VOWEL_MARKS = "\u0302", "\u0306", "\u031b"  # as in â, ă and ư
_VOWELS = "aeiouy"
_TONE_ON_THE_SECOND = ("oa", "oe", "uy")


def tone_of(word: str) -> str:
    return next((part for part in unicodedata.normalize("NFD", word) if part in TONES), "")


def with_tone(word: str, tone: str) -> str:
    """The word with this tone and no other, or with none for ""."""
    letters = [_letter_with_tone(letter, "") for letter in word]
    if tone and (index := tone_bearer(word)) is not None:
        letters[index] = _letter_with_tone(word[index], tone)
    return "".join(letters)


def tone_bearer(word: str) -> int | None:
    """The index of the vowel that takes the tone."""
    letters = [unicodedata.normalize("NFD", letter).lower() for letter in word]
    plain = "".join(letter[0] for letter in letters)
    last = max(map(plain.rfind, _VOWELS))
    if last < 0:
        return None
    first = last
    while first and plain[first - 1] in _VOWELS:
        first -= 1
    if first and first < last and plain[first - 1 : first + 1] in ("qu", "gi"):
        first += 1
    marked = [at for at in range(first, last + 1) if set(letters[at]) & set(VOWEL_MARKS)]
    if marked:
        return marked[-1]
    on_last = first == last or last < len(plain) - 1 or plain[first:] in _TONE_ON_THE_SECOND
    return last if on_last else last - 1


def _letter_with_tone(letter: str, tone: str) -> str:
    parts = [part for part in unicodedata.normalize("NFD", letter) if part not in TONES]
    return unicodedata.normalize("NFC", "".join(parts) + tone)
