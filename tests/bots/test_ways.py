"""Doubt, pawns at once and co-op."""

from itertools import combinations
from random import Random
from statistics import mean

import pytest

from game.bots.deciding import decide
from game.bots.guessing import best_square
from game.engine.moves import Cue, Guess, Pick
from game.engine.rules import Guessing, Rules
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import Square, square_named
from game.engine.state import Phase
from game.engine.table import Table
from tests.drivers.seats import seat_for
from tools.measure.computer import play_out
from tools.measure.computer_ways import table_points

BOT, ANN = seat_for("Bot", computer=Level.HARD), seat_for("Ann")
ANNS_SQUARE = square_named("G22")


def after_cue(cue, *guessers, **rules):
    table = Table(Setup((seat_for("Giver"), *guessers), rules=Rules(free_pick=True, **rules)))
    table.play(Pick(0, Square(8, 5)))
    table.play(Cue(0, cue))
    return table


def computers_squares(table, language="en", seed=0):
    squares, dice = [], Random(seed)
    while table.view().phase is Phase.FIRST_GUESS:
        move = decide(table.view(min(table.view().acting)), language, dice).move
        table.play(move)
        squares.append(move.square)
    return squares


@pytest.mark.parametrize(
    ("cue", "language", "follows"),
    [
        ("coal", "en", True),
        ("elephant", "en", True),
        ("cột điện", "vi", True),
        ("Wicked", "en", True),
        ("lemon", "en", False),
        ("snow", "en", False),
    ],
)
def test_in_doubt_it_gives_weight_to_peoples_pawns(cue, language, follows):
    table = after_cue(cue, ANN, BOT)
    table.play(Guess(1, ANNS_SQUARE))
    (square,) = computers_squares(table, language)
    assert square.distance(ANNS_SQUARE if follows else best_square(cue, language)) <= 1 + follows


@pytest.mark.parametrize("guessing", Guessing)
def test_computers_do_not_pile_onto_one_random_guess(guessing):
    games = (
        computers_squares(after_cue("zxqv", BOT, BOT, BOT, guessing=guessing), seed=seed)
        for seed in range(20)
    )
    gaps = [a.distance(b) for squares in games for a, b in combinations(squares, 2)]
    assert min(gaps) > 0 and mean(gap > 2 for gap in gaps) > 0.95


@pytest.mark.parametrize("guessing", Guessing)
def test_computers_do_not_pile_onto_one_unsure_reading(guessing):
    one, other = computers_squares(after_cue("cột điện", BOT, BOT, guessing=guessing), "vi")
    assert one.distance(other) > 1


def test_at_once_rivals_share_the_best_square():
    squares = computers_squares(after_cue("lemon", *[BOT] * 5, guessing=Guessing.AT_ONCE))
    assert squares.count(best_square("lemon", "en")) >= 2


@pytest.mark.parametrize("cue", ["zxqv", "coal", "lemon"])
@pytest.mark.parametrize("coop", [False, True])
def test_at_once_a_hidden_pawn_changes_nothing(cue, coop):
    table = after_cue(cue, ANN, BOT, guessing=Guessing.AT_ONCE, coop=coop)
    before = decide(table.view(2), "en", Random(0))
    table.play(Guess(1, before.move.square))
    assert decide(table.view(2), "en", Random(0)) == before
    assert not before.follows_others


def test_in_coop_spreading_out_earns_the_table_more():
    rules = Rules(cues=1, guessing=Guessing.AT_ONCE)
    partners, rivals = (
        sum(table_points(rules, 3, seed, as_rivals=as_rivals) for seed in range(25))
        for as_rivals in (False, True)
    )
    assert partners > rivals


@pytest.mark.parametrize("cues", [1, 2])
def test_computers_finish_a_game_with_every_house_rule(cues):
    rules = Rules(laps=1, cues=cues, guessing=Guessing.AT_ONCE, coop=True, long_cues=True)
    table = Table(Setup((BOT, BOT, seat_for("", computer=Level.HARD, free_pick=True)), rules=rules))
    list(play_out(table, "en", Random(0)))
    assert table.view().table_score >= 3 * cues
