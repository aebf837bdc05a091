"""Second cues, leanings, doubles, and what a computer may know."""

from itertools import combinations
from random import Random
from statistics import mean

import pytest

from game.bots.afterthoughts import afterthought
from game.bots.character import LEANINGS, SKILLS
from game.bots.cue_reader import CueReader
from game.bots.deciding import decide, would_understand
from game.bots.giving import Giver
from game.bots.guessing import best_square
from game.bots.repertoire import is_variant
from game.colour.board import CLASSIC
from game.engine.moves import Cue, Double, Guess, Pick, Skip
from game.engine.rules import Guessing, Rules
from game.engine.seats import PAWNS, Level, Seat
from game.engine.setup import Setup
from game.engine.squares import SQUARES, Square
from game.engine.state import GUESS_PHASES
from game.engine.table import Table
from game.words.descriptions import hue_region
from game.words.i18n.locale import languages, strings
from tests.drivers.seats import seat_for
from tools.measure.computer_style import has_modifier


def giver(language="en", used=(), seed=0):
    return Giver(language, used, SKILLS[Level.HARD], Random(seed), CueReader(CLASSIC))


def after_cue(cue, pawns, target=SQUARES[245], giver=None, **rules):
    seats = (giver or seat_for("Ann"), *(Seat(pawn, computer=Level.HARD) for pawn in pawns))
    table = Table(Setup(seats, rules=Rules(free_pick=True, guessing=Guessing.AT_ONCE, **rules)))
    table.play(Pick(0, target))
    table.play(Cue(0, cue))
    return table


def computers_moves(table):
    moves = []
    while table.view().phase in GUESS_PHASES:
        moves.append(decide(table.view(min(table.view().acting)), "en", Random(0)).move)
        table.play(moves[-1])
    return moves


@pytest.mark.parametrize(
    ("language", "cue", "other", "related"),
    [
        ("en", "golden", "bright gold", True),
        ("en", "cherries", "cherry jam", True),
        ("en", "aubergine", "eggplant", True),
        ("en", "lemon", "banana", False),
        ("vi", "oải hương", "hoa oải hương", True),
        ("vi", "heo", "con lợn", True),
        ("vi", "chanh", "chuối", False),
    ],
)
def test_what_counts_as_a_variant(language, cue, other, related):
    assert is_variant(cue, other, language) == related


@pytest.mark.parametrize("language", ["en", "vi"])
def test_second_cues_name_other_things(language):
    pairs = []
    for seed, target in enumerate(SQUARES[::13]):
        first = giver(language, seed=seed).first_cue(target)
        pairs.append((first, giver(language, [first], seed).second_cue(target, first)))
    assert mean(has_modifier(second, language) for _, second in pairs) <= 0.2
    assert [pair for pair in pairs if set(pair[0].split()) & set(pair[1].split())] == []


def test_a_second_cue_pulls_against_where_the_pawns_stand():
    def column_pointed_at(target, shift):
        pawns = [Square(target.row + down, target.column + shift) for down in (-1, 0, 1)]
        return best_square(giver().second_cue(target, None, pawns), "en").column

    targets = [Square(row, column) for row in (2, 7, 12) for column in (5, 11, 18, 24)]
    assert mean(column_pointed_at(one, -3) - column_pointed_at(one, 3) for one in targets) > 1


def test_five_computers_do_not_place_as_one_herd():
    for cue in ("ocean", "grass", "plum"):
        squares = [move.square for move in computers_moves(after_cue(cue, PAWNS[1:6]))]
        assert len(set(squares)) >= 3
        assert max(a.distance(b) for a, b in combinations(squares, 2)) <= 5


def test_mascots_lean_to_different_meanings_of_a_word():
    moves = computers_moves(after_cue("dragon", ["heart", "tree"]))
    assert [hue_region(CLASSIC, move.square) for move in moves] == ["red", "green"]


def test_a_mascot_says_what_led_it_astray():
    table = after_cue("dragon", ["heart", "tree"], best_square("dragon", "en"))
    computers_moves(table)
    table.play(Skip(0))
    seat, text = afterthought(table.view(), "en")
    assert seat == 2 and "“dragon” is greener" in text


def test_a_mascot_has_no_thought_about_a_word_that_it_does_not_know():
    table = after_cue("zxqv", PAWNS[1:])
    computers_moves(table)
    table.play(Skip(0))
    assert afterthought(table.view(), "en") is None


@pytest.mark.parametrize("language", languages())
def test_every_mascot_has_a_leaning_and_words_for_it(language):
    assert len({LEANINGS[pawn] for pawn in PAWNS}) == len(PAWNS)
    assert {f"computer.thought.{pawn}" for pawn in PAWNS} <= strings(language).keys()


@pytest.mark.parametrize(
    ("cues", "stakes"), [(("lemon", "canary"), True), (("mood", "zxqv"), False)]
)
def test_it_stakes_its_double_only_when_it_is_sure(cues, stakes):
    table = after_cue(cues[0], ["heart", "tree"], doubles=True)
    assert all(isinstance(move, Guess) for move in computers_moves(table))
    table.play(Cue(0, cues[1]))
    assert any(isinstance(move, Double) for move in computers_moves(table)) == stakes


def test_it_reads_a_cue_in_its_givers_language():
    def region(**giver):
        table = after_cue("bap", ["star", "moon"], giver=seat_for("Ann", **giver))
        decision = decide(table.view(1), "en", Random(0))
        return None if decision.unknown_cue else hue_region(CLASSIC, decision.move.square)

    assert (region(), region(language="vi")) == (None, "yellow")


def test_a_cue_made_ahead_is_no_second_cue_of_this_round():
    view = after_cue("lemon", ["star", "moon"]).view()
    assert would_understand("darker", view, 0, "en", None)
    assert not would_understand("very", view, 1, "en", None)
