"""Keeps the register and people.json in step.

Another running copy may change the file too. So a write lays this copy's edits over what the file
has at that moment, and never replaces a file that it cannot read.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.formats.people import (
    KnownPerson,
    People,
    has_every_mark,
    marks_in,
    read_people,
    write_people,
)
from game.people.register import EVERY_GAME, Edit, Register, forgotten_mark
from game.storage import disk
from game.storage.disk import DAMAGED, copy_aside
from game.storage.lock import lock_beside
from game.storage.reading import misnamed_in, read_bytes, read_text
from game.storage.writer import Write
from game.words.i18n.notices import Notice, Warnings

_NO_FILE = ("missing", "not_a_folder")


class PeopleAsRead(NamedTuple):
    """What the file held at one moment."""

    people: People  # of a broken file, only the marks
    edits_written: int
    complaints: list[Notice]
    fault: Notice | None = None
    has_every_mark: bool = True


class PeopleFile:
    """Use from the main thread, but for `read`."""

    def __init__(self, folder: Path, register: Register) -> None:
        self.path, self._register = folder / "people.json", register
        self.complaints: list[Notice] = []
        self.fault: Notice | None = None
        self._stored = People()  # as last read whole
        self._has_been_whole = False
        self._edits_written = 0
        self._last_write: object = None
        self.take(self.read())

    def read(self) -> PeopleAsRead:
        written, warnings = self._edits_written, Warnings()
        misnamed = misnamed_in(self.path.parent, self.path.name)
        try:
            return PeopleAsRead(
                self._read_whole(warnings), written, misnamed + warnings.about(self.path)
            )
        except Notice as cause:
            text = ""
            with suppress(Notice):
                found = self.path.with_name(str(cause.details.get("found", self.path.name)))
                # Marks are ASCII, so this finds them in UTF-16 and in any code page.
                text = read_bytes(found).replace(b"\0", b"").decode("ascii", "replace")
            whole = has_every_mark(text)
            code = "people_ignored" if whole or self._has_been_whole else "people_hidden"
            complaint = Notice(code, file=self.path, cause=cause)
            return PeopleAsRead(People((), marks_in(text)), written, [complaint], cause, whole)

    def take(self, reading: PeopleAsRead) -> None:
        """Brings the register up to date with the file. Edits that the file lacks stay."""
        register, edits = self._register, self._register.edits[reading.edits_written :]
        self.complaints, self.fault = reading.complaints, reading.fault
        if not reading.fault:
            self._stored, self._has_been_whole = reading.people, True
        register.marks_are_lost = not (self._has_been_whole or reading.has_every_mark)
        marks = reading.people.forgotten | self._stored.forgotten
        register.load(*_combined(reading.people._replace(forgotten=marks), register.known, edits))

    def next_write(self, has_played: Callable[[str], bool]) -> Write | None:
        """The write to make, if there is anything new. People without a game are not stored."""
        register = self._register
        stored_ids = {one for entry in self._stored.known for one in entry.ids}
        ours = [one for one in register.known if has_played(one.person.id) or one.ids & stored_ids]
        ids = {one for entry in ours for one in entry.ids}
        edits = [edit for edit in register.edits if edit.marks or edit.person_id in ids]
        if not edits or edits == self._last_write:
            return None
        self._last_write = edits
        return Write(self.path, partial(self._write, ours, tuple(register.edits)))

    def _read_whole(self, warnings: Warnings) -> People:
        try:
            return read_people(read_text(self.path), warnings)
        except Notice as cause:
            if cause.code in _NO_FILE:
                return People()
            raise

    def _write(self, ours: Sequence[KnownPerson], edits: Sequence[Edit]) -> None:
        with lock_beside(self.path):
            stored = self._read_whole(warnings := Warnings())
            if warnings.about(self.path):
                copy_aside(self.path, self.path.with_name(DAMAGED))
            # Marks are laid over it again, in case the file was deleted or put back meanwhile.
            marks = stored.forgotten.union(self._stored.forgotten, *(one.marks for one in edits))
            people = _combined(stored._replace(forgotten=marks), ours, edits[self._edits_written :])
            disk.write_atomically(self.path, write_people(people))
            self._edits_written = len(edits)


def _combined(stored: People, ours: Iterable[KnownPerson], edits: Sequence[Edit]) -> People:
    """The file's people with our edits, and those whom only we know, without the forgotten."""
    known = list(stored.known)
    for person, ids in ours:
        if same := [one for one in known if one.ids & ids]:
            theirs = next((one for one in same if person.id in one.ids), same[0]).person
            person = theirs if theirs.pawn else replace(person, id=theirs.id, name=theirs.name)
            for edit in edits:
                person = replace(person, **edit.fields) if edit.person_id in ids else person
            known[known.index(same[0])] = KnownPerson(person, ids.union(*(one.ids for one in same)))
            known = [one for one in known if one not in same[1:]]
        else:
            known.append(KnownPerson(person, ids))
    marks = stored.forgotten.union(*(edit.marks for edit in edits))
    remembered = (
        one for one in known if marks.isdisjoint(forgotten_mark(EVERY_GAME, its) for its in one.ids)
    )
    return People(tuple(remembered), marks)
