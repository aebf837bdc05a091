"""Changing one setting in a config.toml, with its comments and layout kept."""

from collections.abc import Mapping

import tomlkit

from game.formats.hand_edits import as_keyword
from game.formats.settings import kind_of, parse_settings
from game.formats.textfile import plain_toml
from game.words.i18n.notices import Notice, Warnings


def with_setting(text: str, key: str, value: object) -> str:
    """Raises a Notice if the text is broken, or if the change would touch anything else."""
    before = parse_settings(text, Warnings())
    if key in before and before[key] == value:
        return text
    document = tomlkit.parse(plain_toml(text))
    written = kind_of(key).dump_python(value, mode="json")
    section, _, name = key.rpartition(".")
    if not section:
        document[_as_spelt(name, document)] = written
    elif (section := _as_spelt(section, document)) in document:
        document[section][_as_spelt(name, document[section])] = written
    else:
        document[section] = {name: written}
    text = tomlkit.dumps(document)
    if parse_settings(text, Warnings()) != before | {key: value}:
        raise Notice("cannot_edit", key=key)
    return text


def _as_spelt(name: str, table: Mapping[str, object]) -> str:
    return name if name in table else next((key for key in table if as_keyword(key) == name), name)
