"""How a language bends and joins the lexicon's words, read from its grammar.toml."""

import re
from dataclasses import dataclass
from functools import cache, partial
from itertools import permutations
from typing import Any

import tomli

from game.colour.oklab import Lab, from_hex, oklab
from game.words.lexicon.entries import LEXICONS, Shade, lexicon, lookup_key, unmarked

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
class Phrasing:
    """A way to qualify a word in a second cue, and the colours that it sounds right for."""

    template: str
    lightness: tuple[float, float]
    least_chroma: float


@dataclass(frozen=True)
class Grammar:
    """Words are held as keys. Fillers, modifiers and degrees are also held without marks."""

    head_first: bool  # whether the main word of a phrase comes first
    marks_matter: bool  # whether a mark makes another word
    fillers: frozenset[str]
    classifiers: tuple[str, ...]
    general_words: frozenset[str]  # their colour counts only when the cue has no other
    endings: tuple[tuple[str, str], ...]  # what to take off, and what to put in its place
    base_words: frozenset[str]  # they only seem to have an ending
    alike_letters: frozenset[str]  # pairs, either way round, that poor spellers mix up
    modifiers: dict[str, Modifier]
    degrees: dict[str, float]
    phrasings: tuple[Phrasing, ...]
    shade_words: frozenset[str]  # those that sound natural in a phrasing
    second_cue_files: tuple[str, ...]


def _listed(text: str) -> list[str]:
    return [item.strip() for item in re.split(r"[,\n]", text) if item.strip()]


def _spellings(language: str, text: str) -> list[str]:
    """Each word's key, and the same without marks unless that is another word: "héo", "heo"."""
    keys = [lookup_key(word) for word in _listed(text)]
    return keys + [plain for plain in map(unmarked, keys) if plain not in lexicon(language)]


def _modifier(row: dict[str, Any]) -> Modifier:
    code, share = row.get("tint", ("#000000", 0))
    return Modifier(row.get("lightness", 0), row.get("chroma", 1), oklab(from_hex(code)), share)


def _phrasing(row: dict[str, Any]) -> Phrasing:
    darkest, lightest = row.get("lightness", (0, 100))
    return Phrasing(row["say"], (darkest, lightest), row.get("least_chroma", 0))


@cache
def grammar(language: str) -> Grammar:
    """The grammar of one of `lexicon_languages()`. The file and all its keys are optional."""
    file = LEXICONS / language / "grammar.toml"
    data = tomli.loads(file.read_text(encoding="utf-8-sig")) if file.exists() else {}
    keys = partial(_spellings, language)
    giving = data.get("giving", {})
    endings = (ending.partition(">") for ending in _listed(data.get("endings", "")))
    return Grammar(
        head_first=data.get("head_first", False),
        marks_matter=data.get("marks_matter", False),
        fillers=frozenset(keys(data.get("fillers", ""))),
        classifiers=tuple(map(lookup_key, _listed(data.get("classifiers", "")))),
        general_words=frozenset(map(lookup_key, _listed(data.get("general_words", "")))),
        endings=tuple((old, new) for old, _, new in endings),
        base_words=frozenset(map(lookup_key, _listed(data.get("base_words", "")))),
        alike_letters=frozenset(
            one + other
            for group in _listed(data.get("alike_letters", ""))
            for one, other in permutations(group, 2)
        ),
        modifiers={
            key: _modifier(row) for row in data.get("modifiers", ()) for key in keys(row["words"])
        },
        degrees={
            key: row["strength"] for row in data.get("degrees", ()) for key in keys(row["words"])
        },
        phrasings=tuple(map(_phrasing, giving.get("phrasings", ()))),
        shade_words=frozenset(map(lookup_key, _listed(giving.get("shade_words", "")))),
        second_cue_files=tuple(giving.get("second_cue_files", ())),
    )
