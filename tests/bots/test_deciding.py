from collections import Counter
from random import Random

import pytest

from game.bots.deciding import decide
from game.bots.guessing import best_square
from game.bots.repertoire import repertoire
from game.colour.board import CLASSIC
from game.engine.moves import (
    Cue,
    Guess,
    Pick,
    Skip,
    Takeover,
    Timeout,
)
from game.engine.rules import Rules
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.table import Table
from tests.drivers.seats import seat_for
from tools.measure.computer import play_out, seat_levels

COMPUTER = seat_for("Bot", computer=Level.HARD)
FAR_CORNER = Square(14, 27)


def table_after_cue(cue, *guessers):
    table = Table(Setup((seat_for("Giver"), *guessers), rules=Rules(free_pick=True)))
    table.play(Pick(0, Square(8, 5)))
    table.play(Cue(0, cue))
    return table


def next_decision(table, seed=0):
    return decide(table.view(table.view().turn), "en", Random(seed))


def test_it_reads_a_known_cue():
    decision = next_decision(table_after_cue("lemon", COMPUTER, seat_for("Ann")))
    assert decision.move == Guess(1, best_square("lemon", "en"))
    assert (decision.unknown_cue, decision.follows_others) == (None, False)


@pytest.mark.parametrize("cue", ["zxqv", None])
def test_without_a_cue_it_follows_the_other_pawns(cue):
    table = table_after_cue(cue, seat_for("Ann"), COMPUTER)
    table.play(Guess(1, FAR_CORNER))
    decision = next_decision(table)
    assert decision.move.square.distance(FAR_CORNER) == 1
    assert (decision.unknown_cue, decision.follows_others) == (cue, True)


def test_it_follows_people_rather_than_computers():
    table = table_after_cue("zxqv", COMPUTER, seat_for("Ann"), COMPUTER)
    table.play(Guess(1, Square(5, 5)))
    table.play(Guess(2, FAR_CORNER))
    assert next_decision(table).move.square.distance(FAR_CORNER) == 1


def test_with_nobody_to_follow_it_guesses_at_random():
    table = table_after_cue("zxqv", COMPUTER, seat_for("Ann"))
    decisions = [next_decision(table, seed) for seed in range(10)]
    assert len({decision.move.square for decision in decisions}) >= 8
    assert {(each.unknown_cue, each.follows_others) for each in decisions} == {("zxqv", False)}


def test_an_unknown_second_cue_leaves_the_first_in_force():
    table = table_after_cue("lemon", seat_for("Ann"), COMPUTER)
    table.play(Timeout(1))
    table.play(next_decision(table).move)
    table.play(Cue(0, "zxqv"))
    decision = next_decision(table)
    assert decision.move.square.distance(best_square("lemon", "en")) == 1
    assert (decision.unknown_cue, decision.follows_others) == ("zxqv", False)


@pytest.mark.parametrize("cue", ["lemon", "zxqv", "more", None])
def test_it_takes_over_from_a_giver_in_mid_round(cue):
    table = table_after_cue(cue, COMPUTER, COMPUTER)
    table.play(Takeover(0, COMPUTER))
    turns = list(play_out(table, "en", Random(0)))
    second = next(turn.move.text for turn in turns if turn.phase is Phase.SECOND_CUE)
    assert best_square(second, "en").distance(Square(8, 5)) <= 2


@pytest.mark.parametrize(("language", "free_pick"), [("vi", True), ("en", False), ("de", True)])
def test_ten_computers_finish_a_game_legally(language, free_pick):
    table = Table(Setup((COMPUTER,) * 10, rules=Rules(free_pick=free_pick)))
    assert len(list(play_out(table, language, Random(0)))) >= 10 * 21


def test_it_skips_the_second_cue_when_none_is_left():
    table = table_after_cue("lemon", seat_for("Ann"), seat_for("Ben"))
    table.play(Timeout(1))
    table.play(Timeout(2))
    every_cue = tuple(cue.text for cue in repertoire(CLASSIC, "en"))
    view = table.view(0)._replace(used_cues=every_cue)
    assert decide(view, "en", Random(0)).move == Skip(0)


def test_the_same_dice_give_the_same_game():
    def moves(seed):
        return [turn.move for turn in play_out(seat_levels(0), "en", Random(seed))]

    assert moves(1) == moves(1) != moves(2)


def test_it_will_not_move_out_of_turn():
    with pytest.raises(ValueError, match="seat 1"):
        decide(seat_levels(0).view(1), "en", Random(0))


def test_the_levels_finish_in_order():
    totals = Counter()
    for seed in range(16):
        table = seat_levels(seed)
        list(play_out(table, ("en", "vi")[seed % 2], Random(seed)))
        view = table.view()
        totals.update({player.computer: view.scores[at] for at, player in enumerate(view.seats)})
    assert totals[Level.HARD] > totals[Level.NORMAL] > totals[Level.EASY]
