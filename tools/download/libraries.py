"""Which installed libraries go into the download, and their licences."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

import tomli
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

TOP = Path(__file__).resolve().parents[2]
_LICENCE_NAME = re.compile(r"(.*-)?(licen[cs]e|copying|copyright|notice|l?gpl|ofl)(?![a-z])", re.I)
_CODE = (".py", ".pyc", ".pyi")


def needed() -> dict[str, metadata.Distribution]:
    """The game's dependencies, and theirs."""
    project = tomli.loads((TOP / "pyproject.toml").read_text("utf-8"))["project"]
    found: dict[str, metadata.Distribution] = {}
    waiting = [Requirement(line) for line in project["dependencies"]]
    for requirement in waiting:
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found and (marker is None or marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            waiting += map(Requirement, found[name].requires or ())
    return found


def unneeded_modules() -> list[str]:
    """Whatever else is installed, which a library's optional import would pull in."""
    kept = {*needed(), "hues-and-cues"}
    return [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier() and not kept.intersection(map(canonicalize_name, owners))
    ]


def compiled_helpers() -> list[str]:
    """Modules that only compiled code imports, so that PyInstaller cannot see them."""
    files = (file for library in needed().values() for file in library.files or ())
    return [file.name.partition(".")[0] for file in files if "__mypyc." in file.parts[0]]


def _is_licence(file: Path) -> bool:
    return bool(_LICENCE_NAME.match(file.name)) and file.suffix not in _CODE and file.is_file()


def _licences(library: metadata.Distribution) -> Iterator[Path]:
    files = (Path(str(file.locate())) for file in library.files or ())
    return filter(_is_licence, files)


def _python_licences() -> Iterator[Path]:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        yield from filter(_is_licence, Path(folder).iterdir())


def _debian_licences(binaries: Iterable[str]) -> dict[str, list[Path]]:
    """Of the system's own libraries that were copied in."""
    if not shutil.which("dpkg-query"):
        return {}
    patterns = [f"*{Path(one).resolve().name}" for one in binaries if re.match("(/usr)?/lib", one)]
    listed = subprocess.run(["dpkg-query", "-S", *patterns], capture_output=True, text=True).stdout
    packages = {line.partition(":")[0] for line in listed.splitlines()}
    return {name: list(Path("/usr/share/doc", name).glob("copyright")) for name in packages}


def _conda_licences(binaries: Iterable[str]) -> Iterator[tuple[str, list[Path]]]:
    """Of the libraries that came with a Python from conda."""
    copied = set(map(Path, binaries))
    for file in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(file.read_bytes())
        if any(Path(sys.base_prefix, one) in copied for one in package["files"]):
            folder = Path(package.get("extracted_package_dir", ""), "info", "licenses")
            if texts := [text for text in folder.rglob("*") if text.is_file()]:
                yield package["name"], texts


def write_licences(folder: Path, binaries: list[str]) -> None:
    """One file for each part of the download. `binaries` are the paths of the copied libraries."""
    ours = [TOP / "LICENSE", *filter(_is_licence, sorted((TOP / "assets").rglob("*")))]
    libraries = [*needed().values(), metadata.distribution("pyinstaller")]
    parts = {
        "hues-and-cues": ours,
        f"python-{sysconfig.get_python_version()}": list(_python_licences()),
        **{f"{one.name}-{one.version}": list(_licences(one)) for one in libraries},
    }
    if missing := [name for name, files in parts.items() if not files]:
        raise SystemExit(f"No licence was found for {', '.join(missing)}.")
    folder.mkdir(parents=True)
    for name, files in (
        parts | _debian_licences(binaries) | dict(_conda_licences(binaries))
    ).items():
        texts = (f"==== {file.name} ====\n\n".encode() + file.read_bytes() for file in files)
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(texts))
