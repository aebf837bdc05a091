"""Seats and games as screens show them: under today's names, and without the forgotten."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement

from game.engine.scoring import PlacedPawn, ScoredRound
from game.engine.seats import Person, Seat, people_of
from game.engine.views import View
from game.people.names import distinct_name, name_key
from game.people.register import Register
from game.words.i18n.locale import translate


class Naming:
    """The names of one table. Somebody without one goes by their pawn, or in a team by a number."""

    def __init__(
        self,
        register: Register,
        language: str,
        seats: Iterable[Seat],
        game_keys: Sequence[str] = (),
    ) -> None:
        self._register, self.language, self._game_keys = register, language, game_keys
        self._names: dict[str, str] = {}  # by a person's id, or by a pawn and its title
        self._name_keys: set[str] = set()  # of those names
        self._latest = {one.id: one for one in people_of(seats)}
        self._numbers = {person: number for number, person in enumerate(self._latest, 1)}
        self._shown_seats: dict[Seat, Seat] = {}
        self._history: tuple[object, tuple[ScoredRound, ...]] = (), ()  # as given, and as shown
        # People keep their own names, so they come before any stand-in.
        for person in self._latest.values():
            self._person(person)

    def seat(self, seat: Seat) -> Seat:
        if (shown := self._shown_seats.get(seat)) is None:
            shown = self._shown_seats[seat] = self._seat(seat)
        return shown

    def view(self, view: View) -> View:
        """A forgotten person's cues lose their words."""
        seats = tuple(map(self.seat, view.seats))  # first, so that they keep their own names
        if view.history is not self._history[0]:
            self._history = view.history, tuple(map(self._scored_round, view.history))
        return view._replace(
            seats=seats,
            cues=self._cues(view.cues, view.cues_by),
            cues_by=tuple(map(self.seat, view.cues_by)),
            pawns=tuple(map(self._pawn, view.pawns)),
            history=self._history[1],
        )

    def _cues(self, texts: Sequence[str | None], givers: Sequence[Seat]) -> tuple[str | None, ...]:
        pairs = zip(texts, givers, strict=True)
        return tuple(None if self._has_forgotten(giver) else text for text, giver in pairs)

    def _pawn(self, placed: PlacedPawn) -> PlacedPawn:
        return placed._replace(by=self.seat(placed.by))

    def _scored_round(self, scored: ScoredRound) -> ScoredRound:
        return scored._replace(
            cues=self._cues(scored.cues, scored.cues_by),
            cues_by=tuple(map(self.seat, scored.cues_by)),
            pawns=tuple(one._replace(pawn=self._pawn(one.pawn)) for one in scored.pawns),
        )

    def _has_forgotten(self, seat: Seat) -> bool:
        return any(self._is_forgotten(person) for person in seat.people)

    def _is_forgotten(self, person: Person) -> bool:
        return self._register.is_forgotten(person.id, self._game_keys, person.name)

    def _names_the_forgotten(self, title: str) -> bool:
        """A team may be called after somebody, and so may a computer that took their seat."""
        if not (self._register.forgotten or self._register.forgotten_names):
            return False
        words = list(re.finditer(r"\w+", title))
        pairs = combinations_with_replacement(words, 2)
        names = (title, *(title[first.start() : last.end()] for first, last in pairs))
        return any(map(self._register.is_forgotten_name, names))

    def _own(self, owner: str, name: str) -> str:
        if owner not in self._names:
            if name_key(name) in self._name_keys:
                name = distinct_name(name, self._names.values())
            self._names[owner] = name
            self._name_keys.add(name_key(name))
        return self._names[owner]

    def _person(self, person: Person) -> Person:
        if self._is_forgotten(person):
            return Person(id=person.id, stand_in=translate(self.language, "history.someone"))
        today = self._register.today(self._latest.get(person.id, person))
        name = today.name and self._own(today.id, today.name)
        if (today.id, today.name) != (person.id, name):
            # A game knows a person by the id that they sat down with, even after a merge.
            today = replace(today, id=person.id, name=name)
        return today.without_stand_in()

    def _seat(self, seat: Seat) -> Seat:
        people = tuple(map(self._person, seat.people))
        if seat.title and (self._has_forgotten(seat) or self._names_the_forgotten(seat.title)):
            seat = replace(seat, title="")
        if len(people) == 1 and people[0].shown_name:
            return replace(seat, people=people, stand_in=people[0].stand_in)
        own_name = seat.title or translate(self.language, f"pawn.{seat.pawn}")
        own_name = self._own(f"{seat.pawn} {seat.title}", own_name)
        people = tuple(
            one if one.shown_name else replace(one, stand_in=self._stand_in(one, seat, own_name))
            for one in people
        )
        return replace(seat, people=people, title=seat.title and own_name, stand_in=own_name)

    def _stand_in(self, person: Person, seat: Seat, seats_name: str) -> str:
        if not seat.members:
            return seats_name
        number = self._numbers.setdefault(person.id, len(self._numbers) + 1)
        return translate(self.language, "teams.member", number=number)


def shown_seats(register: Register, language: str, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(map(Naming(register, language, seats).seat, seats))


def shown_view(
    register: Register, language: str, view: View, game_keys: Sequence[str] = ()
) -> View:
    """`game_keys` find the marks of this one game."""
    return Naming(register, language, view.seats, game_keys).view(view)
