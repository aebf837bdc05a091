"""How a language bends and joins the lexicon's words, read from its TOML files."""

import re
from dataclasses import dataclass
from functools import cache, partial
from itertools import permutations
from typing import Any

import tomli

from game.colour.oklab import Lab, from_hex, oklab
from game.words.lexicon.entries import LEXICONS, Shade, lexicon, lookup_key
from game.words.spelling import unmarked

_DARKEST, _LIGHTEST = 20.0, 97.0


@dataclass(frozen=True)
class Modifier:
    """What a word such as "pale" or "burnt" does to a colour."""

    lightness: float = 0  # added
    chroma: float = 1  # multiplied
    tint: Lab = (0, 0, 0)
    tint_share: float = 0

    def apply(self, shade: Shade, strength: float = 1) -> Shade:
        share = min(1.0, self.tint_share * strength)
        light, a, b = (
            own + (tint - own) * share for own, tint in zip(shade.lab, self.tint, strict=True)
        )
        light = min(_LIGHTEST, max(_DARKEST, light + self.lightness * strength))
        chroma = self.chroma**strength
        return shade._replace(lab=(light, a * chroma, b * chroma))


@dataclass(frozen=True)
class Carrier:
    """A word whose colour depends on the thing beside it: "skin", "jam", "unripe"."""

    parts: tuple[str, ...]  # those that it may name, the likeliest first
    otherwise: str  # whose colour it has if the thing lacks them: "owner", "own" or "neither"
    modifier: Modifier | None  # a milkshake is paler than its fruit


@dataclass(frozen=True)
class Phrasing:
    """A way to qualify a word in a second cue, and the colours that it sounds right for."""

    template: str
    lightness: tuple[float, float]
    least_chroma: float


@dataclass(frozen=True)
class ThemeWords:
    """The words of these files fit a theme, with some added and some left out, both as keys."""

    files: tuple[str, ...]
    also: frozenset[str]
    but_not: frozenset[str]


@dataclass(frozen=True)
class Grammar:
    """Words are held as keys. Fillers, modifiers and degrees are also held without marks."""

    head_first: bool  # whether the main word of a phrase comes first
    marks_matter: bool  # whether a mark makes another word
    fillers: frozenset[str]
    clause_words: frozenset[str]
    classifiers: tuple[str, ...]
    carriers: dict[str, Carrier]
    unmarked_carriers: dict[str, Carrier]
    colour_words: frozenset[str]  # they name a colour and nothing else
    before_colour: frozenset[str]  # a colour's name follows these
    plural_endings: tuple[tuple[str, str], ...]
    endings: tuple[tuple[str, str], ...]  # what to take off, and what to put in its place
    base_words: frozenset[str]  # they only seem to have an ending
    alike_letters: frozenset[str]  # pairs, either way round, that poor spellers mix up
    sounds: tuple[tuple[re.Pattern[str], str], ...]  # they make spellings of one sound equal
    modifiers: dict[str, Modifier]
    degrees: dict[str, float]
    phrasings: tuple[Phrasing, ...]
    shade_words: frozenset[str]  # those that sound natural in a phrasing
    second_cue_files: tuple[str, ...]
    themes: dict[str, ThemeWords]


def _listed(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,\n]", text) if item.strip()]


def _keys(text: str) -> list[str]:
    return [lookup_key(word) for word in _listed(text)]


def _spellings(language: str, text: str) -> list[str]:
    """Each word's key, and the same without marks unless that is another word: "héo", "heo"."""
    keys = _keys(text)
    return keys + [plain for plain in map(unmarked, keys) if plain not in lexicon(language)]


def _modifier(row: dict[str, Any]) -> Modifier:
    code, share = row.get("tint", ("#000000", 0))
    return Modifier(row.get("lightness", 0), row.get("chroma", 1), oklab(from_hex(code)), share)


def _carriers(rows: list[dict[str, Any]]) -> dict[str, Carrier]:
    carriers: dict[str, Carrier] = {}
    for row in rows:
        modifier = _modifier(row) if row.keys() & {"lightness", "chroma", "tint"} else None
        parts = tuple(row.get("parts", "").split())
        carrier = Carrier(parts, row.get("otherwise", "owner"), modifier)
        carriers |= dict.fromkeys(_keys(row["words"]), carrier)
    return carriers


def _endings(text: str) -> tuple[tuple[str, str], ...]:
    return tuple((old, new) for old, _, new in (item.partition(">") for item in _listed(text)))


def _phrasing(row: dict[str, Any]) -> Phrasing:
    darkest, lightest = row.get("lightness", (0, 100))
    return Phrasing(row["say"], (darkest, lightest), row.get("least_chroma", 0))


def _theme_words(row: dict[str, Any]) -> ThemeWords:
    also, but_not = (frozenset(_keys(row.get(name, ""))) for name in ("also", "but_not"))
    return ThemeWords(tuple(row.get("files", ())), also, but_not)


@cache
def grammar(language: str) -> Grammar:
    """The grammar of one of `lexicon_languages()`. The files and all their keys are optional."""
    data: dict[str, Any] = {}
    for file in sorted((LEXICONS / language).glob("*.toml")):
        data |= tomli.loads(file.read_text(encoding="utf-8-sig"))
    keys = partial(_spellings, language)
    giving = data.get("giving", {})
    carriers = _carriers(data.get("carriers", []))
    return Grammar(
        head_first=data.get("head_first", False),
        marks_matter=data.get("marks_matter", False),
        fillers=frozenset(keys(data.get("fillers", ""))),
        clause_words=frozenset(_keys(data.get("clause_words", ""))),
        classifiers=tuple(_keys(data.get("classifiers", ""))),
        carriers=carriers,
        unmarked_carriers={unmarked(key): carriers[key] for key in reversed(carriers)},
        colour_words=frozenset(_keys(data.get("colour_words", ""))),
        before_colour=frozenset(keys(data.get("before_colour", ""))),
        plural_endings=_endings(data.get("plural_endings", "")),
        endings=_endings(data.get("endings", "")),
        base_words=frozenset(_keys(data.get("base_words", ""))),
        alike_letters=frozenset(
            one + other
            for group in _listed(data.get("alike_letters", ""))
            for one, other in permutations(group, 2)
        ),
        sounds=tuple((re.compile(old), new) for old, new in data.get("sounds", ())),
        modifiers={
            key: _modifier(row) for row in data.get("modifiers", ()) for key in keys(row["words"])
        },
        degrees={
            key: row["strength"] for row in data.get("degrees", ()) for key in keys(row["words"])
        },
        phrasings=tuple(map(_phrasing, giving.get("phrasings", ()))),
        shade_words=frozenset(_keys(giving.get("shade_words", ""))),
        second_cue_files=tuple(giving.get("second_cue_files", ())),
        themes={name: _theme_words(row) for name, row in data.get("themes", {}).items()},
    )
