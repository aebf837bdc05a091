import pytest

from game.engine.moves import (
    End,
    Next,
)
from game.engine.standings import Verdict
from game.engine.state import Phase
from tests.engine.games import (
    go_on,
    guess,
    new_table,
    open_round,
    play_regular_rounds,
    play_round,
    refusal,
    score_round,
)

ONE_POINT, ANOTHER_POINT = "H17", "H13"


def tied_between_1_and_3():
    table = new_table(5)
    play_round(table, {1: ONE_POINT, 3: ANOTHER_POINT})
    play_regular_rounds(table)
    return table


@pytest.mark.parametrize("players", range(3, 11))
def test_everyone_gives_twice_up_to_six_players_and_otherwise_once(players):
    table = new_table(players, first_giver=1)
    lap = [*range(1, players), 0]
    expected = lap * 2 if players <= 6 else lap
    assert table.view().round_count == len(expected)
    assert [play_round(table, {2: ONE_POINT}), *play_regular_rounds(table)] == expected
    assert table.view().standings.winners == (2,)
    assert refusal(table, Next(0)) == "game_over"


def test_nobody_has_won_until_the_last_round_is_left():
    table = new_table(7)
    for _ in range(6):
        play_round(table)
    score_round(table, {0: "H15"})
    assert table.view().last_round
    assert table.view().standings.winners == ()
    go_on(table)
    assert (table.view().phase, table.view().standings.winners) == (Phase.OVER, (0,))


def test_only_tied_leaders_give_in_extra_rounds_clockwise_from_the_last_giver():
    table = tied_between_1_and_3()
    assert table.view().tie_round
    assert [play_round(table) for _ in range(4)] == [1, 3, 1, 3]


def test_a_tied_last_giver_waits_for_the_other_leader():
    table = new_table(7)
    play_round(table, {6: ONE_POINT, 4: ANOTHER_POINT})
    assert play_regular_rounds(table)[-1] == 6
    assert table.view().giver == 4


def test_everyone_guesses_in_an_extra_round():
    table = tied_between_1_and_3()
    open_round(table)
    assert guess(table, "A1", "A2", "A3", "A4") == [2, 3, 4, 0]


def test_a_sole_leader_wins_even_one_who_was_not_tied():
    table = tied_between_1_and_3()
    play_round(table, {4: "H15"})
    assert (table.view().scores, table.view().standings.winners) == ((0, 2, 0, 1, 3), (4,))


def test_the_tied_leaders_are_worked_out_afresh():
    table = tied_between_1_and_3()
    play_round(table, {2: ONE_POINT})
    assert [play_round(table) for _ in range(3)] == [2, 3, 1]


def test_a_tie_below_the_lead_needs_no_extra_round():
    table = new_table()
    play_round(table, {1: "H15", 2: ONE_POINT})
    play_regular_rounds(table)
    assert (table.view().standings.winners, len(table.view().history)) == ((1,), 8)
    assert [table.view().standings.place(seat) for seat in range(4)] == [2, 1, 2, 4]


def test_ending_early_on_a_tie_shares_the_win_and_drops_the_open_round():
    table = new_table()
    play_round(table, {1: ONE_POINT, 3: ANOTHER_POINT})
    open_round(table)
    guess(table, "H15")
    table.play(End(2))
    view = table.view()
    assert (view.scores, view.standings.winners, len(view.history)) == ((0, 1, 0, 1), (1, 3), 1)


@pytest.mark.parametrize(
    ("rules", "hits", "verdict"),
    [
        ({}, {1: ONE_POINT}, Verdict.WINNER),
        ({}, {1: ONE_POINT, 2: ANOTHER_POINT}, Verdict.SHARED_WIN),
        ({}, {}, Verdict.NO_WINNER),
        ({"coop": True}, {1: ONE_POINT}, Verdict.RATING),
    ],
)
def test_a_game_has_a_verdict_once_it_is_over_and_has_a_scored_round(rules, hits, verdict):
    played, unplayed = new_table(4, **rules), new_table(4, **rules)
    play_round(played, hits)
    assert played.view().verdict is Verdict.UNFINISHED
    for table in (played, unplayed):
        table.play(End(0))
    assert (played.view().verdict, unplayed.view().verdict) == (verdict, Verdict.UNFINISHED)
