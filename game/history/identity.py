"""Tells the register of the people in the records, and which of their older ids are one person."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from operator import itemgetter

from game.engine.seats import Person
from game.history.summary import GameSummary, Participant
from game.people.names import name_key
from game.people.register import Register, is_provisional

Part = tuple[int, GameSummary, Participant]  # with the game's number


@dataclass(slots=True)
class _Identity:
    ids: list[str]
    known: Person | None = None  # to the register
    parts: list[Part] = field(default_factory=list)  # the latest first

    def add(self, parts: list[Part]) -> None:
        self.parts = sorted(self.parts + parts, key=itemgetter(0), reverse=True)

    @property
    def games(self) -> set[int]:
        return {number for number, _, _ in self.parts}

    def latest_first(self) -> Iterator[Participant]:
        return (part for _, _, part in self.parts)

    @property
    def name(self) -> str:
        return (self.known or next(self.latest_first()).person).name

    def as_last_seen(self) -> Person:
        """The person with the pawn that they last had for themselves, or else their team's."""
        last = next(self.latest_first())
        own = (part.person.pawn for part in self.latest_first() if part.person.pawn)
        seats = (part.pawn for part in self.latest_first() if not part.in_team)
        return replace(last.person, id=self.ids[0], pawn=next(own, "") or next(seats, last.pawn))


def parts_by_person(games: Sequence[GameSummary]) -> dict[Person, list[Part]]:
    """`games` are oldest first. It needs no register, so it can run off the main thread."""
    parts: dict[Person, list[Part]] = {}
    for number, game in enumerate(games):
        for part in game.participants:
            parts.setdefault(part.person, []).append((number, game, part))
    return parts


def introduce_people(recorded: Mapping[Person, list[Part]], register: Register) -> None:
    """Ids that this version made are never matched by name."""
    by_id = {person.id: _Identity([person.id], person) for person in register.people}
    for person, parts in recorded.items():
        kept = parts
        if register.forgotten or register.marks_are_lost:
            is_forgotten = partial(register.is_forgotten, person.id, name=person.name)
            kept = [part for part in parts if not is_forgotten(part[1].keys)]
        if len(kept) < len(parts):
            register.forgotten_names.add(name_key(person.name))
        if kept and person.name:
            main = register.main_id(person.id)
            by_id.setdefault(main, _Identity([main])).add(kept)
    found = [one for main, one in by_id.items() if one.known or not is_provisional(main)]
    for main, one in by_id.items():
        if one.known or not is_provisional(main):
            continue
        if same := _namesake(one, found):
            same.ids += one.ids
            same.add(one.parts)
        else:
            found.append(one)
    for one in found:
        if one.parts:
            register.learn_under(one.as_last_seen(), one.ids)


def _namesake(one: _Identity, others: Sequence[_Identity]) -> _Identity | None:
    """Somebody else with this name, the latest first. Two who sat at one table are two people."""
    for key in map(name_key, dict.fromkeys(part.person.name for part in one.latest_first())):
        namesakes = [other for other in others if name_key(other.name) == key]
        if apart := [other for other in namesakes if other.games.isdisjoint(one.games)]:
            return max(apart, key=lambda other: max(other.games, default=-1))
    return None
