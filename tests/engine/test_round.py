from dataclasses import replace

import pytest

from game.engine.errors import RuleError
from game.engine.moves import (
    Cue,
    Guess,
    Next,
    Pick,
    Skip,
    Spell,
    Timeout,
)
from game.engine.play import apply, start
from game.engine.squares import Square, square_named
from game.engine.state import Phase
from tests.engine.games import go_on, guess, new_table, open_round, refusal, score_round, turn

A1 = Square(0, 0)


@pytest.mark.parametrize("players", [0, 2, 11])
def test_a_game_needs_3_to_10_players(players):
    with pytest.raises(RuleError, match="player_count"):
        new_table(players)


@pytest.mark.parametrize("seat", [-1, 4])
def test_the_first_giver_has_a_seat(seat):
    with pytest.raises(RuleError, match="no_such_first_giver"):
        new_table(4, first_giver=seat)


def test_the_target_must_be_on_the_card():
    table = new_table(free_pick=False)
    card, next_card = table.setup.deck[:2]
    assert refusal(table, Pick(0, next_card[0])) == "not_on_card"
    assert all(table.allows(Pick(0, square)) for square in card)


def test_free_pick_draws_no_card_and_allows_any_square_of_the_board():
    table = new_table(free_pick=True)
    assert table.view(0).card is None
    assert all(table.allows(Pick(0, square)) for square in (A1, Square(15, 29)))
    for square in (Square(16, 0), Square(0, 30), Square(-1, 0)):
        assert refusal(table, Pick(0, square)) == "off_board"


def test_first_guesses_go_clockwise_and_second_guesses_come_back():
    table = new_table(5, first_giver=2)
    open_round(table)
    assert guess(table, "A1", "A2", "A3", "A4") == [3, 4, 0, 1]
    assert turn(table, Cue) == 2
    assert guess(table, "B1", "B2", "B3", "B4") == [1, 0, 4, 3]
    assert table.view().phase is Phase.SCORED


def test_a_square_holds_one_pawn_even_of_the_same_player():
    table = new_table(3)
    open_round(table)
    guess(table, "A1")
    assert refusal(table, Guess(2, A1)) == "taken"
    guess(table, "A2")
    turn(table, Cue)
    assert refusal(table, Guess(2, square_named("A2"))) == "taken"


def test_each_step_allows_only_its_own_moves_and_only_by_the_player_on_turn():
    steps = [
        (0, {Pick}, Pick),
        (0, {Cue}, Cue),
        (1, {Guess, Timeout}, Guess),
        (2, {Guess, Timeout}, Guess),
        (0, {Cue, Skip, Timeout}, Cue),
        (2, {Guess, Timeout}, Guess),
        (1, {Guess, Timeout}, Guess),
    ]
    kinds = (Pick, Cue, Guess, Skip, Timeout, Next)
    table = new_table(3)

    def move(kind, seat, square):
        return kind(seat, square) if kind in (Pick, Guess) else kind(seat)

    def allowed():
        moves = (move(do, seat, A1) for seat in range(-1, 4) for do in kinds)
        return {(one.seat, type(one)) for one in moves if table.allows(one)}

    for column, (seat, legal, made) in enumerate(steps):
        assert allowed() == {(seat, do) for do in legal}
        table.play(move(made, seat, Square(5, column)))
    assert allowed() == {(seat, Next) for seat in range(3)}


def test_skipping_the_second_cue_scores_at_once():
    table = new_table()
    score_round(table, {1: "H15"})
    view = table.view()
    assert (view.phase, len(view.pawns), view.scores) == (Phase.SCORED, 3, (1, 3, 0, 0))


def test_pawns_go_home_and_the_next_player_clockwise_gives():
    table = new_table(first_giver=3)
    score_round(table)
    go_on(table)
    view = table.view(0)
    assert (view.giver, view.phase, view.round_number) == (0, Phase.PICK, 2)
    assert (view.pawns, view.cues, view.target) == ((), (), None)


def test_a_guesser_out_of_time_places_no_pawn_and_a_giver_skips():
    table = new_table(3)
    open_round(table)
    assert turn(table, Timeout) == 1
    assert guess(table, "H15") == [2]
    assert turn(table, Timeout) == 0
    assert (table.view().phase, table.view().scores) == (Phase.SCORED, (2, 0, 3))


def test_a_guesser_who_ran_out_of_time_still_has_a_second_guess():
    table = new_table(3)
    open_round(table)
    turn(table, Timeout)
    turn(table, Timeout)
    turn(table, Cue)
    assert guess(table, "A1", "A2") == [2, 1]


def test_the_engine_takes_any_cue_of_up_to_40_characters():
    state = apply(start(new_table().setup), Pick(0, A1))
    cue = Cue(0, "darker red, left of B12".ljust(40, "!"))
    assert apply(state, cue).round.cues == (cue.text,)
    with pytest.raises(RuleError, match="cue_too_long"):
        apply(state, replace(cue, text=cue.text + "!"))


def test_only_the_giver_spells_a_spoken_cue_and_only_once():
    table = new_table()
    open_round(table, cue=None)
    assert refusal(table, Spell(1, "sea")) == "not_your_turn"
    assert refusal(table, Spell(0, " ")) == "no_text"
    table.play(Spell(0, "sea"))
    assert (table.view().cues, table.view().turn) == (("sea",), 1)
    assert refusal(table, Spell(0, "sky")) == "nothing_to_spell"
