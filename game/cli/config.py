"""`hues config`: prints the settings in effect. The plain form is itself a valid config.toml."""

from collections.abc import Iterator

import tomlkit

from game.cli.console import say, say_json
from game.storage.settings_file import LoadedSettings
from game.words.i18n.locale import translate
from game.words.i18n.notices import one_line


def show_config(loaded: LoadedSettings, *, as_json: bool) -> int:
    tables = loaded.settings.model_dump(mode="json")
    if as_json:
        say_json(tables)
    else:
        say("\n".join([*_sources(loaded), "", tomlkit.dumps(tables).rstrip()]))
    return 0


def _sources(loaded: LoadedSettings) -> Iterator[str]:
    notes = [("cli.config.source", file) for file in loaded.files]
    if loaded.places.config_file not in loaded.files:
        notes.append(("cli.config.own_file", loaded.places.config_file))
    for key, file in notes:
        yield "# " + translate(loaded.settings.language, key, file=one_line(str(file)))
