"""Text while it is being typed."""

import unicodedata

from game.engine.cleaning import clean_text
from game.words.spelling import TONES

_VOWELS = "aeiouy"
_VOWEL_MARKS = "\u0302\u0306\u031b"  # as in â, ă and ư
_TONE_ON_THE_SECOND = ("oa", "oe", "uy")


class Draft:
    def __init__(self, text: str, limit: int, *, selected: bool = False) -> None:
        self.limit = limit
        self.selected = selected and bool(text)  # then typing replaces it
        self.composing = ""
        self.overflowed = False
        # Kept as it came: some Vietnamese input tools send an invisible character, and then a
        # backspace that is meant for it.
        self._raw = text

    @property
    def shown(self) -> str:
        return clean_text(self._raw, self.limit, typing=True)

    @property
    def text(self) -> str:
        return clean_text(self._raw + self.composing, self.limit)

    def add(self, typed: str) -> None:
        self._drop_selection()
        self.composing = ""
        raw = self._raw + typed
        self.overflowed = len(clean_text(raw, self.limit + 1)) > self.limit
        if self.overflowed or len(raw) > 3 * self.limit:
            raw = clean_text(raw, self.limit, typing=True)
        self._raw = unicodedata.normalize("NFC", raw)

    def compose(self, text: str) -> None:
        if text:
            self._drop_selection()
        self.composing = clean_text(text, self.limit, typing=True)

    def commit(self) -> None:
        """Keep what the input method was working on."""
        if self.composing:
            self.add(self.composing)

    def erase(self) -> None:
        if not self.composing:  # the input method edits that itself
            self._raw, self.overflowed, self.selected = self._raw[:-1], False, False

    def clear(self) -> None:
        self._raw, self.composing, self.overflowed = "", "", False
        self.selected = False

    def toned_vowel(self, tone: str) -> str | None:
        """The letter that `set_tone` would make, or None if the last word has no vowel."""
        index = _tone_bearer(self.shown)
        return None if index is None else _with_tone(self.shown[index], tone)

    def set_tone(self, tone: str) -> None:
        """Put a Vietnamese tone on the last word, or take it off if it is there already."""
        self.commit()
        text = self.shown
        index = _tone_bearer(text)
        if index is None:
            return
        start = text.rfind(" ") + 1
        had_it = tone in unicodedata.normalize("NFD", text[start:])
        letters = [_with_tone(letter, "") for letter in text[start:]]
        letters[index - start] = _with_tone(text[index], "" if had_it else tone)
        self._raw, self.selected = text[:start] + "".join(letters), False

    def _drop_selection(self) -> None:
        if self.selected:
            self.clear()


def _with_tone(letter: str, tone: str) -> str:
    parts = [part for part in unicodedata.normalize("NFD", letter) if part not in TONES]
    return unicodedata.normalize("NFC", "".join(parts) + tone)


def _tone_bearer(text: str) -> int | None:
    """The index of the vowel in the last word that Vietnamese spelling puts the tone on."""
    start = text.rfind(" ") + 1
    letters = [unicodedata.normalize("NFD", letter).lower() for letter in text[start:]]
    word = "".join(letter[0] for letter in letters)
    last = max(map(word.rfind, _VOWELS))
    if last < 0:
        return None
    first = last
    while first and word[first - 1] in _VOWELS:
        first -= 1
    if first and first < last and word[first - 1 : first + 1] in ("qu", "gi"):
        first += 1
    marked = [at for at in range(first, last + 1) if set(letters[at]) & set(_VOWEL_MARKS)]
    if marked:
        return start + marked[-1]
    on_last = first == last or last < len(word) - 1 or word[first:] in _TONE_ON_THE_SECOND
    return start + (last if on_last else last - 1)
