"""Everybody who is known here. The TV, the phones and the history all ask it who is who."""

import re
import secrets
from collections.abc import Callable, Iterable
from dataclasses import replace
from hashlib import blake2b

from game.engine.cleaning import NAME_LIMIT, clean_text
from game.engine.seats import Person
from game.people.names import distinct_name, same_name

EVERY_GAME = ""
# Earlier versions made ids from a name or at random, and gave one person several.
_PROVISIONAL_ID = re.compile(r"name:.*|[0-9a-f]{12}")


def new_person_id() -> str:
    """Sixteen digits tell it from the twelve of older ids, which are matched by name."""
    return secrets.token_hex(8)


def forgotten_mark(game_key: str, person_id: str) -> str:
    """Stands for one person in one game, or in EVERY_GAME. It holds no name."""
    text = f"{game_key} {person_id}"
    return blake2b(text.encode("utf-8", "replace"), digest_size=8).hexdigest()


class Register:
    """No two people in it have the same name. Listeners hear of each change."""

    def __init__(self) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.forgotten: set[str] = set()  # see `forgotten_mark`
        self._people: dict[str, Person] = {}
        self._main_ids: dict[str, str] = {}  # by every id that a person has played under

    @property
    def people(self) -> tuple[Person, ...]:
        """Those who have a name."""
        return tuple(person for person in self._people.values() if person.name)

    def find(self, person_id: str | None) -> Person | None:
        """By any id that they have played under."""
        return self._people.get(self._main_ids.get(person_id or "", ""))

    def called(self, name: str) -> Person | None:
        return next((one for one in self.people if same_name(one.name, name)), None)

    def ids_of(self, person_id: str) -> set[str]:
        main = self._main_ids.get(person_id)
        return {person_id, *(one for one, its in self._main_ids.items() if its == main)}

    def is_forgotten(self, person_id: str, game_keys: Iterable[str] = ()) -> bool:
        marks = (forgotten_mark(key, person_id) for key in (EVERY_GAME, *game_keys))
        return bool(self.forgotten) and not self.forgotten.isdisjoint(marks)

    def stranger(self, name: str = "") -> Person:
        """Somebody new, whatever they are called. They are not kept until `keep` is called."""
        return self._with_own_name(Person(name, new_person_id()))

    def today(self, person: Person) -> Person:
        """Somebody from a file, with their name and needs as they are now."""
        return self.find(person.id) or person

    def keep(self, person: Person) -> Person:
        """Adds a person, or changes their name or needs. Returns them as they are kept."""
        person = replace(person, id=self._main_ids.get(person.id, person.id), stand_in="")
        person = self._with_own_name(person)
        if person != self._people.get(person.id):
            self._people[person.id], self._main_ids[person.id] = person, person.id
            self._changed()
        return person

    def learn(self, person: Person, ids: Iterable[str] = ()) -> Person:
        """Adds somebody from a file, with their other ids. What is known already stays."""
        ids = (person.id, *ids)
        known = next(filter(None, map(self.find, ids)), None)
        if known is None and all(map(_PROVISIONAL_ID.fullmatch, ids)):
            known = self.called(person.name)
        known = known or self.keep(person)
        self._main_ids = dict.fromkeys(ids, known.id) | self._main_ids
        return known

    def merge(self, person_id: str, into: str) -> None:
        if (kept := self.find(into)) and (gone := self.find(person_id)) and gone != kept:
            self._main_ids |= dict.fromkeys(self.ids_of(gone.id), kept.id)
            del self._people[gone.id]
            self._changed()

    def forget(self, person_id: str, marks: Iterable[str]) -> None:
        for one in self.ids_of(person_id):
            self._people.pop(one, None)
            self._main_ids.pop(one, None)
        self.forgotten.update(marks)
        self._changed()

    def _with_own_name(self, person: Person) -> Person:
        name = clean_text(person.name, NAME_LIMIT)
        others = (one.name for one in self._people.values() if one.id != person.id)
        return replace(person, name=name and distinct_name(name, others))

    def _changed(self) -> None:
        for listener in tuple(self.listeners):
            listener()
