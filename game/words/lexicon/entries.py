"""Words and the colours they bring to mind. assets/lexicon/README.md describes the files."""

import re
from collections.abc import Iterable, Iterator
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
    """The same for "Ice cream", "ice-cream" and "icecream"."""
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


class Lexicon:
    """Entries stay text until asked for: that loads fast, and the collector never visits text."""

    def __init__(self, folder: Path) -> None:
        self._lines = _lines_by_key(folder / "fallback") | _lines_by_key(folder)
        self._by_unmarked: dict[str, str] = {}  # keys, with spaces between them
        for key in self._lines:
            if (plain := unmarked(key)) != key:
                self._by_unmarked[plain] = f"{self._by_unmarked.get(plain, '')} {key}"
        self._by_outline: dict[str, str] = {}
        for plain in {**self._lines, **self._by_unmarked}:
            if unmarked(plain) == plain:
                outline = f"{plain[0]}{len(plain)}"
                self._by_outline[outline] = f"{self._by_outline.get(outline, '')} {plain}"

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[str]:
        return iter(self._lines)

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def __getitem__(self, key: str) -> Entry:
        """The entry for a key. A word that several files label has all their colours."""
        entries = [parse_entry(line) for line in self._lines[key].splitlines()]
        if len(entries) == 1:
            return entries[0]
        best_known = max(entries, key=lambda entry: entry.familiarity)
        return best_known._replace(shades=pool_shades((entry.shades, 1) for entry in entries))

    def spelt_like(self, plain: str) -> list[str]:
        """Every key that is `plain` once its marks are taken off."""
        return [plain] * (plain in self._lines) + self._by_unmarked.get(plain, "").split()

    def unmarked_keys(self, initial: str, length: int) -> list[str]:
        return self._by_outline.get(f"{initial}{length}", "").split()


def _lines_by_key(folder: Path) -> dict[str, str]:
    lines: dict[str, str] = {}
    for file in sorted(folder.glob("*.txt")):
        for line in entry_lines(file):
            if key := lookup_key(line.partition(";")[0]):
                lines[key] = f"{lines[key]}\n{line}" if key in lines else line
    return lines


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
