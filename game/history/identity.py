"""Tells the register of the people in the records, and which of their older ids are one person."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.engine.seats import Person
from game.history.summary import GameSummary, Participant
from game.people.names import name_key
from game.people.register import Register, is_provisional


@dataclass(slots=True)
class _Identity:
    ids: list[str]
    known: Person | None = None  # to the register
    parts: list[tuple[int, Participant]] = field(default_factory=list)  # with the game's number

    @property
    def games(self) -> set[int]:
        return {game for game, _ in self.parts}

    @property
    def latest_first(self) -> list[Participant]:
        return [part for _, part in sorted(self.parts, key=lambda pair: -pair[0])]

    @property
    def name(self) -> str:
        return (self.known or self.latest_first[0].person).name

    def as_last_seen(self) -> Person:
        """With the pawn that they last had for themselves, or else their team's."""
        parts = self.latest_first
        pawn = next((part.person.pawn for part in parts if part.person.pawn), "")
        pawn = pawn or next((part.pawn for part in parts if not part.in_team), parts[0].pawn)
        return replace(parts[0].person, id=self.ids[0], pawn=pawn)


def introduce_people(games: Sequence[GameSummary], register: Register) -> None:
    """`games` are oldest first. Ids that this version made are never matched by name."""
    by_id = {person.id: _Identity([person.id], person) for person in register.people}
    for number, game in enumerate(games):
        for part in game.participants:
            person = part.person
            if register.is_forgotten(person.id, game.keys, person.name):
                register.forgotten_names.add(name_key(person.name))
            elif person.name:
                main = register.today(person).id
                if main not in by_id:
                    by_id[main] = _Identity([main])
                by_id[main].parts.append((number, part))
    found = [one for main, one in by_id.items() if one.known or not is_provisional(main)]
    for main, one in by_id.items():
        if one.known or not is_provisional(main):
            continue
        if same := _namesake(one, found):
            same.ids += one.ids
            same.parts += one.parts
        else:
            found.append(one)
    for one in found:
        if one.parts:
            register.learn_under(one.as_last_seen(), one.ids)


def _namesake(one: _Identity, others: Sequence[_Identity]) -> _Identity | None:
    """By the latest name that finds anybody. Two who sat at one table are two people."""
    for key in dict.fromkeys(name_key(part.person.name) for part in one.latest_first):
        namesakes = [other for other in others if name_key(other.name) == key]
        if apart := [other for other in namesakes if other.games.isdisjoint(one.games)]:
            return max(apart, key=lambda other: max(other.games, default=-1))
    return None
