"""Translations. A language is a folder of TOML files in assets/locales."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from game.system.paths import ASSETS

FALLBACK_LANGUAGE = "en"
_LOCALES = ASSETS / "locales"
_NEEDED_AT_LAUNCH = ("cli", "menu", "rules", "tv")


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir()))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


@cache
def _files(language: str) -> list[Path]:
    files = (_LOCALES / language).glob("*.toml")
    return sorted(files, key=lambda file: (file.stem not in _NEEDED_AT_LAUNCH, file.stem))


@cache
def _texts(file: Path) -> dict[str, str]:
    return dict(_flatten(tomli.loads(file.read_text(encoding="utf-8-sig"))))


@cache
def _texts_with(language: str, key: str) -> dict[str, str]:
    """Reads no further than the file that has `key`."""
    for file in _files(language):
        if key in _texts(file):
            return _texts(file)
    return strings(FALLBACK_LANGUAGE)


@cache
def strings(language: str) -> dict[str, str]:
    """Every text that a language has of its own, by dotted key."""
    return {key: text for file in _files(language) for key, text in _texts(file).items()}


def translate(language: str, key: str, /, **values: object) -> str:
    """The text for `key` with `values` filled in. Values are never read as templates.

    With `count=1`, a key ending in `_one` is preferred if it stands in the same file.
    """
    texts = _texts_with(language, key)
    if values.get("count") == 1 and f"{key}_one" in texts:
        key += "_one"
    return texts[key].format(**values)


class Translator(NamedTuple):
    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        return translate(self.language, key, **values)
