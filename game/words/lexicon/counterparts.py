"""What a cue is in another language, and its picture."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.words.lexicon.cutting import tokens_of
from game.words.lexicon.dictionary import dictionary_file, is_real_word
from game.words.lexicon.entries import LEXICONS, entry_lines, languages_from, lookup_key
from game.words.lexicon.grammar import grammar
from game.words.lexicon.lookup import singulars
from game.words.spelling import unmarked

_GAP = "{}"  # stands for a word in a phrase such as "pale {}"


class Meaning(NamedTuple):
    picture: str  # an emoji, or ""
    words: dict[str, tuple[str, ...]]  # by language, the usual one first


@cache
def meanings() -> tuple[Meaning, ...]:
    """All the meanings, with those that have a picture first."""
    return (*_table("pictures.txt"), *_table("counterparts.txt"))


def picture_of(cue: str, language: str) -> str | None:
    """The emoji of the thing that a cue names. `language` is its giver's."""
    tokens = tokens_of(cue)
    tongues = (language,) if _is_own_word(tokens, language) else languages_from(language)
    found = (_meaning(tokens, tongue) for tongue in tongues)
    meaning = next(filter(None, found), None)
    return (meaning.picture or None) if meaning else None


@lru_cache(maxsize=64)
def counterpart(cue: str, language: str, other: str) -> str | None:
    """A cue of a giver who speaks `language`, for those who speak only one of the two.

    It is in `other`, unless the giver used that language. It is None if it would read the same.
    """
    tokens = tokens_of(cue)
    found = _translated(tokens, language, other)
    if not (found or _is_own_word(tokens, language)):
        found = _translated(tokens, other, language)
    return found if found and unmarked(lookup_key(found)) != unmarked(lookup_key(cue)) else None


def counterparts_language(cue: str, language: str, other: str) -> str:
    """Which of the two languages `counterpart` answers in."""
    return other if _translated(tokens_of(cue), language, other) else language


def mean_the_same(cue: str, other: str, language: str) -> bool:
    meaning = _meaning(tokens_of(cue), language)
    return meaning is not None and meaning is _meaning(tokens_of(other), language)


def _is_own_word(tokens: list[str], language: str) -> bool:
    """From an English speaker, "son" is a boy and not the Vietnamese for lipstick."""
    return len(tokens) == 1 and dictionary_file(language).exists() and is_real_word(tokens[0])


def _translated(tokens: list[str], source: str, wanted: str) -> str | None:
    if meaning := _meaning(tokens, source):
        return meaning.words[wanted][0] if wanted in meaning.words else None
    for before, after, phrase in _phrases(source):
        end = len(tokens) - len(after)
        fits = tokens[: len(before)] == before and tokens[end:] == after
        thing = _meaning(tokens[len(before) : end], source) if fits else None
        if thing and wanted in thing.words and wanted in phrase.words:
            return phrase.words[wanted][0].replace(_GAP, thing.words[wanted][0])
    return None


def _meaning(tokens: list[str], language: str) -> Meaning | None:
    known = _meanings_by_key(language)
    keys = _keys(tokens, language) if known else ()
    return next((known[key] for key in keys if key in known), None)


def _keys(tokens: list[str], language: str) -> Iterator[str]:
    """The cue as it is typed, as a singular, and without a filler: "quả táo" is "táo"."""
    whole = "".join(tokens)
    yield from singulars(whole, language)
    if len(tokens) > 1 and tokens[0] in grammar(language).fillers:
        yield "".join(tokens[1:])
    if len(tokens) > 2 and tokens[0] in grammar(language).classifiers:  # "hoa oải hương"
        yield "".join(tokens[1:])


@cache
def _meanings_by_key(language: str) -> dict[str, Meaning]:
    """A word of several syllables is also there without its marks."""
    words = [(word, one) for one in reversed(meanings()) for word in one.words.get(language, ())]
    words = [(word, meaning) for word, meaning in words if _GAP not in word]
    without_marks = {unmarked(lookup_key(word)): meaning for word, meaning in words if " " in word}
    return without_marks | {lookup_key(word): meaning for word, meaning in words}


@cache
def _phrases(language: str) -> list[tuple[list[str], list[str], Meaning]]:
    """Each phrase's tokens before its gap and after it, and its meaning."""
    return [
        (tokens_of(phrase.partition(_GAP)[0]), tokens_of(phrase.partition(_GAP)[2]), meaning)
        for meaning in meanings()
        for phrase in meaning.words.get(language, ())
        if _GAP in phrase
    ]


def _table(name: str) -> Iterator[Meaning]:
    heading, *rows = (line.split(";") for line in entry_lines(LEXICONS / name))
    for row in rows:
        cells = {column.strip(): cell.strip() for column, cell in zip(heading, row, strict=True)}
        picture = cells.pop("picture", "")
        yield Meaning(picture, {code: tuple(cell.split(", ")) for code, cell in cells.items()})
