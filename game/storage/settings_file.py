"""Loading the settings, and changing one in the user's own config.toml and nothing else."""

from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.formats.settings import Settings, changed, default_settings, parse_settings, with_setting
from game.formats.textfile import decode
from game.storage.disk import write_atomically
from game.storage.lock import lock_beside
from game.storage.reading import ABSENT, misnamed_in, read_bytes, read_text
from game.system.paths import DEFAULT_CONFIG, Places, user_places
from game.words.i18n.notices import Notice, Warnings


class LoadedSettings(NamedTuple):
    settings: Settings
    places: Places  # handed on to everything that reads or writes the user's files
    files: list[Path]  # those that were used, the weakest first
    warnings: list[Notice]
    broken: dict[Path, Notice]  # the files that were left out, and why
    chosen: set[str]  # the keys that the user's files or flags set
    own_text: str = ""  # of the user's own file, if it was used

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
    places = user_places()
    own = places.config_file
    misnamed = misnamed_in(own.parent, own.name)
    loaded = LoadedSettings(default_settings(), places, [], misnamed, {}, set())
    values: dict[str, object] = {}
    for file in filter(None, (DEFAULT_CONFIG, own, config_file)):
        warnings = Warnings()
        try:
            found = parse_settings(text := read_text(file), warnings)
        except Notice as cause:
            if file is config_file or cause.code not in ABSENT:
                loaded.broken[file] = cause
        else:
            values |= found
            loaded = loaded._replace(own_text=text) if file is own else loaded
            loaded.chosen.update(() if file is DEFAULT_CONFIG else found)
            loaded.files.append(file)
            loaded.warnings.extend(warnings.about(file))
    loaded.chosen.update(flags or {})
    return loaded.with_flags({**values, **(flags or {})})


class SettingsFile:
    """The user's own config.toml. `text` is what it held, should it have to be written anew."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self._text = text
        self._changes: deque[tuple[str, object]] = deque()

    def change(self, key: str, value: object) -> None:
        """Notes a change for the next `write`, which may be on another thread."""
        self._changes.append((key, value))

    def write(self) -> None:
        """Raises a Notice, and writes nothing, if the file is broken."""
        changes = list(self._changes)
        # Read afresh under the lock: an editor or another copy may have changed the file.
        with lock_beside(self.path):
            exists = self.path.exists()
            data = read_bytes(self.path) if exists else self._text.encode()
            text = before = decode(data)
            for key, value in dict(changes).items():
                text = with_setting(text, key, value)
            if text != before or not exists:
                write_atomically(self.path, text.replace("\n", "\r\n") if b"\r" in data else text)
        self._text = text
        for _ in changes:
            self._changes.popleft()
