"""The people in the room: the line-up for the next game, and the game being played."""

import random
from collections.abc import Callable, Iterable
from dataclasses import replace

from game.engine.cleaning import NAME_LIMIT, clean_text, distinct_name
from game.engine.deck import CARDS, Deck
from game.engine.errors import RuleError
from game.engine.moves import FEWEST_PLAYERS, MOST_PLAYERS, PAWNS, Player, Setup
from game.engine.table import Table, free_pawns
from game.words.i18n.locale import languages, translate


def shown_name(player: Player, language: str, lineup: Iterable[Player] = ()) -> str:
    """In the line-up an empty name stands for the pawn's own, in the table's language."""
    typed = (other.name for other in lineup)
    return player.name or distinct_name(translate(language, f"pawn.{player.pawn}"), typed)


class Party:
    """Use from one thread only.

    A pawn identifies a person in the line-up and at the table alike. `pawn_listeners` hear when
    that changes: each gets {old pawn: new pawn, or None for somebody who was removed}.
    `listeners` hear of every change, moves included.
    """

    def __init__(self, lineup: Iterable[Player] = (), seed: int | None = None) -> None:
        self.lineup: tuple[Player, ...] = ()
        self.table: Table | None = None
        self.listeners: list[Callable[[], None]] = []
        self.pawn_listeners: list[Callable[[dict[str, str | None]], None]] = []
        self.dice = random.SystemRandom() if seed is None else random.Random(seed)
        self._next_seed = seed
        self._deck: Deck | None = None
        for player in lineup:
            self.add(player)
        while len(self.lineup) < FEWEST_PLAYERS:
            self.add(Player(""))

    def add(self, player: Player) -> None:
        """Seat `player` last, with another pawn if theirs is taken."""
        if len(self.lineup) >= MOST_PLAYERS:
            raise RuleError("table_full")
        spare = free_pawns(self.lineup)
        pawn = player.pawn if player.pawn in spare else spare[0]
        self._line_up([*self.lineup, self._named(replace(player, pawn=pawn), self.lineup)])

    def change(self, index: int, player: Player) -> None:
        """Replace the player at `index`. Whoever had the new pawn gets the old one."""
        old = self.lineup[index].pawn
        player = player if player.pawn in PAWNS else replace(player, pawn=old)
        others = [
            replace(other, pawn=old) if other.pawn == player.pawn else other
            for other in self.lineup[:index] + self.lineup[index + 1 :]
        ]
        if player.pawn != old:
            self._pawns_changed({old: player.pawn, player.pawn: old})
        self._line_up([*others[:index], self._named(player, others), *others[index:]])

    def remove(self, index: int) -> None:
        self._pawns_changed({self.lineup[index].pawn: None})
        self._line_up(self.lineup[:index] + self.lineup[index + 1 :])

    def reorder(self, index: int, new_index: int) -> None:
        players = list(self.lineup)
        players.insert(new_index, players.pop(index))
        self._line_up(players)

    def start(self, first_giver: int, *, free_pick: bool, language: str) -> None:
        """Begin a game with the line-up. After an earlier game it deals on through that deck."""
        players = tuple(
            replace(one, name=shown_name(one, language, self.lineup)) for one in self.lineup
        )
        seed = self.dice.getrandbits(48) if self._next_seed is None else self._next_seed
        self.sit_down(Table(Setup(players, first_giver, free_pick, seed, self._deck)))
        self._next_seed = None

    def sit_down(self, table: Table) -> None:
        self.table = table
        table.listeners.append(self._changed)
        self._changed()

    def get_up(self) -> None:
        """Leave the table. Those who were still playing become the line-up."""
        if self.table is None:
            return
        lineup, deck = self.next_lineup(), self.table.unseen_deck()
        self._deck = deck if len(deck) >= CARDS else None  # a record may bring a short one
        self.table.listeners.remove(self._changed)
        self.table = None
        self._line_up(lineup)

    def next_lineup(self) -> tuple[Player, ...]:
        """Who would play if a new game began now."""
        if self.table is None:
            return self.lineup
        view, setup = self.table.view(), self.table.setup
        # Newcomers sat just before the first giver.
        seats = [seat for seat in view.in_play if seat < setup.first_giver]
        seats += [seat for seat in view.in_play if seat >= len(setup.players)]
        seats += [seat for seat in view.in_play if seat not in seats]
        unnamed = {player.pawn for player in self.lineup if not player.name}
        return tuple(_unnamed_again(view.players[seat], unnamed) for seat in seats)

    @staticmethod
    def _named(player: Player, others: Iterable[Player]) -> Player:
        name = clean_text(player.name, NAME_LIMIT)
        return replace(player, name=name and distinct_name(name, (one.name for one in others)))

    def _line_up(self, players: Iterable[Player]) -> None:
        self.lineup = tuple(players)
        self._changed()

    def _pawns_changed(self, changes: dict[str, str | None]) -> None:
        for listener in self.pawn_listeners:
            listener(changes)

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()


def _unnamed_again(player: Player, unnamed_pawns: set[str]) -> Player:
    own_names = (translate(language, f"pawn.{player.pawn}") for language in languages())
    default = player.pawn in unnamed_pawns and player.name in own_names
    return replace(player, name="") if default else player
