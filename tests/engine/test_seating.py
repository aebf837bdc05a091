from game.engine.moves import (
    Cue,
    Join,
    Leave,
    Next,
    Skip,
    Takeover,
)
from game.engine.seats import Level
from game.engine.state import Phase
from tests.drivers.seats import seat_for
from tests.engine.games import (
    go_on,
    guess,
    join,
    new_table,
    open_round,
    play_regular_rounds,
    play_round,
    refusal,
    score_round,
    turn,
)


def leave(table, seat):
    table.play(Leave(seat))


def joining(seat):
    return Join(seat, seat_for("New"))


def test_a_newcomer_gets_the_next_number_and_starts_next_round_with_nothing():
    table = new_table(3)
    open_round(table)
    assert refusal(table, joining(4)) == "wrong_new_seat"
    join(table)
    assert guess(table, "A1", "A2") == [1, 2]
    turn(table, Skip)
    go_on(table)
    assert table.view().scores[3] == 0
    open_round(table)
    assert guess(table, "A1", "A2", "A3") == [2, 3, 0]


def test_a_newcomer_sits_just_before_the_first_givers_place():
    table = new_table(4, first_giver=2)
    join(table)
    assert play_regular_rounds(table) == [2, 3, 0, 1, 4] * 2


def test_that_place_stays_put_when_the_first_giver_leaves():
    table = new_table(4, first_giver=2)
    play_round(table)
    leave(table, 2)
    join(table)
    assert play_regular_rounds(table) == [3, 0, 1, 4, 3, 0, 1, 4]


def test_a_newcomer_in_the_last_round_of_the_first_lap_gives_next():
    table = new_table(3)
    play_round(table)
    play_round(table)
    join(table)
    assert play_regular_rounds(table) == [2, 3, 0, 1, 2, 3]


def test_the_number_of_laps_is_fixed_at_the_start():
    six, seven = new_table(6), new_table(7)
    join(six)
    leave(seven, 6)
    assert play_regular_rounds(six) == [*range(7)] * 2
    assert play_regular_rounds(seven) == [*range(6)]


def test_nobody_joins_in_the_last_round_or_a_tie_round():
    table = new_table(7)
    for _ in range(6):
        assert table.allows(joining(7))
        play_round(table)
    assert refusal(table, joining(7)) == "too_late_to_join"
    play_round(table)
    assert table.view().tie_round
    assert refusal(table, joining(7)) == "too_late_to_join"


def test_ten_in_play_is_the_limit_and_seat_numbers_are_not_reused():
    table = new_table(10)
    assert refusal(table, joining(10)) == "table_full"
    leave(table, 4)
    assert refusal(table, joining(4)) == "wrong_new_seat"
    table.play(joining(10))
    assert table.view().in_play == (0, 1, 2, 3, 5, 6, 7, 8, 9, 10)


def test_somebody_who_leaves_takes_their_pawns_and_is_skipped():
    table = new_table(5)
    open_round(table)
    guess(table, "H15")
    leave(table, 1)
    assert guess(table, "H15", "A1", "A2") == [2, 3, 4]
    turn(table, Cue)
    assert guess(table, "B1", "B2", "B3") == [4, 3, 2]
    assert table.view().scores == (1, 0, 3, 0, 0)
    assert refusal(table, Next(1)) == "has_left"
    go_on(table)
    assert table.view().giver == 2


def test_the_round_goes_on_when_the_last_guesser_leaves_on_their_turn():
    table = new_table(5)
    open_round(table)
    guess(table, "A1", "A2", "A3")
    leave(table, 4)
    assert table.view().phase is Phase.SECOND_CUE
    turn(table, Cue)
    guess(table, "B1", "B2")
    leave(table, 1)
    assert table.view().phase is Phase.SCORED


def test_somebody_who_left_never_leads():
    table = new_table()
    play_round(table, {1: "H15"})
    leave(table, 1)
    play_regular_rounds(table)
    assert table.view().standings.winners == (0,)


def test_the_round_of_a_giver_who_leaves_is_dropped_with_its_card():
    table = new_table(free_pick=False)
    open_round(table)
    guess(table, table.view(0).target.name)
    leave(table, 0)
    view = table.view(1)
    assert (view.phase, view.giver, view.pawns, view.history) == (Phase.PICK, 1, (), ())
    assert (view.scores, view.card) == ((0, 0, 0, 0), table.setup.deck[1])


def test_a_scored_round_stands_when_its_giver_leaves():
    table = new_table()
    score_round(table, {1: "H15"})
    leave(table, 0)
    go_on(table)
    assert (table.view().scores, table.view().giver) == ((1, 3, 0, 0), 1)


def test_a_tie_round_whose_giver_leaves_makes_the_other_leader_win():
    table = new_table(7)
    play_round(table, {1: "H17", 3: "H13"})
    play_regular_rounds(table)
    leave(table, 1)
    assert table.view().standings.winners == (3,)


def test_three_seats_stay_in_play():
    table = new_table(3)
    assert {refusal(table, Leave(seat)) for seat in range(3)} == {"too_few_left"}


def test_a_newcomer_makes_up_the_numbers_only_between_rounds():
    table = new_table(3)
    join(table)
    assert refusal(table, Leave(1)) == "too_few_left"
    score_round(table)
    leave(table, 1)
    go_on(table)
    assert table.view().in_play == (0, 2, 3)


def test_the_double_follows_the_number_of_players_when_the_round_is_scored():
    shrunk, grown = new_table(4), new_table(3)
    open_round(shrunk)
    guess(shrunk, "H15", "A1", "A2")
    leave(shrunk, 3)
    turn(shrunk, Skip)
    assert shrunk.view().scores[0] == 2
    join(grown)
    play_round(grown, {2: "H15"})
    play_round(grown, {2: "H15"})
    assert grown.view().scores[:2] == (2, 1)


def test_a_takeover_keeps_the_seats_pawns_and_points():
    table = new_table()
    play_round(table, {2: "H15"})
    open_round(table)
    guess(table, "A1")
    before = table.view()
    table.play(Takeover(2, seat_for("Robo", "tree", Level.HARD)))
    after = table.view()
    assert after.seats[2] == seat_for("Robo", before.seats[2].pawn, Level.HARD, id="name:robo")
    assert (after.scores, after.pawns, after.turn) == (before.scores, before.pawns, before.turn)
