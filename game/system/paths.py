"""Where the game's own files are, and where the user's go."""

import os
from contextlib import suppress
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_APP_NAME = "hues-and-cues"


def _shipped(name: str) -> Path:
    # A wheel carries these inside the package; a checkout has them at its top.
    packaged = _PACKAGE / name
    return packaged if packaged.exists() else _PACKAGE.parent / name


ASSETS = _shipped("assets")
DEFAULT_CONFIG = _shipped("config.toml")


def _chosen_home() -> Path | None:
    files = os.environ.get("HUES_HOME")
    return Path(files).expanduser() if files else None


def user_config_file() -> Path:
    import platformdirs

    folder = _chosen_home() or platformdirs.user_config_path(_APP_NAME, appauthor=False)
    return folder / "config.toml"


def user_data_folder() -> Path:
    import platformdirs

    return _chosen_home() or platformdirs.user_data_path(_APP_NAME, appauthor=False)


def user_pictures_folder() -> Path:
    import platformdirs

    files = _chosen_home()
    return files / "pictures" if files else platformdirs.user_pictures_path() / "Hues and Cues"


def newest_first(folder: Path, pattern: str) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):  # another copy of the game may just have moved it
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
