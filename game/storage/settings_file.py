"""Loading the settings, and changing one in the user's own config.toml and nothing else."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.formats.settings import Settings, changed, default_settings, parse_settings, to_toml
from game.formats.textfile import decode
from game.storage.disk import write_atomically
from game.storage.lock import lock_beside
from game.storage.reading import read_bytes, read_text
from game.system.paths import DEFAULT_CONFIG, user_config_file
from game.words.i18n.notices import Notice, Warnings


class LoadedSettings(NamedTuple):
    settings: Settings
    files: list[Path]  # those that were used, the weakest first
    warnings: list[Notice]
    broken: dict[Path, Notice]  # the files that were left out, and why
    chosen: set[str]  # the keys that the user's files set

    @property
    def complaints(self) -> list[Notice]:
        broken = self.broken.items()
        ignored = [Notice("settings_ignored", file=file, cause=cause) for file, cause in broken]
        return ignored + self.warnings

    def with_flags(self, flags: Mapping[str, object]) -> "LoadedSettings":
        return self._replace(settings=changed(self.settings, flags))


def load_settings(
    config_file: Path | None = None, flags: Mapping[str, object] | None = None
) -> LoadedSettings:
    """The settings in effect. A broken file is left out whole."""
    loaded = LoadedSettings(default_settings(), [], [], {}, set())
    values: dict[str, object] = {}
    for file in filter(None, (DEFAULT_CONFIG, user_config_file(), config_file)):
        warnings = Warnings()
        try:
            found = parse_settings(read_text(file), warnings)
        except Notice as cause:
            if file is config_file or cause.code not in ("missing", "not_a_folder"):
                loaded.broken[file] = cause
        else:
            values |= found
            loaded.chosen.update(() if file is DEFAULT_CONFIG else found)
            loaded.files.append(file)
            loaded.warnings.extend(warnings.about(file))
    return loaded.with_flags({**values, **(flags or {})})


def write_setting(file: Path, key: str, value: object) -> None:
    """Raises a Notice, and writes nothing, if the file is broken."""
    # Read afresh under the lock: an editor or another copy may have changed the file.
    with lock_beside(file):
        data = read_bytes(file) if file.exists() else b""
        text = decode(data)
        before = parse_settings(text, Warnings())
        if key in before and before[key] == value:
            return
        text = _with_setting(text, key, to_toml(value))
        if parse_settings(text, Warnings()) != before | {key: value}:
            raise Notice("cannot_edit", key=key)
        write_atomically(file, text.replace("\n", "\r\n") if b"\r" in data else text)


def _with_setting(text: str, key: str, value: object) -> str:
    import tomlkit

    document = tomlkit.parse(text)
    section, _, name = key.rpartition(".")
    if not section:
        document[name] = value
    elif section in document:
        document[section][name] = value
    else:
        document[section] = {name: value}
    return tomlkit.dumps(document)
