"""Words and the colours they bring to mind. assets/lexicon/README.md describes the files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.colour.oklab import Lab, from_hex, oklab
from game.system.paths import ASSETS
from game.words.spelling import fold, unmarked

LEXICONS = ASSETS / "lexicon"

_LETTERS = re.compile(r"[^\W_]+")


class Shade(NamedTuple):
    """One of the colours that a word brings to mind."""

    lab: Lab
    spread: float  # how far people scatter round it
    share: float  # of all people, from 0 to 1


class Entry(NamedTuple):
    word: str
    familiarity: int  # 0: only understood; 1: adults know it; 2: everybody does
    shades: tuple[Shade, ...]  # the commonest first


def lookup_key(text: str) -> str:
    """A key that is the same for "Ice cream", "ice-cream" and "icecream"."""
    return "".join(map(fold, _LETTERS.findall(text)))


def pool_shades(parts: Iterable[tuple[Iterable[Shade], float]]) -> tuple[Shade, ...]:
    """The shades of several weighted meanings as one, with shares that add up to 1."""
    shades = [(shade, shade.share * weight) for group, weight in parts for shade in group]
    total = sum(share for _, share in shades)
    shades.sort(key=lambda pair: -pair[1])
    return tuple(Shade(shade.lab, shade.spread, share / total) for shade, share in shades)


def parse_entry(line: str) -> Entry:
    """Raises ValueError for a line that is not `word; familiarity; #hex spread [share]; ...`."""
    word, familiarity, *colours = (field.strip() for field in line.split(";"))
    shades = []
    for colour in colours:
        code, spread, *share = colour.split()
        shades.append(Shade(oklab(from_hex(code)), float(spread), float(*share or ["100"])))
    if not shades or any(min(shade.spread, shade.share) <= 0 for shade in shades):
        raise ValueError(f"no colour, or a spread or share of 0, in {line!r}")
    return Entry(word, int(familiarity), pool_shades([(shades, 1)]))


def entry_lines(file: Path) -> Iterator[str]:
    for line in file.read_text(encoding="utf-8-sig").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line


def entries_in(file: Path) -> Iterator[Entry]:
    return map(parse_entry, entry_lines(file))


class Lexicon(Mapping[str, Entry]):
    """One language's entries, by their `lookup_key`."""

    def __init__(self, folder: Path) -> None:
        self._entries = _entries_by_key(folder / "fallback") | _entries_by_key(folder)
        self._keys_by_unmarked: dict[str, list[str]] = defaultdict(list)
        for key in sorted(self._entries, key=lambda key: unmarked(key) != key):
            self._keys_by_unmarked[unmarked(key)].append(key)
        self._unmarked_by_shape: dict[tuple[str, int], list[str]] = defaultdict(list)
        for plain in self._keys_by_unmarked:
            self._unmarked_by_shape[plain[0], len(plain)].append(plain)

    def __len__(self) -> int:
        return len(self._entries)

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __getitem__(self, key: str) -> Entry:
        return self._entries[key]

    def spelt_like(self, plain: str) -> list[str]:
        """Every key that is `plain` once its marks are taken off."""
        return self._keys_by_unmarked.get(plain, [])

    def unmarked_keys(self, initial: str, length: int) -> list[str]:
        return self._unmarked_by_shape.get((initial, length), [])


def _entries_by_key(folder: Path) -> dict[str, Entry]:
    labellings: dict[str, list[Entry]] = defaultdict(list)
    for file in sorted(folder.glob("*.txt")):
        for entry in entries_in(file):
            labellings[lookup_key(entry.word)].append(entry)
    return {key: _merged(entries) for key, entries in labellings.items() if key}


def _merged(entries: list[Entry]) -> Entry:
    """A word that several files label has all their colours."""
    if len(entries) == 1:
        return entries[0]
    best_known = max(entries, key=lambda entry: entry.familiarity)
    return best_known._replace(shades=pool_shades((entry.shades, 1) for entry in entries))


@cache
def lexicon_languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in LEXICONS.iterdir() if folder.is_dir()))


@cache
def languages_from(language: str) -> tuple[str, ...]:
    """The languages that have a lexicon, with this one first."""
    return tuple(sorted(lexicon_languages(), key=lambda other: other != language))


@cache
def lexicon(language: str) -> Lexicon:
    """The words of one of `lexicon_languages()`."""
    return Lexicon(LEXICONS / language)
