"""people.json: the renames, merges and forgetting that the records cannot tell."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.formats.json_objects import JsonObject, json_document, json_list, open_document, to_json
from game.formats.validators import LIST, TEXT
from game.history.summary import digest
from game.storage import disk
from game.storage.lock import lock_beside
from game.storage.originals import copy_aside
from game.storage.reading import ABSENT, read_text
from game.words.i18n.notices import Notice, Warnings, os_cause

FORMAT = 1
FILE_NAME = "people.json"
_MARKS_A_LINE = 4
# With these the file may be perfectly good, so nothing takes its place.
_NOT_DAMAGE = ("newer_format", "forbidden", "not_a_file", "system_error")


class Naming(NamedTuple):
    """All these ids are one person, of this name."""

    name: str
    ids: tuple[str, ...]


class Corrections(NamedTuple):
    namings: tuple[Naming, ...] = ()
    forgotten: frozenset[str] = frozenset()  # see `forgotten_mark`

    def named(self, ids: Iterable[str], name: str) -> "Corrections":
        own = set(ids)
        own.update(*(one.ids for one in self.namings if own.intersection(one.ids)))
        return self._replace(namings=(*self._without(own), Naming(name, tuple(sorted(own)))))

    def forgetting(self, ids: Iterable[str], marks: Iterable[str]) -> "Corrections":
        return Corrections(self._without(set(ids)), self.forgotten.union(marks))

    def _without(self, ids: set[str]) -> tuple[Naming, ...]:
        return tuple(one for one in self.namings if ids.isdisjoint(one.ids))


def forgotten_mark(game_key: str, person: str) -> str:
    """Stands for one person in one game. It holds no name, and lets them start afresh."""
    return digest(f"{game_key} {person}")


def _texts(key: str, values: list[object]) -> tuple[str, ...]:
    return tuple(TEXT.read(f"{key}[{at}]", value) for at, value in enumerate(values))


def read_corrections(text: str, warnings: Warnings | None = None) -> Corrections:
    top, _ = open_document(text, FORMAT, warnings or Warnings())
    top.warn_of_others(("format", "people", "forgotten"))
    namings = []
    for at, value in enumerate(top.optional("people", LIST) or []):
        fields = JsonObject(value, f"people[{at}]", top.warnings)
        fields.warn_of_others(Naming._fields)
        name = fields.required("name", TEXT)
        fields.warn_if_long(name, NAME_LIMIT, f"people[{at}].name")
        ids = _texts(f"people[{at}].ids", fields.required("ids", LIST))
        namings.append(Naming(clean_text(name, NAME_LIMIT), ids))
    marks = _texts("forgotten", top.optional("forgotten", LIST) or [])
    return Corrections(tuple(namings), frozenset(marks))


def write_corrections(corrections: Corrections) -> str:
    return json_document(
        format=FORMAT,
        people=json_list(to_json(one._asdict()) for one in corrections.namings),
        forgotten=json_list(map(to_json, sorted(corrections.forgotten)), _MARKS_A_LINE),
    )


def load_corrections(folder: Path) -> tuple[Corrections, list[Notice]]:
    """With what there is to say about the file."""
    file, warnings = folder / FILE_NAME, Warnings()
    try:
        return read_corrections(read_text(file), warnings), warnings.about(file)
    except Notice as cause:
        absent = cause.code in ABSENT
        return Corrections(), [] if absent else [Notice("people_ignored", file=file, cause=cause)]


def _to_be_changed(file: Path) -> Corrections:
    """What cannot be read is never written over without a copy."""
    warnings, damaged = Warnings(), file.with_name("damaged")
    try:
        corrections = read_corrections(read_text(file), warnings)
    except Notice as cause:
        if cause.code in _NOT_DAMAGE:
            raise
        if file.exists():
            copy_aside(file, damaged)
        return Corrections()
    if warnings.about(file):
        copy_aside(file, damaged)
    return corrections


def change_corrections(folder: Path, change: Callable[[Corrections], Corrections]) -> Notice | None:
    """Returns why it could not be done."""
    file = folder / FILE_NAME
    try:
        with lock_beside(file):
            disk.write_atomically(file, write_corrections(change(_to_be_changed(file))))
    except (Notice, OSError) as error:
        cause = error if isinstance(error, Notice) else os_cause(error)
        return Notice("people_not_changed", file=file, cause=cause)
    return None
