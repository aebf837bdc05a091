from collections import Counter

import pytest

from game.engine.moves import (
    Cue,
)
from game.engine.rules import Rules
from game.engine.squares import SQUARES, square_named
from tests.engine.games import go_on, guess, new_table, open_round, play_round, score_round, turn


def scores_after(players, first, second, target="H15"):
    table = new_table(players)
    open_round(table, target)
    guess(table, *first.split())
    turn(table, Cue)
    guess(table, *second.split())
    return table.view().scores


@pytest.mark.parametrize(
    ("square", "owner", "giver"),
    [
        ("H15", 3, 1),
        ("H16", 2, 1),
        ("G14", 2, 1),
        ("J15", 1, 0),
        ("F13", 1, 0),
        ("J16", 1, 0),
        ("H18", 0, 0),
        ("E12", 0, 0),
    ],
)
@pytest.mark.parametrize(("players", "factor"), [(3, 2), (4, 1), (10, 1)])
def test_points_by_distance_and_the_double_for_three(square, owner, giver, players, factor):
    table = new_table(players)
    score_round(table, {1: square})
    assert table.view().scores == (giver * factor, owner, *[0] * (players - 2))


def test_both_pawns_of_everybody_count():
    assert scores_after(4, "H15 F13 I16", "A1 H18 G14") == (3, 5, 1, 2)


def test_a_full_frame_gives_the_giver_nine_and_a_guesser_five():
    scores = scores_after(6, "H15 G14 G15 G16 H14", "J15 H16 I14 I15 I16")
    assert scores == (9, 5, 4, 4, 4, 3)


@pytest.mark.parametrize(
    ("target", "counts"),
    [("H15", (1, 8, 16)), ("A1", (1, 3, 5)), ("P30", (1, 3, 5)), ("A15", (1, 5, 9))],
)
def test_the_frame_hangs_over_the_edge(target, counts):
    found = Counter(Rules().points(square, square_named(target)) for square in SQUARES)
    assert (found[3], found[2], found[1]) == counts


def test_scores_go_on_past_fifty():
    table = new_table(6)
    for _ in range(12):
        open_round(table)
        for own, others in (("H15", "G14 G15 G16 H14 H16"), ("I15", "I14 I16 A1 A2 A3")):
            spare = iter(others.split())
            for _ in range(5):
                guess(table, own if table.view().turn == 0 else next(spare))
            if own == "H15":
                turn(table, Cue)
        go_on(table)
    assert table.view().scores[0] == 10 * 5 + 2 * 7


def test_points_add_up_over_rounds():
    table = new_table()
    play_round(table, {1: "H15"})
    play_round(table, {0: "H16", 2: "H17"})
    assert table.view().scores == (3, 4, 1, 0)
