"""Translations. A language is a folder of TOML files in assets/locales."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import tomli

from game.system.paths import ASSETS

FALLBACK_LANGUAGE = "en"
_LOCALES = ASSETS / "locales"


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
def strings(language: str) -> dict[str, str]:
    """Every text that a language has of its own, by dotted key."""
    found: dict[str, str] = {}
    for file in sorted((_LOCALES / language).glob("*.toml")):
        found.update(_flatten(tomli.loads(file.read_text(encoding="utf-8-sig"))))
    return found


def translate(language: str, key: str, /, **values: object) -> str:
    """The text for `key` with `values` filled in. Values are never read as templates.

    With `count=1`, a key ending in `_one` is preferred if the language has it.
    """
    own = strings(language)
    if values.get("count") == 1 and f"{key}_one" in own:
        key += "_one"
    template = own[key] if key in own else strings(FALLBACK_LANGUAGE)[key]
    return template.format(**values)


class Translator(NamedTuple):
    language: str

    def __call__(self, key: str, /, **values: object) -> str:
        return translate(self.language, key, **values)
