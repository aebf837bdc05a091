"""Every cue that a person has typed, by the square that it was meant for."""

from bisect import insort
from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

from game.colour.board import Board, board_named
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
    """One board's cues."""

    board: Board
    by_square: dict[Square, list[AlbumCue]]  # the best understood first, then the latest
    cues: list[AlbumCue]  # each square's first, then each square's second, and so on


def _rank(cue: AlbumCue) -> tuple[float, int]:
    return -cue.clarity, -cue.game


def albums_of(household: Household) -> list[Album]:
    """An album for each board that has cues, the one played last first. It reads every round."""
    boards = dict.fromkeys(game.summary.rules.board for game in reversed(household.games))
    albums = (album_of(household, board_named(name)) for name in boards)
    return [album for album in albums if album.cues]


def album_of(household: Household, board: Board) -> Album:
    by_square: dict[Square, list[AlbumCue]] = defaultdict(list)
    for game in household.games:
        for past in game.rounds() if game.summary.rules.board == board.name else ():
            for at, cue in enumerate(past.cues):
                if cue.text and not cue.computer:
                    place = game.number, past.number, at
                    entry = AlbumCue(cue.text, past.target, past.clarity(at), *place)
                    insort(by_square[past.target], entry, key=_rank)
    layers = zip_longest(*by_square.values())
    cues = [cue for layer in layers for cue in sorted(filter(None, layer), key=_rank)]
    return Album(board, dict(by_square), cues)
