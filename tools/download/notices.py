"""Writes the download's licences folder, and stops the build for a library that has no notice."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import NamedTuple

from tools.download.libraries import TOP, needed

_KEPT = Path(__file__).parent / "notices"
_LICENCE_NAME = re.compile(r"(.*-)?(licen[cs]e|copying|copyright|notice|l?gpl|ofl)(?![a-z])", re.I)
_CODE = (".py", ".pyc", ".pyi")
_ASKS_FOR_SOURCE = re.compile(r"LGPL|(Lesser|Library) General Public", re.I)

# The libraries in pygame-ce's wheels, by the start of their file's name less "lib", with the
# notices of all that is compiled into each.
_IN_PYGAME = {
    "asound": ("alsa-lib",),
    "brotlicommon|brotlidec": ("brotli",),
    "flac": ("flac",),
    "fluidsynth": ("fluidsynth",),
    "freetype": ("freetype", "zlib"),
    "gomp": ("libgomp",),
    "harfbuzz": ("harfbuzz",),
    "jpeg": ("libjpeg-turbo",),
    "mpg123": ("mpg123",),
    "ogg|vorbis|vorbisenc|vorbisfile": ("ogg-vorbis",),
    "opus": ("opus",),
    "opusfile": ("opusfile",),
    "png16": ("libpng", "zlib"),
    "portmidi": ("portmidi",),
    "sdl2": ("sdl",),
    "sdl2_image": ("sdl_image",),
    "sdl2_mixer": ("sdl_mixer",),
    "sdl2_ttf": ("sdl_ttf", "freetype", "harfbuzz"),
    "sndfile": ("libsndfile",),
    "tiff": ("libtiff", "zlib"),
    "wavpack": ("wavpack",),
    "webp|webpdemux|sharpyuv": ("libwebp",),
    "xmp": ("libxmp",),
    "z": ("zlib",),
}
_COMPILED_INTO_PYGAME = ("sdl_gfx", "sse2neon")
_LGPL_SOURCES = {
    "alsa-lib": "https://github.com/alsa-project/alsa-lib",
    "fluidsynth": "https://github.com/FluidSynth/fluidsynth",
    "libgomp": "https://gcc.gnu.org/git/gcc.git",
    "libsndfile": "https://github.com/libsndfile/libsndfile",
    "libxmp": "https://github.com/libxmp/libxmp",
    "mpg123": "https://www.mpg123.de/download/",
}


class Part(NamedTuple):
    """Something in the download that has terms of its own."""

    name: str
    notices: list[str]
    binaries: Iterable[Path] = ()
    source: str | None = None


def write_licences(folder: Path, copied: list[str]) -> None:
    """One file for each part. `copied` are the paths of the download's native libraries."""
    binaries = {Path(one).resolve() for one in copied}
    parts = [
        Part("hues-and-cues", _read([TOP / "LICENSE", *_licences((TOP / "assets").rglob("*"))])),
        *map(_python_library, (*needed().values(), metadata.distribution("pyinstaller"))),
        *_in_pygame(binaries),
        *_from_debian(binaries),
        *_from_conda(binaries),
        _python(binaries),
    ]
    unclaimed = binaries.difference(*(part.binaries for part in parts))
    missing = [one.name for one in unclaimed] + [part.name for part in parts if not part.notices]
    if missing:
        raise SystemExit(f"No licence was found for {', '.join(sorted(missing))}.")
    folder.mkdir(parents=True)
    for part in parts:
        (folder / f"{part.name}.txt").write_text("\n\n".join(part.notices), "utf-8")
    for name in ("LGPL-2.1.txt", "Apache-2.0.txt"):  # other notices only refer to these
        shutil.copy(_KEPT / name, folder)
    (folder / "SOURCES.txt").write_text(_sources(parts), "utf-8")


def _sources(parts: list[Part]) -> str:
    lines = [
        f"{part.name}: {part.source}"
        for part in parts
        if part.source and _ASKS_FOR_SOURCE.search("".join(part.notices))
    ]
    heading = "The source of each part whose notice names the LGPL is here:"
    return "\n".join([heading, "", *sorted(lines), ""])


def _licences(files: Iterable[Path]) -> list[Path]:
    named = (file for file in files if _LICENCE_NAME.match(file.name))
    return sorted(file for file in named if file.suffix not in _CODE and file.is_file())


def _read(files: Iterable[Path]) -> list[str]:
    return [f"==== {file.name} ====\n\n{file.read_text('utf-8', 'replace')}" for file in files]


def _files_of(library: metadata.Distribution) -> list[Path]:
    return [Path(str(file.locate())).resolve() for file in library.files or ()]


def _python_library(library: metadata.Distribution) -> Part:
    """It answers for its own extension modules, but not for other libraries that it brings."""
    files = _files_of(library)
    notices = _read(_licences(files))
    if notices:
        notices += [_components(file) for file in files if file.name.endswith(".cyclonedx.json")]
    modules = [file for file in files if _is_extension_module(file)]
    source = f"https://pypi.org/project/{library.name}/{library.version}/#files"
    return Part(f"{library.name}-{library.version}", notices, modules, source)


def _is_extension_module(file: Path) -> bool:
    ending = file.name[len(file.name.partition(".")[0]) :]
    return ending in EXTENSION_SUFFIXES and ending != ".so"  # any library may end in a bare .so


def _components(bill_of_materials: Path) -> str:
    """What a wheel says is compiled into it, such as the Rust crates of pydantic-core."""
    lines = ["==== Compiled into it ====", ""]
    for one in json.loads(bill_of_materials.read_bytes()).get("components", ()):
        terms = ", ".join(filter(None, (it.get("expression") for it in one.get("licenses", ()))))
        if terms and one.get("scope") != "excluded":
            lines.append(f"{one['name']} {one['version']} ({terms}) {one.get('author', '')}")
    return "\n".join(lines)


def _in_pygame(binaries: set[Path]) -> Iterator[Part]:
    brought = binaries.intersection(_files_of(metadata.distribution("pygame-ce")))
    files: dict[str, list[Path]] = {name: [] for name in _COMPILED_INTO_PYGAME}
    for start, names in _IN_PYGAME.items():
        for file in brought:
            if re.match(rf"(lib)?({start})[-.]", file.name, re.I):
                for name in names:
                    files.setdefault(name, []).append(file)
    for name, own in files.items():
        yield Part(name, _read([_KEPT / f"{name}.txt"]), own, _LGPL_SOURCES.get(name))


def _from_debian(binaries: set[Path]) -> Iterator[Part]:
    """The system's own libraries that were copied in."""
    by_name = {one.name: one for one in binaries if re.match("(/usr)?/lib", str(one))}
    if not by_name or not shutil.which("dpkg-query"):
        return
    command = ["dpkg-query", "-S", *(f"*/{name}" for name in by_name)]
    packages: dict[str, list[Path]] = {}
    for line in subprocess.run(command, capture_output=True, text=True).stdout.splitlines():
        packages.setdefault(line.partition(":")[0], []).append(by_name[line.rpartition("/")[2]])
    for name, own in packages.items():
        notices = _read(Path("/usr/share/doc", name).glob("copyright"))
        yield Part(f"debian-{name}", notices, own, f"https://packages.debian.org/{name}")


def _from_conda(binaries: set[Path]) -> Iterator[Part]:
    """The libraries that came with a Python from conda."""
    for file in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(file.read_bytes())
        files = (Path(sys.base_prefix, one) for one in package["files"])
        if own := binaries.intersection(files):
            folder = Path(package.get("extracted_package_dir", ""), "info", "licenses")
            notices = _read(sorted(text for text in folder.rglob("*") if text.is_file()))
            if not notices and package.get("license") == "blessing":  # SQLite's public domain
                notices = ["Its authors have dedicated it to the public domain."]
            source = f"https://anaconda.org/conda-forge/{package['name']}"
            yield Part(f"conda-{package['name']}", notices, own, source)


def _python(binaries: set[Path]) -> Part:
    """Python's licence file covers the libraries that its installer brings."""
    home, folders = Path(sys.base_prefix).resolve(), (sys.base_prefix, sysconfig.get_path("stdlib"))
    notices = _read(_licences(file for folder in folders for file in Path(folder).iterdir()))
    installed = {"site-packages", "dist-packages"}
    own = [one for one in binaries if home in one.parents and installed.isdisjoint(one.parts)]
    return Part(f"python-{sysconfig.get_python_version()}", notices, own)
