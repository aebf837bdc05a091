"""Who plays. A person lasts from game to game, and a seat is a place at one table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

PAWNS = ("star", "heart", "moon", "cat", "fish", "rocket", "crown", "flower", "bolt", "tree")


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Person:
    name: str = ""  # empty for somebody who was never named
    id: str = ""  # the table makes one from the name if it is empty
    pawn: str = ""  # the usual one, which a seat gets unless it is taken
    colour_help: bool = False
    free_pick: bool = False
    helping_hand: bool = False
    language: str = ""  # empty for the table's
    stand_in: str = ""  # what screens show while there is no name; it is never stored

    @property
    def shown_name(self) -> str:
        return self.name or self.stand_in

    def without_stand_in(self) -> "Person":
        return replace(self, stand_in="") if self.stand_in else self


@dataclass(frozen=True, slots=True)
class Seat:
    """A place at the table, held by one person, by a team of people, or by a computer."""

    pawn: str = ""  # one of PAWNS; the table hands out a free one if it is empty
    people: tuple[Person, ...] = ()
    computer: Level | None = None
    title: str = ""  # the name of a team or a computer, if it was given one
    free_pick: bool = False
    helping_hand: bool = False
    stand_in: str = ""  # what screens show while there is no name; it is never stored

    @classmethod
    def of(cls, *people: Person) -> "Seat":
        """A seat for these people, with the first one's usual pawn."""
        return cls(people[0].pawn).held_by(*people)

    def held_by(self, *people: Person) -> "Seat":
        """The same place for these people. It has each aid that any of them needs."""
        return Seat(
            self.pawn,
            people,
            title=self.title if self.members and len(people) > 1 else "",
            free_pick=any(person.free_pick for person in people),
            helping_hand=any(person.helping_hand for person in people),
        )

    def with_person(self, person_id: str, person: Person) -> "Seat":
        """This seat with `person` in that one's place. The seat's aids stay as they are."""
        people = tuple(person if one.id == person_id else one for one in self.people)
        return replace(self, people=people)

    def has(self, person_id: str | None) -> bool:
        return any(person.id == person_id for person in self.people)

    @property
    def members(self) -> tuple[Person, ...]:
        """The people of a team. A seat of one person has none."""
        return self.people if len(self.people) > 1 else ()

    @property
    def is_a_child(self) -> bool:
        """Whether it is one person with a helping hand, whom screens give pictures for words."""
        return self.helping_hand and not self.members

    @property
    def given_name(self) -> str:
        return self.title or (self.people[0].name if len(self.people) == 1 else "")

    @property
    def name(self) -> str:
        """What screens show."""
        return self.given_name or self.stand_in

    @property
    def colour_help(self) -> bool:
        return any(person.colour_help for person in self.people)

    @property
    def language(self) -> str:
        """The language that its people have in common, or "" for the table's."""
        languages = {person.language for person in self.people}
        return languages.pop() if len(languages) == 1 else ""


def people_of(seats: Iterable[Seat]) -> tuple[Person, ...]:
    return tuple(person for seat in seats for person in seat.people)


def seat_of(seats: Iterable[Seat], person_id: str | None) -> Seat | None:
    return next((seat for seat in seats if seat.has(person_id)), None)


def seat_with(seats: Iterable[Seat], pawn: str) -> Seat | None:
    return next((seat for seat in seats if seat.pawn == pawn), None)


def id_from_name(name: str) -> str:
    """The id of somebody who came without one. Stored files hold these, so it never changes."""
    return f"name:{name.casefold()}"
