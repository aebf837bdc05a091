"""What a cue is cut into."""

from typing import NamedTuple

from game.words.lexicon.entries import Entry
from game.words.lexicon.grammar import Carrier, Modifier


class Piece(NamedTuple):
    """A word of a cue, with all that it can be. A filler is none of these."""

    entries: tuple[Entry, ...] = ()
    modifier: Modifier | None = None
    degree: float | None = None
    carrier: Carrier | None = None
    names_colour: bool = False  # "crimson" does, "cherry" does not
    guessed: bool = False  # a typo, the end of a longer name, or a thing with no entry
    unknown: bool = False
    sureness: float = 1  # that it was read as it was meant

    @property
    def is_thing(self) -> bool:
        return bool(self.entries) and not (self.modifier or self.degree)


class Cut(NamedTuple):
    """One way to read some tokens."""

    cost: float
    pieces: tuple[Piece, ...]

    @property
    def has_unknown(self) -> bool:
        return any(piece.unknown for piece in self.pieces)
