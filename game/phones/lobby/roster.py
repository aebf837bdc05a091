"""Which phone is which person, through line-up changes, new games and restarts."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine.moves import Player
from game.engine.table import Table
from game.phones.lobby.room_file import Guest, LastGame
from game.session.party import Party


class Roster:
    """Binds keys (the hashes of tokens) to pawns. Call `follow` after every change of the party."""

    def __init__(self, party: Party, guests: Iterable[Guest], last_game: LastGame | None) -> None:
        self.locked = False
        self.last_game = last_game
        self.pawns: dict[str, str] = {}  # by key
        self.seen: set[str] = set()  # guests who have been here since phones were switched on
        self._party = party
        self._latest: tuple[Guest, ...] = ()  # as of the last change, when the pawns still held
        self._table = party.table
        if self._table is None:
            self._bind_matching(guests, _same_pawn_and_name)
        else:
            self._resume(self._table)
        self.follow()

    @property
    def people(self) -> list[Player]:
        """Those whom a phone can stand for."""
        if self._party.table is None:
            return [player for player in self._party.lineup if not player.computer]
        view = self._party.table.view()
        return [view.players[seat] for seat in view.in_play if not view.players[seat].computer]

    @property
    def guests(self) -> tuple[Guest, ...]:
        names = {player.pawn: player.name for player in self.people}
        return tuple(Guest(key, pawn, names[pawn]) for key, pawn in self.pawns.items())

    @property
    def awaited_keys(self) -> frozenset[str]:
        """Those who have a seat in the last game, should it be continued."""
        return frozenset(guest.key for guest in (self.last_game.guests if self.last_game else ()))

    def key_at(self, pawn: str) -> str | None:
        return next((key for key, own in self.pawns.items() if own == pawn), None)

    def seat_of(self, key: str) -> int | None:
        """The seat at the table, or in the menu the place in the line-up."""
        pawn = self.pawns.get(key)
        if self._party.table is None:
            return next((i for i, one in enumerate(self._party.lineup) if one.pawn == pawn), None)
        view = self._party.table.view()
        return next((seat for seat in view.in_play if view.players[seat].pawn == pawn), None)

    def is_claimed(self, pawn: str) -> bool:
        return self.key_at(pawn) in self.seen

    def bind(self, key: str, pawn: str) -> None:
        self.pawns = {other: own for other, own in self.pawns.items() if own != pawn} | {key: pawn}
        self.seen.add(key)

    def forget(self, key: str) -> None:
        self.pawns.pop(key, None)
        if self.last_game:
            others = tuple(guest for guest in self.last_game.guests if guest.key != key)
            self.last_game = replace(self.last_game, guests=others)

    def change_pawns(self, changes: dict[str, str | None]) -> None:
        if self._party.table is None:
            moved = {key: changes.get(pawn, pawn) for key, pawn in self.pawns.items()}
            self.pawns = {key: pawn for key, pawn in moved.items() if pawn}

    def follow(self) -> None:
        table = self._party.table
        if table is not None and table is not self._table:
            self._sit_down(table)
        self._table = table
        present = {player.pawn for player in self.people}
        self.pawns = {key: pawn for key, pawn in self.pawns.items() if pawn in present}
        self.seen &= self.pawns.keys()
        self._latest = self.guests
        if table is not None:
            self.last_game = LastGame(table.setup.seed, self._latest, self.locked)

    def _sit_down(self, table: Table) -> None:
        lineup, players = self._party.lineup, table.setup.players
        self.pawns = {}
        if not table.moves and [one.pawn for one in lineup] == [one.pawn for one in players]:
            self._bind_matching(self._latest, lambda guest, player: guest.pawn == player.pawn)
        self._resume(table)
        # In a continued game the pawns need not be those of the line-up.
        self._bind_matching(self._latest, lambda guest, player: guest.name == player.name)

    def _resume(self, table: Table) -> None:
        if self.last_game and self.last_game.seed == table.setup.seed:
            self._bind_matching(self.last_game.guests, _same_pawn_and_name)
            self.locked = self.locked or self.last_game.locked

    def _bind_matching(
        self, guests: Iterable[Guest], matches: Callable[[Guest, Player], bool]
    ) -> None:
        for guest in guests:
            for player in self.people:
                free = guest.key not in self.pawns and self.key_at(player.pawn) is None
                if free and matches(guest, player):
                    self.pawns[guest.key] = player.pawn


def _same_pawn_and_name(guest: Guest, player: Player) -> bool:
    return (guest.pawn, guest.name) == (player.pawn, player.name)
