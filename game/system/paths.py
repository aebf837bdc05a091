"""Where the game's own files are, and where the user's go."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

_PACKAGE = Path(__file__).resolve().parents[1]
_APP_NAME = "hues-and-cues"


def _shipped(name: str) -> Path:
    # A wheel carries these inside the package; a checkout has them at its top.
    packaged = _PACKAGE / name
    return packaged if packaged.exists() else _PACKAGE.parent / name


ASSETS = _shipped("assets")
DEFAULT_CONFIG = _shipped("config.toml")


class Places(NamedTuple):
    """Where the user's files go."""

    config_file: Path
    data: Path
    pictures: Path


def _chosen_home() -> Path | None:
    files = os.environ.get("HUES_HOME")
    return Path(files).expanduser() if files else None


def user_places() -> Places:
    if home := _chosen_home():
        return Places(home / "config.toml", home, home / "pictures")
    return Places(
        _in_use(platformdirs.user_config_path(_APP_NAME, appauthor=False)) / "config.toml",
        _in_use(platformdirs.user_data_path(_APP_NAME, appauthor=False)),
        platformdirs.user_pictures_path() / "Hues and Cues",
    )


def user_data_folder() -> Path:
    return user_places().data


def games_left_elsewhere() -> Path | None:
    """A folder of games that were played with a Python from the Store, and that ours lacks."""
    if _chosen_home():
        return None
    ours = {file.name for file in (user_data_folder() / "games").glob("*.json")}
    for folder in _store_folders(platformdirs.user_data_path(_APP_NAME, appauthor=False)):
        if any(file.name not in ours for file in (folder / "games").glob("*.json")):
            return folder / "games"
    return None


def _in_use(usual: Path) -> Path:
    stores = _store_folders(usual)
    return stores[0] if stores and not usual.exists() else usual


def _store_folders(usual: Path) -> list[Path]:
    """Where Windows really puts what each Python from the Microsoft Store writes to `usual`."""
    pattern = f"PythonSoftwareFoundation.Python.*/LocalCache/Local/{usual.name}"
    return newest_first(usual.parent / "Packages", pattern)


def newest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # another copy of the game may just have moved it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
