"""Changing one setting in the user's own config.toml, with everything else left as it is."""

from pathlib import Path

from game.formats.settings import parse_settings, to_toml
from game.formats.textfile import decode, read_bytes
from game.storage.disk import write_atomically
from game.storage.lock import locked
from game.words.i18n.notices import Notice, Warnings


def write_setting(file: Path, key: str, value: object) -> None:
    """Raises a Notice, and writes nothing, if the file is broken."""
    # Read afresh under the lock: an editor or another copy may have changed the file.
    with locked(file.with_suffix(".lock")):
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
