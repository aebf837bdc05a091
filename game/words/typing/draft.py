"""Text while it is being typed."""

import re
import unicodedata
from typing import NamedTuple

from game.engine.cleaning import clean_text
from game.words.typing.telex import Telex
from game.words.typing.tones import tone_bearer, tone_of, with_tone

_LAST_WORD = re.compile(r"[^\W\d_]*$")


class _TelexWord(NamedTuple):
    head: str  # the text before the word
    start: str  # the word as it stood before the keys
    keys: str


class Draft:
    def __init__(self, text: str, limit: int, *, selected: bool = False) -> None:
        self.limit = limit
        self.selected = selected and bool(text)  # then typing replaces it
        self.composing = ""
        self.overflowed = False
        # On either side of the caret, and kept as it came: input methods send marks and invisible
        # characters on their own, and then count them in their backspaces.
        self._before, self._after = text, ""
        self._telex_word: _TelexWord | None = None

    @property
    def before_caret(self) -> str:
        return clean_text(self._before, self.limit, typing=True)

    @property
    def after_caret(self) -> str:
        return self._after

    @property
    def shown(self) -> str:
        return self.before_caret + self.composing + self._after

    @property
    def text(self) -> str:
        return clean_text(self._before + self.composing + self._after, self.limit)

    @property
    def without_telex(self) -> str:
        """The text before the caret, with the last word as its keys were pressed."""
        return "".join(self._telex_word) if self._telex_word else self.before_caret

    def add(self, typed: str) -> None:
        self._drop_selection()
        self.composing = ""
        self._write(self._before + typed)

    def press(self, key: str, telex: Telex) -> None:
        """One key, which may put a mark on the word that ends at the caret."""
        self._drop_selection()
        if not (key.isascii() and key.isalpha()) or self._after[:1].isalpha():
            self.add(key)
            return
        head, start, keys = self._telex_word or (*self._split_at_last_word(), "")
        self._write(head + telex.spell(start, keys + key))
        self._telex_word = None if self.overflowed else _TelexWord(head, start, keys + key)

    def compose(self, text: str) -> None:
        if text:
            self._drop_selection()
        self.composing = clean_text(text, self.limit, typing=True)

    def commit(self) -> None:
        """Keep what the input method was working on, and join each mark to its letter."""
        if self.composing:
            self.add(self.composing)
        self._before = self.before_caret

    def erase(self) -> None:
        if not self.composing:  # the input method edits that itself
            self.selected = False
            self._write(self._before[:-1])

    def delete(self) -> None:
        """Erase the letter after the caret, or all that is selected."""
        self._drop_selection()
        self._after = self._after[1:]
        self._write(self._before)

    def replace(self, text: str) -> None:
        self.composing, self._after, self.selected = "", "", False
        self._write(text)

    def clear(self) -> None:
        self.replace("")

    def place_caret(self, index: int) -> None:
        self.commit()
        text, index = self.shown, max(0, index)
        while 0 < index < len(text) and unicodedata.combining(text[index]):
            index += 1 if index > len(self._before) else -1
        self._after, self.selected = text[index:], False
        self._write(text[:index])

    def move_caret(self, step: int) -> None:
        self.commit()
        self.place_caret(0 if self.selected and step < 0 else len(self._before) + step)

    def toned_vowel(self, tone: str) -> str | None:
        """The letter that `set_tone` would make, or None if the word has no vowel."""
        word = self._split_at_last_word()[1]
        index = tone_bearer(word)
        return None if index is None else with_tone(word[index], tone)

    def set_tone(self, tone: str) -> None:
        """Put a Vietnamese tone on the word before the caret, or take it off if it is there."""
        self.commit()
        head, word = self._split_at_last_word()
        self.selected = False
        self._write(head + with_tone(word, "" if tone_of(word) == tone else tone))

    def _split_at_last_word(self) -> tuple[str, str]:
        head = _LAST_WORD.sub("", self.before_caret)
        return head, self.before_caret[len(head) :]

    def _write(self, before: str) -> None:
        room = self.limit - len(self._after)
        self.overflowed = len(clean_text(before, room + 1, typing=bool(self._after))) > room
        if self.overflowed or len(before) > 4 * self.limit:
            before = clean_text(before, room, typing=True)
        self._before, self._telex_word = before, None

    def _drop_selection(self) -> None:
        if self.selected:
            self.clear()
