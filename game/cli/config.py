"""`hues config`: prints the settings in effect. The plain form is itself a valid config.toml."""

import json
from collections.abc import Iterator
from typing import Any

from game.cli.console import say, say_json
from game.formats.settings import Loaded, as_tables
from game.system.paths import user_config_file
from game.words.i18n.locale import translate
from game.words.i18n.notices import one_line


def show_config(loaded: Loaded, *, as_json: bool) -> int:
    tables = as_tables(loaded.settings)
    if as_json:
        say_json(tables)
    else:
        say("\n".join([*_sources(loaded), "", *_toml(tables)]))
    return 0


def _sources(loaded: Loaded) -> Iterator[str]:
    notes = [("cli.config.source", file) for file in loaded.files]
    if user_config_file() not in loaded.files:
        notes.append(("cli.config.own_file", user_config_file()))
    for key, file in notes:
        yield "# " + translate(loaded.settings.language, key, file=one_line(str(file)))


def _toml(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from ("", f"[{key}]", *_toml(value))
        else:
            yield f"{key} = {json.dumps(value)}"
