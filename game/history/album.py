"""Every cue that a person has typed, by the square that it was meant for."""

from bisect import insort
from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

from game.engine.squares import Square
from game.history.household import Household


class AlbumCue(NamedTuple):
    text: str
    target: Square
    clarity: float
    game: int  # these three count from 0
    round: int
    cue: int


class Album(NamedTuple):
    by_square: dict[Square, list[AlbumCue]]  # the best understood first, then the latest
    cues: list[AlbumCue]  # each square's first, then each square's second, and so on


def _rank(cue: AlbumCue) -> tuple[float, int]:
    return -cue.clarity, -cue.game


def album_of(household: Household) -> Album:
    """Reads every round, so it is for the history's thread."""
    by_square: dict[Square, list[AlbumCue]] = defaultdict(list)
    for game in household.games:
        for past in game.rounds():
            for at, cue in enumerate(past.cues):
                if cue.text and not cue.computer:
                    place = game.number, past.number, at
                    entry = AlbumCue(cue.text, past.target, past.clarity(at), *place)
                    insort(by_square[past.target], entry, key=_rank)
    cues: list[AlbumCue] = []
    for layer in zip_longest(*by_square.values()):
        cues += sorted(filter(None, layer), key=_rank)
    return Album(dict(by_square), cues)
