from random import Random

import pytest

from game.bots.cue_reader import learn
from game.bots.deciding import decide, would_understand
from game.bots.guessing import best_square
from game.cli import main
from game.colour.board import CLASSIC, DUSK
from game.engine.moves import Cue, Guess, Next, Pick, Skip, Timeout
from game.engine.rules import Rules
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import Square, square_named
from game.engine.state import Phase
from game.engine.table import Table
from game.history.household import Household
from game.history.identity import introduce_people, parts_by_person
from game.history.summary import summarise
from game.people.register import Register
from game.words.descriptions import hue_region
from tests.drivers.past_games import keep
from tests.drivers.seats import seat_for

BOT = seat_for("Bot", computer=Level.HARD)
CAT, FAR = square_named("L22"), square_named("C3")
BY_THE_CAT = [square_named(name) for name in ("L23", "K22")]


def seat(*players, board="classic"):
    players = tuple(seat_for(one) if isinstance(one, str) else one for one in players)
    return Table(Setup(players, rules=Rules(free_pick=True, board=board)))


def play_round(table, cue, target, pawns=(), second=None):
    giver, pawns = table.view().giver, iter(pawns)
    table.play(Pick(giver, target))
    for text in (cue, second):
        table.play(Cue(giver, text) if text else Skip(giver))
        while table.view().phase in (Phase.FIRST_GUESS, Phase.SECOND_GUESS):
            turn, square = table.view().turn, next(pawns, None)
            table.play(Guess(turn, square) if square else Timeout(turn))
    return table


def learned_from(*tables, forgotten=None):
    summaries = [summarise(table.view()) for table in tables]
    register = Register()
    introduce_people(parts_by_person(summaries), register)
    if forgotten:
        register.forget(forgotten)
    return learn(Household(summaries, register), "en")


def decision_on(cue, learned, giver="Ann", others=("Zoe",)):
    table = seat(giver, BOT, *others)
    table.play(Pick(0, Square(0, 0)))
    table.play(Cue(0, cue))
    return decide(table.view(1), "en", Random(0), learned)


def cues_given(learned, *people):
    table = seat(BOT, *people)
    table.play(Pick(0, CAT))
    decisions = (decide(table.view(0), "en", Random(seed), learned) for seed in range(6))
    return {(one.move.text, one.household_word) for one in decisions}


@pytest.fixture(scope="module")
def cat():
    return learned_from(play_round(seat("Ann", "Ben", "Cy", "Di"), "Zuzu", CAT, [*BY_THE_CAT, FAR]))


@pytest.mark.parametrize("cue", ["Zuzu", "zuzus", "Zuzu's fur", "just like Zuzu in the sun"])
def test_a_new_word_is_known_after_one_round(cat, cue):
    decision = decision_on(cue, cat)
    assert decision.move.square.distance(CAT) <= 1
    assert (decision.unknown_cue, decision.household_word) == (None, cue)


def test_what_one_board_taught_serves_on_another():
    moss = best_square("moss", "en", DUSK)
    learned = learned_from(play_round(seat(*"ABC", board="dusk"), "Zuzu", moss))
    assert best_square("Zuzu", "en", DUSK, learned) == moss
    assert hue_region(CLASSIC, best_square("Zuzu", "en", CLASSIC, learned)) == "green"


def test_a_learned_word_takes_modifiers(cat):
    dark, plain = (decision_on(cue, cat).move.square for cue in ("dark Zuzu", "Zuzu"))
    assert CLASSIC.labs[dark][0] < CLASSIC.labs[plain][0]


def test_a_learned_name_of_several_words_is_found_inside_a_cue():
    learned = learned_from(play_round(seat(*"ABC"), "Zuzu Qiqi", CAT))
    assert decision_on("my Zuzu Qiqi in the sun", learned).move.square == CAT
    assert decision_on("a lemon next to Zuzu Qiqi", learned).household_word is None


def test_a_crowd_that_misread_a_new_word_does_not_outvote_its_giver():
    crowd = [Square(2, column) for column in range(5)]
    learned = learned_from(play_round(seat(*"ABCDEF"), "Zuzu", CAT, crowd))
    assert decision_on("Zuzu", learned, giver="B").move.square.distance(CAT) <= 1


def test_one_wild_pawn_does_not_spoil_a_word():
    lemon = best_square("lemon", "en")
    learned = learned_from(play_round(seat("Ann", "Ben", "Cy"), "lemon", lemon, [CAT]))
    decision = decision_on("lemon", learned, giver="Ben")
    assert decision.move.square.distance(lemon) <= 1
    assert decision.household_word is None


def test_it_leans_to_this_giver_and_then_to_the_people_at_the_table():
    bens = [play_round(seat("Ben", "Cy", "Di"), "Zuzu", FAR) for _ in range(3)]
    anns = play_round(seat("Ann", "Cy", "Di"), "Zuzu", CAT)
    assert decision_on("Zuzu", learned_from(anns, *bens), "Ann", ["Ben"]).move.square == CAT
    learned = learned_from(anns, bens[0])
    assert decision_on("Zuzu", learned, "Zoe", ["Ann"]).move.square == CAT
    assert decision_on("Zuzu", learned, "Zoe", ["Ben"]).move.square == FAR


def test_it_learns_nothing_from_computers():
    given = play_round(seat(BOT, "Ann", "Ben"), "Zuzu", CAT, BY_THE_CAT)
    assert decision_on("Zuzu", learned_from(given)).unknown_cue == "Zuzu"
    lemon = best_square("lemon", "en")
    guessed = play_round(seat("Ann", *[BOT] * 2), "lemon", lemon, BY_THE_CAT)
    assert [one.pawns for one in learned_from(guessed).lessons.of_cue("lemon")] == [()]


def test_the_running_game_teaches_only_once_its_round_is_revealed():
    table, nothing = seat("Ann", BOT, "Ben"), learned_from()
    table.play(Pick(0, CAT))
    table.play(Cue(0, "Zuzu"))
    table.play(Timeout(1))
    table.play(Guess(2, BY_THE_CAT[0]))
    assert not would_understand("Zuzu", table.view(0), table.view().giver, "en", nothing)
    table.play(Skip(0))
    table.play(Next(0))
    assert would_understand("pale Zuzu", table.view(), table.view().giver, "en", nothing)
    assert not would_understand("pale Zuzu", table.view(), table.view().giver, "en", None)


def test_a_second_cue_teaches_its_new_word_but_no_common_one():
    rounds = [("lemon", "Zuzu fur"), ("plum", "whose car"), ("moss", "paler")]
    learned = learned_from(*(play_round(seat(*"ABC"), a, CAT, second=b) for a, b in rounds))
    assert decision_on("Zuzu", learned).move.square == CAT
    assert decision_on("whose", learned).unknown_cue == "whose"
    assert decision_on("paler", learned).move == decision_on("paler", None).move


def test_it_gives_a_household_word_only_to_somebody_who_heard_it(cat):
    assert ("Zuzu", "Zuzu") in cues_given(cat, "Di", "Zoe")
    assert {word for _, word in cues_given(cat, "Yan", "Zoe")} == {None}


def test_a_teams_members_have_heard_its_words():
    owls = seat_for("Owls", members=(seat_for("Ben"), seat_for("Cy")))
    learned = learned_from(play_round(seat("Ann", owls, "Di"), "Zuzu", CAT, BY_THE_CAT))
    bats = seat_for("Bats", members=(seat_for("Yan"), seat_for("Cy")))
    assert ("Zuzu", "Zuzu") in cues_given(learned, bats, "Zoe")


def test_a_typo_does_not_become_a_household_word():
    table = play_round(seat(*"ABC"), "leomn", best_square("lemon", "en"))
    assert not learned_from(table).household_words.has("leomn")


def test_a_forgotten_persons_word_is_forgotten():
    table = play_round(seat("Ann", "Ben", "Cy"), "Zuzu", CAT, BY_THE_CAT)
    ann = table.view().seats[0].people[0].id
    assert decision_on("Zuzu", learned_from(table, forgotten=ann)).unknown_cue == "Zuzu"


def test_the_command_uses_the_games_only_with_its_flag(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    keep(tmp_path, play_round(seat(*"ABC"), "Zuzu", CAT), "game")
    (tmp_path / "games" / "torn.json").write_text("{")
    assert main(["guess", "--json", "--lang", "en", "Zuzu"]) == 0
    assert '"square": null' in capsys.readouterr().out
    assert main(["guess", "--json", "--lang", "en", "--learned", "Zuzu"]) == 0
    out, err = capsys.readouterr()
    assert '"square": "L22"' in out and "torn.json" in err
