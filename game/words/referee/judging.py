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
from game.words.referee.word_count import count_words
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
) -> Objection | None:
    """What is wrong with `cue` at a table that plays in `language`, if anything."""
    # Two over the limit, because a cut that ends on a space loses the space.
    cue = clean_text(cue, CUE_LIMIT + 2)
    if len(cue) > CUE_LIMIT:
        return Objection("too_long")
    tokens = tokenise(cue)
    if not tokens:
        return Objection("empty")

    own, others = _rulebooks(language)
    # Before the count: shortening "slightly darker" to one word would not mend it.
    if objection := _banned_phrase(cue, tokens, own, others):
        return objection
    words = words_of(tokens)
    allowed = 2 if second else 1
    if not any_length and len(words) > allowed and count_words(words, own, others) > allowed:
        return Objection("two_words" if second else "one_word")
    forms = _forms(cue, language)
    if any(not forms.isdisjoint(_forms(before, language)) for before in earlier):
        return Objection("repeat", cue)
    return None


def load_lists(language: str) -> None:
    """Read the word lists now, so that the first cue does not wait for them."""
    _rulebooks(language)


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
            for start, end in _breaches(ban, matches, len(tokens)):
                span = range(start, end)
                if innocent.isdisjoint(span) and not ambiguous.issuperset(span):
                    return Objection(ban, cue[tokens[start].start : tokens[end - 1].end])
    return None


def _breaches(ban: str, matches: list[Match], length: int) -> list[tuple[int, int]]:
    """The spans of tokens that break this ban, the longest first."""
    spans = [(match.start, match.end) for match in matches if match.role == f"{ban}.anywhere"]
    # "up" steers in "go up", where there is nothing else, but not in "make-up".
    alone = _covered(matches, f"{ban}.alone")
    if alone and len(alone | _covered(matches, f"{ban}.filler")) == length:
        spans.append((0, length))
    if Match(f"{ban}.exactly", 0, length) in matches:
        spans.append((0, length))
    return sorted(spans, key=lambda span: span[0] - span[1])


def _covered(matches: list[Match], role: str) -> set[int]:
    return {
        index for match in matches if match.role == role for index in range(match.start, match.end)
    }
