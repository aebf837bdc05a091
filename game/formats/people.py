"""people.json: everybody who is known here, and the marks of those who are forgotten.

Format 1 had the same shape with only names and ids, so it reads as format 2.
"""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import PAWNS, Person
from game.formats.json_files import open_document, write_document
from game.formats.schema import Schema, read
from game.formats.values import Language, Name, Switch, one_of
from game.words.i18n.notices import Warnings

FORMAT = 2
_MARKS_A_LINE = 4
_MARK = re.compile(r"\b[0-9a-f]{16}\b")
_WHOLE_LIST_OF_MARKS = re.compile(r"forgotten[^\[\]{}]*\[[^\[\]]*[\]}]", re.IGNORECASE)


class KnownPerson(NamedTuple):
    person: Person
    ids: frozenset[str]  # all that they have played under, `person.id` among them


class People(NamedTuple):
    known: tuple[KnownPerson, ...] = ()
    forgotten: frozenset[str] = frozenset()


class _PersonEntry(Schema):
    name: Name
    ids: tuple[str, ...]  # the first is the one for new games
    pawn: Annotated[str, one_of(PAWNS)] = ""
    colour_help: Switch = False
    free_pick: Switch = False
    helping_hand: Switch = False
    language: Language = ""


class _PeopleFile(Schema):
    people: tuple[_PersonEntry, ...] = ()
    forgotten: tuple[str, ...] = ()


def read_people(text: str, warnings: Warnings) -> People:
    """Raises a Notice."""
    document, _ = open_document(text, FORMAT, warnings)
    file = read(_PeopleFile, document, warnings)
    known = tuple(_known_person(entry) for entry in file.people if entry.ids)
    forgotten = frozenset(mark.strip().lower() for mark in file.forgotten)
    if not set(document) <= set(_PeopleFile.model_fields):  # perhaps a misspelt "forgotten"
        forgotten |= marks_in(text).difference(*(one.ids for one in known))
    return People(known, forgotten)


def _known_person(entry: _PersonEntry) -> KnownPerson:
    needs = entry.model_dump(exclude={"name", "ids"})
    person = Person(clean_text(entry.name, NAME_LIMIT), entry.ids[0], **needs)
    return KnownPerson(person, frozenset(entry.ids))


def marks_in(broken_text: str) -> frozenset[str]:
    """All that looks like a mark. A mark is a hash, so a wrong one forgets nobody."""
    return frozenset(_MARK.findall(broken_text))


def has_every_mark(broken_text: str) -> bool:
    return bool(_WHOLE_LIST_OF_MARKS.search(broken_text))


def write_people(people: People) -> str:
    parts = {"people": list(_entries(people.known)), "forgotten": sorted(people.forgotten)}
    return write_document(FORMAT, parts, forgotten=_MARKS_A_LINE)


def _entries(known: Iterable[KnownPerson]) -> Iterable[dict[str, object]]:
    for person, ids in known:
        fields = {key: getattr(person, key) for key in _PersonEntry.model_fields if key != "ids"}
        entry = _PersonEntry.model_construct(ids=(person.id, *sorted(ids - {person.id})), **fields)
        yield entry.model_dump(exclude_defaults=True)
