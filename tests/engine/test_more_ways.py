"""Doubles, the quiz and the helping hand, and what a view says of a seat and of the standings."""

import pytest

from game.engine.moves import Cue, Double, End, Join, Leave, Skip, Takeover, Timeout
from game.engine.rules import Guessing
from game.engine.seats import Person, Seat
from game.engine.state import Phase
from game.engine.views import Task
from tests.engine.games import (
    go_on,
    guess,
    new_table,
    open_round,
    play_round,
    refusal,
    turn,
)


def test_a_double_counts_the_seats_round_twice_and_not_the_givers():
    table = new_table(doubles=True)
    open_round(table)
    assert refusal(table, Double(2)) == "not_your_turn"
    table.play(Double(1))
    guess(table, "H15", "H16", "A1")
    turn(table, Cue)
    guess(table, "A2", "A3")
    assert refusal(table, Double(1)) == "double_spent"
    guess(table, "G14")
    assert table.view().scores == (3, 10, 2, 0)
    go_on(table)
    assert table.view().doubles_left == {0, 2, 3}


def test_a_dropped_round_gives_the_double_back_and_a_time_out_does_not():
    table = new_table(5, doubles=True)
    open_round(table)
    table.play(Double(1))
    table.play(Leave(0))
    open_round(table)
    table.play(Double(2))
    for _ in range(3):
        turn(table, Timeout)
    turn(table, Skip)
    assert table.view().doubles_left == {1, 3, 4}


@pytest.mark.parametrize("rules", [{}, {"doubles": True, "coop": True}])
def test_there_is_no_double_without_the_rule_or_in_co_op(rules):
    table = new_table(**rules)
    open_round(table)
    assert (refusal(table, Double(1)), table.view(1).may) == ("no_doubles", {"guess"})


def test_the_last_chance_for_a_double_is_a_seats_last_round_as_a_guesser():
    table, chances = new_table(3, doubles=True, laps=1), []
    for _ in range(3):
        chances.append(table.view().last_chance & set(table.view().guessers))
        play_round(table)
    assert chances == [set(), {2}, {0, 1}]


def test_in_a_quiz_one_seat_gives_every_round_for_nothing_and_leaders_share_the_win():
    table = new_table(3, first_giver=1, quiz=2, laps=3)
    assert [play_round(table, {0: "H16", 2: "H14"}) for _ in range(2)] == [1, 1]
    view = table.view()
    assert (view.phase, view.scores) == (Phase.OVER, (4, 0, 4))
    assert (view.standings.winners, view.standings.order) == ((0, 2), (2, 0))


def test_a_quiz_needs_only_two_seats_and_ends_if_its_giver_leaves():
    assert new_table(2, quiz=1).view().round_count == 1
    table = new_table(3, quiz=5)
    table.play(Leave(0))
    assert table.view().phase is Phase.OVER


@pytest.mark.parametrize(
    ("squares", "points", "givers"),
    [(("H16", "H14"), 5, 2), (("H17", "H18"), 3, 0), (("H19", "A9"), 0, 0)],
)
def test_a_helping_hand_scores_one_square_nearer_and_at_most_five(squares, points, givers):
    table = new_table()
    table.play(Takeover(1, Seat.of(Person("Kid", helping_hand=True))))
    open_round(table)
    guess(table, squares[0], "A1", "A2")
    turn(table, Cue)
    guess(table, "A3", "A4", squares[1])
    assert table.view().scores[:2] == (givers, points)


def test_a_view_says_where_each_seat_stands():
    table = new_table(guessing=Guessing.AT_ONCE)
    table.play(Join(4, Seat.of(Person("E"))))
    assert table.view().tasks == (Task.PICK, *[Task.WAIT] * 3, Task.SIT_OUT)
    open_round(table, cue="moss")
    table.play(Timeout(1))
    assert table.view().tasks[:3] == (Task.WATCH, Task.PAWN_DOWN, Task.GUESS)
    table.play(Timeout(2)), table.play(Timeout(3))
    assert table.view(0).may == {"cue", "skip"}
    table.play(Cue(0, "fern"))
    table.play(Timeout(3))
    assert (table.view(3).task, table.view(3).may) == (Task.PAWNS_DOWN, set())


def test_nobody_wins_on_no_points():
    table = new_table()
    play_round(table)
    table.play(End(0))
    assert table.view().standings.winners == ()


def test_the_tracks_length_stays_when_somebody_joins():
    table = new_table()
    length = table.view().track_length
    table.play(Join(4, Seat.of(Person("E"))))
    assert table.view().track_length == length == 20
