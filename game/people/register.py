"""Everybody who is known here. The TV, the phones and the history all ask it who is who."""

import re
import secrets
from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import asdict, replace
from hashlib import blake2b
from typing import Any, NamedTuple

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import Person
from game.formats.people import KnownPerson
from game.people.names import distinct_name, name_key, same_name

EVERY_GAME, _A_NAME = "", "named"
# Earlier versions made ids from a name or at random, and gave one person several.
_PROVISIONAL_ID = re.compile(r"name:.*|[0-9a-f]{12}")
_OWN_ID = re.compile(r"[0-9a-f]{16}")


def new_person_id() -> str:
    """Sixteen digits tell it from the twelve of older ids, which are matched by name."""
    return secrets.token_hex(8)


def is_provisional(person_id: str) -> bool:
    return bool(_PROVISIONAL_ID.fullmatch(person_id))


def forgotten_mark(game_key: str, person_id: str) -> str:
    """Stands for one person in EVERY_GAME or, from earlier versions, in one. It holds no name."""
    text = f"{game_key} {person_id}"
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


def name_mark(name: str) -> str:
    return forgotten_mark(_A_NAME, name_key(name))


class Edit(NamedTuple):
    """What the players changed about one person."""

    person_id: str
    fields: dict[str, Any]
    marks: frozenset[str] = frozenset()  # if the person was forgotten


class Register:
    """No two people in it have the same name. Listeners hear of each change."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.edits: list[Edit] = []
        self.forgotten: frozenset[str] = frozenset()  # see `forgotten_mark` and `name_mark`
        # While people.json is too broken to say who is forgotten, any stranger in a record may be.
        self.marks_are_lost = False
        # The marks of earlier versions do not cover names, so the history adds those that it finds.
        self.forgotten_names: set[str] = set()
        self._people: dict[str, Person] = {}
        self._main_ids: dict[str, str] = {}  # by every id that a person has played under

    @property
    def people(self) -> tuple[Person, ...]:
        """Everybody who has a name."""
        return tuple(person for person in self._people.values() if person.name)

    @property
    def known(self) -> tuple[KnownPerson, ...]:
        """Everybody who has a name, each with all their ids."""
        ids: dict[str, set[str]] = {main: set() for main in self._people}
        for one, main in self._main_ids.items():
            ids[main].add(one)
        return tuple(KnownPerson(person, frozenset(ids[person.id])) for person in self.people)

    def copy(self) -> "Register":
        """A register as this one is now, for another thread to read."""
        other = copy(self)
        other._people, other._main_ids = dict(self._people), dict(self._main_ids)
        return other

    def find(self, person_id: str | None) -> Person | None:
        """Finds a person by any id that they have played under."""
        return self._people.get(self._main_ids.get(person_id or "", ""))

    def called(self, name: str) -> Person | None:
        return next((one for one in self.people if same_name(one.name, name)), None)

    def main_id(self, person_id: str) -> str:
        """The one id that stands for all the ids of a person."""
        return self._main_ids.get(person_id, person_id)

    def ids_of(self, person_id: str) -> set[str]:
        main = self._main_ids.get(person_id)
        return {person_id, *(one for one, its in self._main_ids.items() if its == main)}

    def is_forgotten(self, person_id: str, game_keys: Iterable[str] = (), name: str = "") -> bool:
        """For somebody in a record, also give its `game_keys` and their `name` in it."""
        if self.forgotten:
            keys = (EVERY_GAME, *(() if _OWN_ID.fullmatch(person_id) else game_keys))
            if any(forgotten_mark(key, person_id) in self.forgotten for key in keys):
                return True
        if not name or ((known := self.find(person_id)) and known.name):
            return False
        by_name = self.forgotten and is_provisional(person_id) and name_mark(name) in self.forgotten
        return bool(by_name) or self.marks_are_lost

    def is_forgotten_name(self, name: str) -> bool:
        """Whether somebody forgotten had this name, and nobody has it now."""
        hidden = name_mark(name) in self.forgotten or name_key(name) in self.forgotten_names
        return hidden and not self.called(name)

    def stranger(self, name: str = "") -> Person:
        """Somebody new, whatever they are called. They are not kept until `keep` is called."""
        return self._with_own_name(Person(name, new_person_id()))

    def today(self, person: Person) -> Person:
        """Somebody from a file, with their name and needs as they are now."""
        return self.find(person.id) or person

    def keep(self, person: Person) -> Person:
        """Adds a person, or changes their name or needs. Returns them as they are kept."""
        before = self.find(person.id)
        person = self._put(person)
        if person != before:
            old = asdict(before or Person(id=person.id))
            fields = {key: value for key, value in asdict(person).items() if value != old[key]}
            self._edited(Edit(person.id, fields))
        return person

    def learn(self, person: Person) -> Person:
        """Adds somebody from the line-up or a save. An older id finds whoever has that name."""
        by_name = is_provisional(person.id) and not self.find(person.id)
        known = (self.called(person.name) if by_name else None) or person
        return self.learn_under(replace(person, id=known.id), [person.id])

    def learn_under(self, person: Person, ids: Iterable[str]) -> Person:
        """Adds somebody from a file, with their other ids. What is known already stays."""
        known = self.find(person.id)
        if known is None or not known.name:
            known = self._put(person)
        elif not known.pawn and person.pawn:
            # Format 1 of people.json had only names, so there the needs come from elsewhere too.
            needs = known if _OWN_ID.fullmatch(known.id) else person
            known = self._put(replace(needs, id=known.id, name=known.name, pawn=person.pawn))
        for one in ids:
            self._main_ids.setdefault(one, known.id)
        return known

    def load(self, known: Iterable[KnownPerson], forgotten: frozenset[str]) -> None:
        """Replaces everybody who has a name. An id that is listed twice is the first person's."""
        before = self.known, self.forgotten
        self._people = {main: one for main, one in self._people.items() if not one.name}
        self._main_ids, self.forgotten = {main: main for main in self._people}, forgotten
        for person, ids in known:
            self.learn_under(person, ids)
        if (self.known, self.forgotten) != before:
            self.changed()

    def merge(self, person_id: str, into: str) -> None:
        if (kept := self.find(into)) and (gone := self.find(person_id)) and gone != kept:
            self._main_ids |= dict.fromkeys(self.ids_of(gone.id), kept.id)
            del self._people[gone.id]
            self._edited(Edit(kept.id, {}))

    def forget(self, person_id: str, earlier_names: Iterable[str] = ()) -> None:
        """Forgets them in every game, past or saved. If they play again, they are new."""
        person, ids = self.find(person_id), self.ids_of(person_id)
        names = filter(None, (person.name if person else "", *earlier_names))
        marks = frozenset(
            (*(forgotten_mark(EVERY_GAME, one) for one in ids), *map(name_mark, names))
        )
        for one in ids:
            self._people.pop(one, None)
            self._main_ids.pop(one, None)
        self.forgotten |= marks
        self._edited(Edit(person_id, {}, marks))

    def changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def _put(self, person: Person) -> Person:
        person = replace(person, id=self._main_ids.get(person.id, person.id), stand_in="")
        self._people[person.id] = person = self._with_own_name(person)
        self._main_ids[person.id] = person.id
        return person

    def _with_own_name(self, person: Person) -> Person:
        name = clean_text(person.name, NAME_LIMIT)
        others = (one.name for one in self._people.values() if one.id != person.id)
        return replace(person, name=name and distinct_name(name, others))

    def _edited(self, edit: Edit) -> None:
        self.edits.append(edit)
        self.changed()
