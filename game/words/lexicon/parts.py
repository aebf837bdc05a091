"""The colours that things have by part. assets/lexicon/README.md describes the files."""

from functools import cache
from pathlib import Path

from game.words.lexicon.entries import (
    LEXICONS,
    Entry,
    Lexicon,
    Shade,
    entry_lines,
    lexicon,
    lookup_key,
    pool_shades,
)
from game.words.spelling import unmarked


def parse_parts(text: str) -> dict[str, list[str]]:
    """The keys of each part's colours. Raises ValueError unless it is `part part: word/word; …`."""
    colours: dict[str, list[str]] = {}
    for field in text.split(";"):
        parts, words = field.split(":")
        for part in parts.split():
            colours.setdefault(part, [lookup_key(word) for word in words.split("/")])
    return colours


class PartTable:
    """The words for the colours of each part of each thing."""

    def __init__(self, folder: Path, words: Lexicon) -> None:
        self._words = words
        self._rows: dict[str, dict[str, list[str]]] = {}
        for file in sorted(folder.glob("*.txt")):
            for line in entry_lines(file):
                names, _, row = line.partition(";")
                for key in map(lookup_key, names.split(",")):
                    parts = self._rows.setdefault(key, {})
                    for part, colours in parse_parts(row).items():
                        parts.setdefault(part, colours)
        self._by_unmarked = {unmarked(key): key for key in self._rows}

    def __contains__(self, key: str) -> bool:
        return key in self._rows

    def thing(self, key: str) -> Entry | None:
        """The thing as a whole, which has the colour of its first part. Marks may be left out."""
        key = key if key in self._rows else self._by_unmarked.get(key, "")
        if not key:
            return None
        first, *_ = self._rows[key].values()
        return Entry(key, 0, self._shades(first))

    def colour(self, key: str, parts: tuple[str, ...]) -> tuple[Shade, ...]:
        """The shades of the first of these parts that the thing has, if it has any."""
        colours = self._rows[key]
        return next((self._shades(colours[part]) for part in parts if part in colours), ())

    def _shades(self, keys: list[str]) -> tuple[Shade, ...]:
        """Each colour is thought of a third as often as the one before it."""
        return pool_shades((self._words[key].shades, 3**-rank) for rank, key in enumerate(keys))


@cache
def part_table(language: str) -> PartTable:
    """The things of one of `lexicon_languages()`."""
    return PartTable(LEXICONS / language / "parts", lexicon(language))
