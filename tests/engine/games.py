"""Short ways to play games in tests."""

import pytest

from game.engine.errors import RuleError
from game.engine.moves import (
    ColourHelp,
    Cue,
    Guess,
    Join,
    LastLap,
    Leave,
    Next,
    Pick,
    Rename,
    Skip,
    Spell,
    Takeover,
    Timeout,
)
from game.engine.rules import Rules
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import SQUARES, square_named
from game.engine.state import CUE_PHASES, Phase
from game.engine.table import Table
from tests.drivers.seats import seat_for

TARGET = "H15"


def new_table(
    players=4, *, first_giver=0, free_pick=True, seed=0, deck=None, computers=(), **rules
):
    seats = tuple(
        seat_for("ABCDEFGHIJKL"[seat], computer=Level.NORMAL if seat in computers else None)
        for seat in range(players)
    )
    return Table(Setup(seats, first_giver, Rules(free_pick, **rules), seed, deck))


def turn(table, kind, square=None, **fields):
    """Whoever is on turn makes the move."""
    seat = table.view().turn
    table.play(kind(seat, *([square_named(square)] if square else []), **fields))
    return seat


def open_round(table, target=TARGET, cue=None):
    view = table.view(table.view().giver)
    turn(table, Pick, view.card[0].name if view.card else target)
    turn(table, Cue, text=cue)


def guess(table, *squares):
    """The seats that placed these pawns, in order."""
    return [turn(table, Guess, square) for square in squares]


def miss(table):
    """A guess that scores nothing."""
    view = table.view(table.view().giver)
    taken = {pawn.square for pawn in view.pawns}
    far = next(one for one in SQUARES if one.distance(view.target) > 2 and one not in taken)
    return turn(table, Guess, far.name)


def score_round(table, hits=None):
    """A round of one cue in which only the seats in `hits` aim, at the squares given."""
    giver = table.view().giver
    open_round(table)
    while (view := table.view()).phase is Phase.FIRST_GUESS:
        if view.turn in (hits or {}):
            guess(table, hits[view.turn])
        else:
            miss(table)
    turn(table, Skip)
    return giver


def go_on(table):
    table.play(Next(table.view().in_play[0]))


def play_round(table, hits=None):
    giver = score_round(table, hits)
    go_on(table)
    return giver


def play_regular_rounds(table):
    """The givers of the remaining regular rounds, in which nobody scores."""
    givers = []
    while table.view().phase is not Phase.OVER and not table.view().tie_round:
        givers.append(play_round(table))
    return givers


def join(table, name="New"):
    table.play(Join(len(table.view().seats), seat_for(name)))


def all_views(table):
    return [table.view(seat) for seat in (None, *range(len(table.view().seats)))]


def refusal(table, move):
    """The error code for an illegal move, which must change nothing."""
    before = all_views(table), table.moves
    with pytest.raises(RuleError) as caught:
        table.play(move)
    assert (all_views(table), table.moves) == before
    return caught.value.code


def random_turn(table, dice):
    """A legal move that carries the game forward."""
    view = table.view(table.view().giver)
    if view.phase is Phase.SCORED:
        return Next(dice.choice(view.in_play))
    seat = dice.choice(sorted(view.acting))
    if view.phase is Phase.PICK:
        return Pick(seat, dice.choice(view.card or SQUARES))
    if view.phase is Phase.SECOND_CUE and dice.random() < 0.25:
        return dice.choice([Skip, Timeout])(seat)
    if view.phase in CUE_PHASES:
        return Cue(seat, dice.choice([None, "sunset", "cà chua", 'a "b"\\']))
    if dice.random() < 0.1:
        return Timeout(seat)
    taken = view.taken_for(seat)
    reach = dice.choice([1, 2, 5])
    while True:
        row, column = (place + dice.randint(-reach, reach) for place in view.target)
        square = view.target._replace(row=row, column=column)
        if square.on_board and square not in taken:
            return Guess(seat, square)
        reach += 1


def random_interruption(table, dice):
    """A move from the pause screen, which may well be illegal."""
    view = table.view()
    seat = dice.randrange(len(view.seats))
    name = dice.choice(["A", "a", "Bà Ngoại", "", " x\u200b\n", "a name that is much too long"])
    player = seat_for(name, dice.choice(["", "star"]), dice.choice([None, *Level]))
    return dice.choice(
        [
            Join(len(view.seats), player),
            Leave(seat),
            LastLap(seat),
            Takeover(seat, player),
            Rename(seat, name),
            ColourHelp(seat, on=dice.random() < 0.5),
            Spell(view.giver, "lemon"),
        ]
    )
