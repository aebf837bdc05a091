"""Judges a typed cue. It never sees the target, and when in doubt it lets the cue pass."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from game.engine.cleaning import CUE_LIMIT, clean_text
from game.words.i18n.locale import translate
from game.words.referee.rulebook import (
    BANS,
    Match,
    Rulebook,
    generic_rulebook,
    refereed_languages,
    rulebook,
)
from game.words.referee.word_count import count_words, unmarked_words
from game.words.spelling import Token, tokenise, words_of

CODES = ("empty", "too_long", *BANS, "one_word", "two_words", "repeat")


@dataclass(frozen=True)
class Objection:
    code: str  # one of CODES
    quote: str = ""  # the part of the cue that is at fault, as it was typed

    def sentence(self, language: str) -> str:
        """What is wrong, in the reader's language."""
        return translate(language, f"referee.{self.code}", quote=self.quote, limit=CUE_LIMIT)


def judge(
    cue: str,
    language: str,
    *,
    second: bool = False,
    earlier: Iterable[str] = (),
    any_length: bool = False,
    givers_language: str | None = None,
) -> Objection | None:
    """What is wrong with `cue` at a table that plays in `language`, if anything.

    The giver's own language counts as the table's does: its bans hold, and so do its long words.
    """
    # Two over the limit, because a cut that ends on a space loses the space.
    cue = clean_text(cue, CUE_LIMIT + 2)
    if len(cue) > CUE_LIMIT:
        return Objection("too_long")
    tokens = tokenise(cue)
    if not tokens:
        return Objection("empty")

    languages = dict.fromkeys((language, givers_language or language))
    # Before the count: shortening "slightly darker" to one word would not mend it.
    for spoken in languages:
        if objection := _banned_phrase(cue, tokens, *_rulebooks(spoken)):
            return objection
    words = words_of(tokens)
    allowed = 2 if second else 1
    counts = (count_words(words, *_rulebooks(spoken)) for spoken in languages)
    if not any_length and len(words) > allowed and min(counts) > allowed:
        return Objection("two_words" if second else "one_word")
    forms = _forms(cue, language)
    if any(not forms.isdisjoint(_forms(before, language)) for before in earlier):
        return Objection("repeat", cue)
    return None


def load_lists(language: str) -> None:
    """Read the word lists now, so that the first cue does not wait for them."""
    own, others = _rulebooks(language)
    for book in (own, *others):
        if book.syllables:
            unmarked_words(book.language)


def _rulebooks(language: str) -> tuple[Rulebook, list[Rulebook]]:
    installed = refereed_languages()
    if language not in installed:
        return generic_rulebook(), []
    book = rulebook(language)
    return book, [rulebook(other) for other in book.other_languages if other in installed]


@lru_cache(maxsize=1024)
def _forms(cue: str, language: str) -> frozenset[str]:
    """The cue written solid, and whatever it may be the plural of."""
    words = words_of(tokenise(clean_text(cue, CUE_LIMIT)))
    own, others = _rulebooks(language)
    singulars = (form for book in (own, *others) for form in book.plurals.singulars(words))
    return frozenset({"".join(words), *singulars})


def _banned_phrase(
    cue: str, tokens: list[Token], own: Rulebook, others: list[Rulebook]
) -> Objection | None:
    texts = [token.text for token in tokens]
    readings = [list(book.find(texts)) for book in (own, *others)]
    innocent = set().union(*(_covered(matches, "words.innocent") for matches in readings))
    for matches in filter(None, readings):
        ambiguous = set() if matches is readings[0] else _covered(matches, "words.home_only")
        for ban in BANS:
            for start, end in _breaches(ban, matches, texts):
                span = range(start, end)
                if innocent.isdisjoint(span) and not ambiguous.issuperset(span):
                    return Objection(ban, cue[tokens[start].start : tokens[end - 1].end])
    return None


def _breaches(ban: str, matches: list[Match], texts: list[str]) -> list[tuple[int, int]]:
    """The spans of tokens that break this ban, the longest first."""
    length = len(texts)
    spans = [(match.start, match.end) for match in matches if match.role == f"{ban}.anywhere"]
    # "up" steers in "go up", where there is nothing else, but not in "make-up".
    alone = _covered(matches, f"{ban}.alone")
    if alone and len(alone | _covered(matches, f"{ban}.filler")) == length:
        spans.append((0, length))
    if Match(f"{ban}.exactly", 0, length) in matches:
        spans.append((0, length))
    # Typed without marks, "cam thach" is the word "cẩm thạch" and no shade of "cam".
    if Match(f"{ban}.leading", 0, 1) in matches and not all(map(str.isascii, texts)):
        spans.append((0, 1))
    return sorted(spans, key=lambda span: span[0] - span[1])


def _covered(matches: list[Match], role: str) -> set[int]:
    return {
        index for match in matches if match.role == role for index in range(match.start, match.end)
    }
