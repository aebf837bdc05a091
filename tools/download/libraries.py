"""Which installed libraries go into the download."""

from importlib import metadata
from pathlib import Path

import tomli
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

TOP = Path(__file__).resolve().parents[2]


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
