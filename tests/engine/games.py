"""Short ways to play games in tests."""

import pytest

from game.engine.errors import RuleError
from game.engine.moves import Do, Level, Move, Player, Setup
from game.engine.squares import SQUARES, square_named
from game.engine.state import CUE_PHASES, Phase
from game.engine.table import Table

TARGET = "H15"


def new_table(players=4, *, first_giver=0, free_pick=True, seed=0, deck=None, computers=()):
    seats = tuple(
        Player("ABCDEFGHIJKL"[seat], computer=Level.NORMAL if seat in computers else None)
        for seat in range(players)
    )
    return Table(Setup(seats, first_giver, free_pick, seed, deck))


def turn(table, do, square=None, text=None):
    """Whoever is on turn makes the move."""
    seat = table.view().turn
    table.play(Move(seat, do, square and square_named(square), text))
    return seat


def open_round(table, target=TARGET, cue=None):
    view = table.view(table.view().giver)
    turn(table, Do.PICK, view.card[0].name if view.card else target)
    turn(table, Do.CUE, text=cue)


def guess(table, *squares):
    """The seats that placed these pawns, in order."""
    return [turn(table, Do.GUESS, square) for square in squares]


def miss(table):
    """A guess that scores nothing."""
    view = table.view(table.view().giver)
    taken = {pawn.square for pawn in view.pawns}
    far = next(one for one in SQUARES if one.distance(view.target) > 2 and one not in taken)
    return turn(table, Do.GUESS, far.name)


def score_round(table, hits=None):
    """A round of one cue in which only the seats in `hits` aim, at the squares given."""
    giver = table.view().giver
    open_round(table)
    while (view := table.view()).phase is Phase.FIRST_GUESS:
        if view.turn in (hits or {}):
            guess(table, hits[view.turn])
        else:
            miss(table)
    turn(table, Do.SKIP)
    return giver


def go_on(table):
    table.play(Move(table.view().in_play[0], Do.NEXT))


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
    table.play(Move(len(table.view().players), Do.JOIN, player=Player(name)))


def all_views(table):
    return [table.view(seat) for seat in (None, *range(len(table.view().players)))]


def refusal(table, move):
    """The error code for an illegal move, which must change nothing."""
    before = all_views(table), table.moves, table.revision
    with pytest.raises(RuleError) as caught:
        table.play(move)
    assert (all_views(table), table.moves, table.revision) == before
    return caught.value.code


def random_turn(table, dice):
    """A legal move that carries the game forward."""
    view = table.view(table.view().giver)
    if view.phase is Phase.SCORED:
        return Move(dice.choice(view.in_play), Do.NEXT)
    if view.phase is Phase.PICK:
        return Move(view.turn, Do.PICK, dice.choice(view.card or SQUARES))
    if view.phase is Phase.SECOND_CUE and dice.random() < 0.25:
        return Move(view.turn, dice.choice([Do.SKIP, Do.TIMEOUT]))
    if view.phase in CUE_PHASES:
        return Move(view.turn, Do.CUE, text=dice.choice([None, "sunset", "cà chua", 'a "b"\\']))
    if dice.random() < 0.1:
        return Move(view.turn, Do.TIMEOUT)
    taken = {pawn.square for pawn in view.pawns}
    reach = dice.choice([1, 2, 5])
    while True:
        row, column = (place + dice.randint(-reach, reach) for place in view.target)
        square = view.target._replace(row=row, column=column)
        if square.on_board and square not in taken:
            return Move(view.turn, Do.GUESS, square)
        reach += 1


def random_interruption(table, dice):
    """A move from the pause screen, which may well be illegal."""
    view = table.view()
    seat = dice.randrange(len(view.players))
    name = dice.choice(["A", "a", "Bà Ngoại", "", " x\u200b\n", "a name that is much too long"])
    player = Player(name, dice.choice(["", "star"]), dice.choice([None, *Level]))
    return dice.choice(
        [
            Move(len(view.players), Do.JOIN, player=player),
            Move(seat, Do.LEAVE),
            Move(seat, Do.TAKEOVER, player=player),
            Move(seat, Do.RENAME, text=name),
            Move(seat, Do.COLOUR_HELP, on=dice.random() < 0.5),
            Move(view.giver, Do.SPELL, text="lemon"),
        ]
    )
