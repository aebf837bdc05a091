"""Who plays, and with what, as a game begins."""

from typing import NamedTuple

from game.engine.deck import Deck
from game.engine.rules import Rules
from game.engine.seats import Seat


class Setup(NamedTuple):
    seats: tuple[Seat, ...]
    first_giver: int = 0
    rules: Rules = Rules()
    seed: int = 0
    deck: Deck | None = None  # None: dealt from the seed
    started: str = ""  # in ISO 8601, if known
    language: str = ""  # of the table, if known
    themes: tuple[str, ...] = ()  # one for each card of the deck; none: in turn, from the seed
    daily: str = ""  # the date of a daily puzzle, in ISO 8601
    practice: bool = False  # a round to learn by, which is never saved
