"""Reads a language's word lists for the referee. assets/referee/README.md describes them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import tomli

from game.system.paths import ASSETS
from game.words.spelling import fold, unmarked

RULEBOOKS = ASSETS / "referee"
BANS = ("colour", "position", "steering")


_BOARD_SETS = {
    "row": list("abcdefghijklmnop"),
    "column": [str(number) for number in range(1, 31)],
}
_SQUARE_NAMES = "@row+@column, @row @column, @row+0+1/2/3/4/5/6/7/8/9"


class Match(NamedTuple):
    """Tokens `start` up to `end` are on the list called `role`, such as "colour.anywhere"."""

    role: str
    start: int
    end: int


@dataclass(frozen=True)
class Syllables:
    """How to count words in a language that puts spaces inside them."""

    per_word: int
    shape: re.Pattern[str]
    telltale: re.Pattern[str]


@dataclass(frozen=True)
class Plurals:
    endings: tuple[tuple[str, str], ...] = ()  # what to take off, and what to put in its place
    markers: frozenset[str] = frozenset()  # words in front that make a plural
    exceptions: frozenset[str] = frozenset()  # "glasses" are not more "glass"

    def singulars(self, words: Sequence[str]) -> Iterator[str]:
        """What these words may be the plural of, written solid."""
        if len(words) > 1 and words[0] in self.markers:
            yield "".join(words[1:])
        if words and words[-1] not in self.exceptions:
            for ending, replacement in self.endings:
                if words[-1].endswith(ending):
                    yield "".join(words).removesuffix(ending) + replacement


@dataclass
class Rulebook:
    language: str
    other_languages: tuple[str, ...] = ()  # whose lists apply at this language's table too
    plurals: Plurals = Plurals()
    syllables: Syllables | None = None
    # By phrase, and by every beginning of one, which may have no role.
    _roles: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def add(self, role: str, phrases: list[str]) -> None:
        alone = (role,)
        for words in map(str.split, phrases):
            for length in range(1, len(words)):
                self._roles.setdefault(" ".join(words[:length]), ())
            phrase = " ".join(words)
            self._roles[phrase] = self._roles.get(phrase, ()) + alone

    def find(self, texts: Sequence[str]) -> Iterator[Match]:
        """Every listed phrase among these folded tokens."""
        for start in range(len(texts)):
            for end in range(start + 1, len(texts) + 1):
                roles = self._roles.get(" ".join(texts[start:end]))
                if roles is None:
                    break
                for role in roles:
                    yield Match(role, start, end)


def expand(entries: str, sets: Mapping[str, list[str]]) -> list[str]:
    """The phrases of a list.

    `a/b` is either, `a+b` is written solid, `@name` is a set, and `~a` is without its marks.
    """

    def choices(part: str) -> Iterator[str]:
        for choice in part.split("/"):
            if choice.startswith("~"):
                yield from map(unmarked, choices(choice[1:]))
            else:
                yield from sets[choice[1:]] if choice.startswith("@") else [fold(choice)]

    def spellings(word: str) -> Iterator[str]:
        return map("".join, product(*map(choices, word.split("+"))))

    return [
        " ".join(words)
        for entry in re.split(r"[,\n]", entries)
        if entry.strip()
        for words in product(*map(spellings, entry.split()))
    ]


@cache
def refereed_languages() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in RULEBOOKS.glob("*.toml")))


@cache
def generic_rulebook() -> Rulebook:
    """What holds in every language: the names of the squares."""
    return _build("", {})


@cache
def rulebook(language: str) -> Rulebook:
    """The lists of one of `refereed_languages()`."""
    text = (RULEBOOKS / f"{language}.toml").read_text(encoding="utf-8-sig")
    return _build(language, tomli.loads(text))


def _build(language: str, data: dict[str, Any]) -> Rulebook:
    sets = dict(_BOARD_SETS)
    for name, entries in data.get("sets", {}).items():
        sets[name] = expand(entries, sets)

    book = Rulebook(
        language, tuple(data.get("other_languages", ())), _plurals(data.get("plurals", {}))
    )
    book.add("position.anywhere", expand(_SQUARE_NAMES, sets))
    for section in (*BANS, "words"):
        for name, entries in data.get(section, {}).items():
            phrases = expand(entries, sets)
            book.add(f"{section}.{name}", phrases)
            if name == "innocent":  # "dau xanh" is as much a bean as "đậu xanh"
                book.add("words.innocent", [unmarked(text) for text in phrases])
    if syllables := data.get("syllables"):
        book.syllables = Syllables(
            syllables["per_word"],
            re.compile(syllables["shape"], re.VERBOSE),
            re.compile(syllables["telltale"], re.VERBOSE),
        )
    return book


def _plurals(lists: Mapping[str, str]) -> Plurals:
    endings, markers, exceptions = (
        expand(lists.get(name, ""), {}) for name in ("endings", "markers", "exceptions")
    )
    pairs = tuple((old, new) for old, _, new in (ending.partition(">") for ending in endings))
    return Plurals(pairs, frozenset(markers), frozenset(exceptions))
