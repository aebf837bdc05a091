"""Who will play the next game."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.engine.cleaning import NAME_LIMIT, clean_text, distinct_name
from game.engine.errors import RuleError
from game.engine.rules import FEWEST_PLAYERS, MOST_IN_A_TEAM, MOST_PLAYERS, Rules
from game.engine.setup import Player, id_from_name
from game.engine.table import Table
from game.engine.tidying import free_pawns
from game.words.i18n.locale import languages, translate


def new_person_id() -> str:
    return os.urandom(6).hex()


def seat_for(people: Sequence[Player], was: Player | None = None) -> Player:
    """A team of `people`, or the one person. It keeps the pawn and team name of what it `was`."""
    if len(people) > MOST_IN_A_TEAM:
        raise RuleError("team_full", limit=MOST_IN_A_TEAM)
    pawn = was.pawn if was else people[0].pawn
    if len(people) == 1:
        return replace(people[0], pawn=pawn)
    team = was if was and was.members else Player("", pawn, id=new_person_id())
    return replace(
        team,
        members=tuple(people),
        colour_help=any(person.colour_help for person in people),
        free_pick=any(person.free_pick for person in people),
    )


class Lineup:
    """Seats, each of one player or a team, which like the people in them are found by their ids.

    An empty name stands for the pawn's own, and in a team for a number.
    """

    def __init__(self, players: Iterable[Player] = (), fewest: int = FEWEST_PLAYERS) -> None:
        self.players: tuple[Player, ...] = ()
        self.listeners: list[Callable[[], None]] = []
        self._set_aside: Player | None = None
        for player in players:
            self.add(player)
        while len(self.players) < fewest:
            self.add(Player(""))

    @property
    def people(self) -> tuple[Player, ...]:
        """Everybody but the computers, in teams or not."""
        return tuple(one for seat in self.players for one in seat.humans)

    @property
    def has_teams(self) -> bool:
        return any(seat.members for seat in self.players)

    def find(self, person: str | None) -> Player | None:
        return next((one for one in self._everyone if one.id == person), None)

    def seat_of(self, person: str | None) -> Player | None:
        seats = (seat for seat in self.players for one in (seat, *seat.members) if one.id == person)
        return next(seats, None)

    def shown_name(self, player: Player, language: str) -> str:
        if player.name:
            return player.name
        seat, typed = self.seat_of(player.id), (other.name for other in self._everyone)
        if seat and seat.id != player.id:
            number = [one.id for one in self.people].index(player.id) + 1
            return distinct_name(translate(language, "teams.member", number=number), typed)
        return distinct_name(translate(language, f"pawn.{player.pawn}"), typed)

    def with_names(self, language: str) -> tuple[Player, ...]:
        """As they sit down to play."""

        def named(player: Player) -> Player:
            members = tuple(map(named, player.members))
            return replace(player, name=self.shown_name(player, language), members=members)

        return tuple(map(named, self.players))

    def add(self, player: Player) -> Player:
        """Seat `player` last, with another pawn if theirs is taken."""
        if len(self.players) >= MOST_PLAYERS:
            raise RuleError("table_full")
        spare, present = free_pawns(self.players), self._everyone
        for one in (player, *player.members):
            present.append(_newcomer(one, present))
        player, *members = present[len(self._everyone) :]
        pawn = player.pawn if player.pawn in spare else spare[0]
        self.replace_all([*self.players, replace(player, pawn=pawn, members=tuple(members))])
        return self.players[-1]

    def add_to_team(self, seat_id: str, person: Player) -> Player:
        """Somebody who sat alone becomes a team with `person`."""
        seat, person = self.seat_of(seat_id), _newcomer(person, self._everyone)
        if seat is None or seat.computer:
            raise RuleError("stale")
        team = seat_for([*seat.people, person], seat)
        self.replace_all(team if other is seat else other for other in self.players)
        return person

    def change(self, person: str, player: Player) -> None:
        """Put `player` in the place of `person`. Whoever had the new pawn gets the old one."""
        if (seat := self.seat_of(person)) is None:
            return
        player = _named(player, (other for other in self._everyone if other.id != person))
        if seat.id != person:
            player = seat_for([player if one.id == person else one for one in seat.members], seat)
        swapped = {player.pawn: seat.pawn}
        self.replace_all(
            player if other is seat else replace(other, pawn=swapped.get(other.pawn, other.pawn))
            for other in self.players
        )

    def hand_over(self, person: str, player: Player) -> None:
        """As `change`, but `player` takes no pawn from anybody who has a name."""
        if seat := self.seat_of(person):
            kept = {other.pawn for other in self.players if other.name or other.members}
            pawn = player.pawn if player.pawn and player.pawn not in kept else seat.pawn
            self.change(person, replace(player, pawn=pawn))

    def remove(self, person: str) -> None:
        """A seat, or one member of its team."""
        seats = []
        for seat in self.players:
            staying = [one for one in seat.people if one.id != person]
            if staying and seat.id != person:
                seats.append(seat if len(staying) == len(seat.people) else seat_for(staying, seat))
        self.replace_all(seats)

    def shift(self, person: str, places: int) -> None:
        """Move somebody along the row of seats, and round its ends."""
        if player := self.find(person):
            others = [other for other in self.players if other is not player]
            others.insert((self.players.index(player) + places) % len(self.players), player)
            self.replace_all(others)

    def fitted_to(self, rules: Rules) -> tuple[Player, ...]:
        """A third seat without a name only made up the numbers, so co-op sets it aside."""
        if rules.coop:
            return tuple(seat for seat in self.players if seat is not self._spare_seat)
        if self._set_aside and len(self.players) < FEWEST_PLAYERS:
            return Lineup([*self.players, self._set_aside], fewest=0).players
        return self.players

    def fit_to(self, rules: Rules) -> None:
        """On a change between co-op and the other games."""
        seats = self.fitted_to(rules)
        self._set_aside = self._spare_seat if rules.coop else None
        self.replace_all(seats)

    def after(self, table: Table) -> tuple[Player, ...]:
        """Who would play on if this game ended now."""
        view, setup = table.view(), table.setup
        # Newcomers sat just before the first giver.
        seats = [seat for seat in view.in_play if seat < setup.first_giver]
        seats += [seat for seat in view.in_play if seat >= len(setup.players)]
        seats += [seat for seat in view.in_play if seat not in seats]
        unnamed = {player.id for player in self._everyone if not player.name}
        return tuple(_unnamed_again(view.players[seat], unnamed) for seat in seats)

    def replace_all(self, players: Iterable[Player]) -> None:
        self.players = tuple(players)
        for listener in self.listeners:
            listener()

    @property
    def _spare_seat(self) -> Player | None:
        nameless = [one for one in reversed(self.players) if not (one.name or one.members)]
        nameless.sort(key=lambda seat: not seat.computer)
        return nameless[0] if nameless and len(self.players) == FEWEST_PLAYERS else None

    @property
    def _everyone(self) -> list[Player]:
        return [one for seat in self.players for one in (seat, *seat.members)]


def _newcomer(player: Player, others: Sequence[Player]) -> Player:
    """With a name and an id that none of the `others` has."""
    player = _named(player, others)
    person = player.id or (player.name and id_from_name(player.name))
    taken = not person or any(other.id == person for other in others)
    return replace(player, id=new_person_id() if taken else person)


def _named(player: Player, others: Iterable[Player]) -> Player:
    name = clean_text(player.name, NAME_LIMIT)
    return replace(player, name=name and distinct_name(name, (one.name for one in others)))


def named_after_pawn(player: Player) -> bool:
    own_names = (translate(language, f"pawn.{player.pawn}") for language in languages())
    return bool(player.pawn) and player.name in own_names


def _unnamed_again(player: Player, unnamed: set[str]) -> Player:
    members = tuple(
        replace(one, name="") if one.id in unnamed and _has_stand_in_name(one) else one
        for one in player.members
    )
    name = "" if player.id in unnamed and named_after_pawn(player) else player.name
    return replace(player, name=name, members=members)


def _has_stand_in_name(member: Player) -> bool:
    number = member.name.rpartition(" ")[2]
    numbered = (translate(language, "teams.member", number=number) for language in languages())
    return member.name in numbered or named_after_pawn(member)
