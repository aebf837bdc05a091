# PyInstaller's recipe. It collects by rule, so a new module, asset or library needs no line here.
import sys
from pathlib import Path

from game import __version__
from tools.download import libraries, notices
from tools.download.icon import draw_icon

TOP = libraries.TOP
# The phones use plain HTTP, and Python has the game's hashes without OpenSSL.
UNUSED_MODULES = ["ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "bz2", "lzma"]
# The graphics driver needs the system's own copies, which may be newer than the builder's.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
# pygame_gui brings fonts of several megabytes each. Only those that the game names are kept.
LARGE_FILE_BYTES = 1_000_000

sources = list((TOP / "game").rglob("*.py"))
modules = [
    ".".join(file.relative_to(TOP).with_suffix("").parts).removesuffix(".__init__")
    for file in sources
]
found = Analysis(
    [str(TOP / "game" / "__main__.py")],
    pathex=[str(TOP)],
    datas=[(str(TOP / "assets"), "game/assets"), (str(TOP / "config.toml"), "game")],
    hiddenimports=modules + libraries.compiled_helpers(),
    excludes=UNUSED_MODULES + libraries.unneeded_modules(),
)
binaries = [entry for entry in found.binaries if not entry[0].startswith(SYSTEM_LIBRARIES)]
text = "".join(file.read_text("utf-8") for file in sources)
datas = [
    (name, source, kind)
    for name, source, kind in found.datas
    if not name.startswith("pygame_gui")
    or Path(source).stat().st_size < LARGE_FILE_BYTES
    or Path(name).name in text
]
notices.write_licences(Path(DISTPATH) / "licences", [source for _, source, _ in binaries])

icon = Path(DISTPATH) / "hues.png"
draw_icon(icon)
code = PYZ(found.pure)


def program(name, console):
    shown = None if sys.platform == "linux" else str(icon)
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=shown)


programs = [program("hues", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("hues-console", console=True))
folder = COLLECT(*programs, binaries, datas, name="hues")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Hues and Cues.app",
        icon=str(icon),
        version=__version__,
        bundle_identifier="hues-and-cues",
        info_plist={
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Phones on your network can join the game.",
        },
    )
