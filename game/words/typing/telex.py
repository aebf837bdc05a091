"""Telex, the usual way to write Vietnamese on plain keys: "hooif" gives "hồi"."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator

from game.words.spelling import fold, unmarked
from game.words.typing.tones import BREVE, CIRCUMFLEX, HORN, tone_of, with_tone

TELEX_LANGUAGE = "vi"

_TONE_KEYS = {"s": "\u0301", "f": "\u0300", "r": "\u0309", "x": "\u0303", "j": "\u0323", "z": ""}
_VOWELS = "aăâeêioôơuưy"
_SYLLABLE = re.compile(
    f"(?:ngh?|[cgknpt]h|gi(?=[{_VOWELS}])|qu|tr|[bcdđghklmnpqrstvx])?"
    f"(?P<vowels>[{_VOWELS}]*)(?P<ending>ch|n[gh]|[cmnpt])?"
)
_BEFORE_AN_ENDING = "a ă â e ê i o ô ơ u ư y iê oa oă oe uâ uê uô uy ươ yê uyê"
_ONLY_AT_THE_END = (
    "ai ao au ay âu ây eo êu ia iu oi ôi ơi ua ui uơ ưa ưi ưu "
    "iêu oai oay oao oeo uây uôi uya uyu ươi ươu yêu"
)
_STOPS, _TONES_OF_A_STOP = ("c", "ch", "p", "t"), ("", "\u0301", "\u0323")


class Telex:
    """`syllables` are known Vietnamese ones, folded. `english` are words in lower case."""

    def __init__(self, syllables: Container[str] = (), english: Iterable[str] = ()) -> None:
        self._syllables, self._english = syllables, sorted(english)

    def spell(self, start: str, keys: str) -> str:
        """The word `start` after these keys. What is not Vietnamese stays as it was typed."""
        word, typed = start, start + keys
        for index, key in enumerate(keys):
            if _takes_back(word, key, keys[:index]):
                begins_english = self._first_english_from(typed).startswith(typed.lower())
                return typed if begins_english else start + keys[:index] + keys[index + 1 :]
            word = next(filter(_may_be_vietnamese, _readings(word, key)), "")
            if not word:
                return typed
        # More keys than letters and marks, as in "mars", means that one undid another.
        most_keys = len(unicodedata.normalize("NFD", word)) + word.lower().count("đ")
        doubtful = len(typed) > most_keys or fold(word) not in self._syllables
        return typed if word != typed and doubtful and self.is_english(typed) else word

    def is_english(self, word: str) -> bool:
        return len(word) > 2 and self._first_english_from(word) == word.lower()

    def _first_english_from(self, text: str) -> str:
        """The English word that is `text` or follows it in the alphabet, or "" if none does."""
        at = bisect_left(self._english, text.lower())
        return self._english[at] if at < len(self._english) else ""


def _takes_back(word: str, key: str, earlier_keys: str) -> bool:
    """A key that made a mark gives its own letter when it is pressed again."""
    key = key.lower()
    if earlier_keys[-1:].lower() != key:
        return False
    parts = unicodedata.normalize("NFD", word.lower())
    marks = {"d": "đ", "w": BREVE + HORN, **dict.fromkeys("aeo", CIRCUMFLEX), **_TONE_KEYS}
    return any(mark in parts for mark in marks.get(key, ""))


def _readings(word: str, key: str) -> Iterator[str]:
    """What the key may make of the word, the likeliest first."""
    tone, bare, letter = tone_of(word), with_tone(word, ""), key.lower()
    syllable = _SYLLABLE.fullmatch(bare.lower())
    if syllable is None:
        return
    vowels = range(*syllable.span("vowels"))
    if letter in _TONE_KEYS and vowels and (tone or letter != "z"):
        yield with_tone(bare, _TONE_KEYS[letter])
    if letter == "d" and bare[:1] in ("d", "D"):
        yield {"d": "đ", "D": "Đ"}[bare[0]] + word[1:]
    for marked in _with_vowel_mark(bare, vowels, letter):
        if marked != bare:
            yield with_tone(marked, tone)
    if letter == "w" and not vowels:
        key = _marked(key.replace("w", "u").replace("W", "U"), {0: HORN})
    # Either horn of "ươ" brings the other, once a letter follows.
    if syllable["vowels"] in ("ưo", "uơ"):
        bare = _marked(bare, dict.fromkeys(vowels, HORN))
    yield with_tone(bare + key, tone)


def _with_vowel_mark(bare: str, vowels: range, key: str) -> Iterator[str]:
    plain = unmarked(bare.lower())
    if key in "aeo":
        for at in vowels:
            if plain[at] == key:
                yield _marked(bare, {**dict.fromkeys(vowels, ""), at: CIRCUMFLEX})
    elif key == "w":
        if plain in ("thuo", "huo", "khuo") and bare.isascii():
            yield _marked(bare, {vowels[-1]: HORN})
        if plain[vowels.start :].startswith("uo"):
            yield _marked(bare, dict.fromkeys(vowels[:2], HORN))
        for at in vowels:
            if plain[at] in "aou":
                yield _marked(bare, {at: BREVE if plain[at] == "a" else HORN})


def _marked(word: str, marks: dict[int, str]) -> str:
    letters = (
        unicodedata.normalize("NFD", letter)[0] + marks[at] if at in marks else letter
        for at, letter in enumerate(word)
    )
    return unicodedata.normalize("NFC", "".join(letters))


def _may_be_vietnamese(word: str) -> bool:
    """Whether it is a syllable, or the start of one, whose marks may still be to come."""
    syllable = _SYLLABLE.fullmatch(with_tone(word, "").lower())
    if syllable is None:
        return False
    vowels, ending = syllable["vowels"], syllable["ending"]
    if ending in _STOPS and tone_of(word) not in _TONES_OF_A_STOP:
        return False
    if not vowels:
        return not ending
    possible = _BEFORE_AN_ENDING if ending else f"{_BEFORE_AN_ENDING} {_ONLY_AT_THE_END}"
    return any(
        all(own in (full, unmarked(full)) for own, full in zip(vowels, group, strict=True))
        for group in possible.split()
        if len(group) == len(vowels)
    )
