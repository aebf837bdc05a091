"""The practice round: a mascot gives an easy cue, and everybody places a pawn. It is not saved."""

from collections.abc import Sequence

from game.colour.board import board_named
from game.colour.oklab import from_hex, oklab
from game.engine.moves import Cue, Pick
from game.engine.rules import MOST_PLAYERS, Rules
from game.engine.seats import Level, Seat
from game.engine.setup import Setup
from game.engine.table import Table
from game.words.i18n.locale import translate

# By board, the colour of the thing that `practice.cue.<board>` names.
_COLOURS = {"classic": "#f88428", "sea": "#74acf4", "dusk": "#5c3820"}


def practice_table(seats: Sequence[Seat], chosen: Rules, language: str) -> Table:
    """On the chosen game's board and with its way of guessing, just before the first guess."""
    if len(seats) < MOST_PLAYERS:
        seats = (*seats, Seat(computer=Level.NORMAL))
    elif not any(seat.computer for seat in seats):  # no pawn is left, so the last has a twin
        seats = (*seats, Seat(seats[-1].pawn, computer=Level.NORMAL))
    giver = max(range(len(seats)), key=lambda seat: (bool(seats[seat].computer), seat))
    # Only the first round is played. Nobody could join if it were also the last.
    rules = Rules(free_pick=True, cues=1, guessing=chosen.guessing, board=chosen.board, quiz=2)
    table = Table(Setup(tuple(seats), giver, rules, language=language, practice=True))
    table.play(
        Pick(giver, board_named(rules.board).nearest(oklab(from_hex(_COLOURS[rules.board]))))
    )
    table.play(Cue(giver, translate(language, f"practice.cue.{rules.board}")))
    return table
