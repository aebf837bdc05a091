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
    files = sorted((_LOCALES / language).glob("*.toml"))
    tables = (tomli.loads(file.read_text(encoding="utf-8-sig")) for file in files)
    return {key: text for table in tables for key, text in _flatten(table)}


def translate(language: str, key: str, /, **values: object) -> str:
    """The text for `key` with `values` filled in. Values are never read as templates.

    With `count=1`, a key ending in `_one` is preferred if the language has it.
    """
    texts = strings(language if key in strings(language) else FALLBACK_LANGUAGE)
    if values.get("count") == 1 and f"{key}_one" in texts:
        key += "_one"
    return texts[key].format(**values)


class Translator(NamedTuple):
    """Texts are written for a touchscreen. `by_DEVICE.KEY` rewords one for another device."""

    language: str
    devices: tuple[str, ...] = ()  # the one in use, and then any whose wording also suits it

    def __call__(self, key: str, /, **values: object) -> str:
        reworded = (f"by_{device}.{key}" for device in self.devices)
        key = next((one for one in reworded if one in strings(self.language)), key)
        return translate(self.language, key, **values)
