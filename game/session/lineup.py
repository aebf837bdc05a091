"""Who will play the next game."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine.cleaning import NAME_LIMIT, clean_text, distinct_name
from game.engine.errors import RuleError
from game.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.setup import Player, id_from_name
from game.engine.table import Table
from game.engine.tidying import free_pawns
from game.words.i18n.locale import languages, translate


def new_person_id() -> str:
    return os.urandom(6).hex()


class Lineup:
    """People are found by their ids. An empty name stands for the pawn's own."""

    def __init__(self, players: Iterable[Player] = (), fewest: int = FEWEST_PLAYERS) -> None:
        self.players: tuple[Player, ...] = ()
        self.listeners: list[Callable[[], None]] = []
        for player in players:
            self.add(player)
        while len(self.players) < fewest:
            self.add(Player(""))

    def find(self, person: str | None) -> Player | None:
        return next((player for player in self.players if player.id == person), None)

    def shown_name(self, player: Player, language: str) -> str:
        typed = (other.name for other in self.players)
        return player.name or distinct_name(translate(language, f"pawn.{player.pawn}"), typed)

    def add(self, player: Player) -> Player:
        """Seat `player` last, with another pawn if theirs is taken."""
        if len(self.players) >= MOST_PLAYERS:
            raise RuleError("table_full")
        spare, player = free_pawns(self.players), _named(player, self.players)
        members = (replace(one, id=one.id or id_from_name(one.name)) for one in player.members)
        player = replace(player, members=tuple(members))
        person = player.id or (player.name and id_from_name(player.name))
        person = person if person and not self.find(person) else new_person_id()
        player = replace(player, pawn=player.pawn if player.pawn in spare else spare[0], id=person)
        self.replace_all([*self.players, player])
        return player

    def change(self, person: str, player: Player) -> None:
        """Put `player` in the place of `person`. Whoever had the new pawn gets the old one."""
        if old := self.find(person):
            player = _named(player, (other for other in self.players if other is not old))
            swapped = {player.pawn: old.pawn}
            self.replace_all(
                player if other is old else replace(other, pawn=swapped.get(other.pawn, other.pawn))
                for other in self.players
            )

    def remove(self, person: str) -> None:
        self.replace_all(player for player in self.players if player.id != person)

    def shift(self, person: str, places: int) -> None:
        """Move somebody along the row of seats, and round its ends."""
        if player := self.find(person):
            others = [other for other in self.players if other is not player]
            others.insert((self.players.index(player) + places) % len(self.players), player)
            self.replace_all(others)

    def after(self, table: Table) -> tuple[Player, ...]:
        """Who would play on if this game ended now."""
        view, setup = table.view(), table.setup
        # Newcomers sat just before the first giver.
        seats = [seat for seat in view.in_play if seat < setup.first_giver]
        seats += [seat for seat in view.in_play if seat >= len(setup.players)]
        seats += [seat for seat in view.in_play if seat not in seats]
        unnamed = {player.id for player in self.players if not player.name}
        return tuple(_unnamed_again(view.players[seat], unnamed) for seat in seats)

    def replace_all(self, players: Iterable[Player]) -> None:
        self.players = tuple(players)
        for listener in self.listeners:
            listener()


def _named(player: Player, others: Iterable[Player]) -> Player:
    name = clean_text(player.name, NAME_LIMIT)
    return replace(player, name=name and distinct_name(name, (one.name for one in others)))


def _unnamed_again(player: Player, unnamed: set[str]) -> Player:
    own_names = (translate(language, f"pawn.{player.pawn}") for language in languages())
    return replace(player, name="") if player.id in unnamed and player.name in own_names else player
