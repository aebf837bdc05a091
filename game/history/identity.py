"""Which ids are one human. docs/history.md gives the rules."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.history.corrections import Naming

# Made up by the game, from a name or at random. Nobody chose them to tell two people apart.
_UNCHOSEN_ID = re.compile(r"name:.*|[0-9a-f]{12}")


@dataclass(slots=True)
class Identity:
    ids: list[str] = field(default_factory=list)
    games: set[int] = field(default_factory=set)
    names: dict[str, int] = field(default_factory=dict)  # each with the last game under it
    given_name: str = ""  # by the host

    @property
    def name(self) -> str:
        return self.given_name or max(self.names, key=self.names.__getitem__)

    def take_in(self, other: "Identity") -> None:
        self.ids += other.ids
        self.games |= other.games
        for name, game in other.names.items():
            self.names[name] = max(game, self.names.get(name, game))


def identities(
    sightings: Iterable[tuple[int, str, str]], namings: Sequence[Naming]
) -> list[Identity]:
    """`sightings` has a game's number, an id and a name, oldest first."""
    seen: dict[str, Identity] = {}
    for game, person, name in sightings:
        one = seen.get(person) or seen.setdefault(person, Identity([person]))
        one.games.add(game)
        one.names[name] = game
    found = []
    for naming in namings:
        named = Identity(given_name=naming.name)
        for person in naming.ids:
            if person in seen:
                named.take_in(seen.pop(person))
        if named.ids:
            found.append(named)
    found += [one for person, one in seen.items() if not _UNCHOSEN_ID.fullmatch(person)]
    by_name: dict[str, list[Identity]] = {}
    for one in found:
        by_name.setdefault(one.name.casefold(), []).append(one)
    for person, one in seen.items():
        if _UNCHOSEN_ID.fullmatch(person):
            if same := _namesake(one, by_name):
                same.take_in(one)
            else:
                found.append(same := one)
            namesakes = by_name.setdefault(same.name.casefold(), [])
            if not any(other is same for other in namesakes):
                namesakes.append(same)
    return found


def _namesake(one: Identity, by_name: dict[str, list[Identity]]) -> Identity | None:
    """By the latest name that finds anybody. Two who sat at one table are two people."""
    for name in sorted(one.names, key=one.names.__getitem__, reverse=True):
        namesakes = by_name.get(name.casefold(), ())
        if others := [other for other in namesakes if other.games.isdisjoint(one.games)]:
            return max(others, key=lambda other: max(other.games))
    return None
