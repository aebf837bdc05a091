"""Freezes the game with PyInstaller, and packs it into dist/."""

import argparse
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game import __version__
from tools.download.libraries import TOP

_HERE = Path(__file__).parent
_MOST_MEGABYTES = 70
_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def _freeze(scratch: Path) -> Path:
    frozen = scratch / "frozen"
    places = ["--distpath", str(frozen), "--workpath", str(scratch / "work")]
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places]
    if subprocess.run([*command, str(_HERE / "hues.spec")], cwd=TOP).returncode:
        raise SystemExit("PyInstaller could not build the game.")
    return frozen


def _arrange(frozen: Path, folder: Path) -> None:
    if _SYSTEM == "macos":
        folder.mkdir()
        shutil.move(frozen / "Hues and Cues.app", folder)
        (folder / "hues").symlink_to("Hues and Cues.app/Contents/MacOS/hues")
    else:
        shutil.move(frozen / "hues", folder)
    if _SYSTEM == "windows":
        # A terminal takes `hues` to mean hues.com, and waits for what that prints.
        (folder / "hues-console.exe").rename(folder / "hues.com")
    if _SYSTEM == "linux":
        shutil.move(frozen / "hues.png", folder)
    shutil.move(frozen / "licences", folder)
    shutil.copy(_HERE / "README.txt", folder)


def main() -> None:
    argparse.ArgumentParser("tools/package", description=__doc__).parse_args()
    name = f"hues-and-cues-{__version__}"
    with tempfile.TemporaryDirectory() as scratch:
        _arrange(_freeze(Path(scratch)), Path(scratch, name))
        stem = TOP / "dist" / f"{name}-{_SYSTEM}-{platform.machine().lower()}"
        kind = "zip" if _SYSTEM == "windows" else "gztar"
        archive = Path(shutil.make_archive(str(stem), kind, scratch, name))
    megabytes = archive.stat().st_size / 1e6
    print(f"{archive.relative_to(TOP)} ({megabytes:.1f} MB)")
    if megabytes >= _MOST_MEGABYTES:
        raise SystemExit(f"The archive must stay under {_MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
