"""What a game is made of: a setup, and moves."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.deck import Deck
from game.engine.squares import Square

FEWEST_PLAYERS, MOST_PLAYERS = 3, 10
LONGEST_CUE = 40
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


@dataclass(frozen=True, slots=True)
class Setup:
    players: tuple[Player, ...]
    first_giver: int = 0
    free_pick: bool = False
    seed: int = 0
    deck: Deck | None = None  # None: dealt from the seed


class Do(StrEnum):
    PICK = "pick"  # square
    CUE = "cue"  # text, or None when only said aloud
    GUESS = "guess"  # square
    SKIP = "skip"
    TIMEOUT = "timeout"
    NEXT = "next"
    SPELL = "spell"  # text: the giver's earliest cue of this round that was only said aloud
    JOIN = "join"  # player; the seat is the newcomer's number
    LEAVE = "leave"
    TAKEOVER = "takeover"  # player: who has this seat, with its pawns and points, from now on
    RENAME = "rename"  # text
    COLOUR_HELP = "colour_help"  # on
    END = "end"


@dataclass(frozen=True, slots=True)
class Move:
    seat: int
    do: Do
    square: Square | None = None
    text: str | None = None
    player: Player | None = None
    on: bool = False
