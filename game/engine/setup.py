"""Who plays, and with what, as a game begins."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.deck import Deck
from game.engine.rules import Rules

PAWNS = ("star", "heart", "moon", "cat", "fish", "rocket", "crown", "flower", "bolt", "tree")


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    pawn: str = ""  # one of PAWNS; the table hands out a free one for ""
    computer: Level | None = None
    colour_help: bool = False
    id: str = ""  # who this is, from game to game; the table goes by the name for ""
    free_pick: bool = False  # for this seat alone
    members: tuple["Player", ...] = ()  # of a team, which to the rules is one seat

    @property
    def people(self) -> tuple["Player", ...]:
        return self.members or (self,)

    @property
    def humans(self) -> tuple["Player", ...]:
        """The same, but none for a computer."""
        return () if self.computer else self.people


class Setup(NamedTuple):
    players: tuple[Player, ...]
    first_giver: int = 0
    rules: Rules = Rules()
    seed: int = 0
    deck: Deck | None = None  # None: dealt from the seed
    started: str = ""  # in ISO 8601, if known
    language: str = ""  # of the table, if known


def id_from_name(name: str) -> str:
    """For somebody who came without an id, and so is known only by name."""
    return f"name:{name.casefold()}"
