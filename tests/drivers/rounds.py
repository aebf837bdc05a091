"""Plays a given round straight into the table, for tests of what follows it."""

from collections.abc import Sequence

from game.engine.moves import Cue, Guess, Pick
from game.engine.squares import Square, square_named
from tests.drivers.tv import Driver


def _square(name: str) -> Square:
    square = square_named(name)
    assert square is not None
    return square


def play(tv: Driver, target: str, *guesses: Sequence[str], cue: str | None = None) -> None:
    """With free pick. Each of `guesses` answers one cue, in the order of play or of the seats."""
    table = tv.session.game.table
    table.play(Pick(tv.view.giver, _square(target)))
    for squares in guesses:
        table.play(Cue(tv.view.giver, cue))
        for name in squares:
            table.play(Guess(min(tv.view.acting), _square(name)))
    tv.frame()
