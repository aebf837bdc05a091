from random import Random
from statistics import mean

import pytest

from game.bots.beliefs import expected_points
from game.bots.character import SKILLS
from game.bots.guessing import aim, belief_from, best_free_square, best_square
from game.colour.board import CLASSIC
from game.engine.rules import Rules
from game.engine.seats import Level
from game.engine.squares import SQUARES, Square
from game.words.descriptions import hue_region
from game.words.lexicon.reading import read


def belief(*cues):
    return belief_from(CLASSIC, [read(cue, "en") for cue in cues])


def guess(*cues):
    return best_free_square(belief(*cues))


@pytest.mark.parametrize(
    ("region", "english", "vietnamese"),
    [
        ("yellow", "lemon", "chuối"),
        ("red", "strawberry", "ớt"),
        ("orange", "carrot", "cà rốt"),
        ("green", "grass", "lá chuối"),
        ("blue", "ocean", "đại dương"),
        ("purple", "amethyst", "cà tím"),
        ("pink", "flamingo", "hoa đào"),
        ("brown", "chocolate", "cà phê"),
        ("pale", "snow", "tuyết"),
    ],
)
def test_everyday_words_land_on_their_hue(region, english, vietnamese):
    assert hue_region(CLASSIC, best_square(english, "en")) == region
    assert hue_region(CLASSIC, best_square(vietnamese, "vi")) == region


@pytest.mark.parametrize(
    ("cue", "language"), [("grey", "en"), ("elephant", "en"), ("pewter", "en"), ("xi măng", "vi")]
)
def test_a_middle_grey_lands_on_a_paler_grey_and_not_on_a_teal(cue, language):
    assert hue_region(CLASSIC, best_square(cue, language)) == "pale"


def test_an_unreadable_cue_has_no_square():
    assert best_square("zxqv", "en") is None


@pytest.mark.parametrize("square", [Square(0, 0), Square(1, 8), Square(15, 29)])
def test_expected_points_follow_the_scoring_rules(square):
    chances = belief("apple")
    assert sum(chances) == pytest.approx(1)
    by_the_rules = sum(
        chance * Rules().points(square, target)
        for chance, target in zip(chances, SQUARES, strict=True)
    )
    assert expected_points(chances, square) == pytest.approx(by_the_rules)


def test_it_takes_the_next_best_square_when_the_best_is_taken():
    best = guess("lemon")
    assert aim(best, (), 0, Random(0)) == best
    assert best_free_square(belief("lemon"), {best}).distance(best) == 1


def test_the_first_cue_settles_an_ambiguous_second():
    assert hue_region(CLASSIC, guess("apple")) == "red"
    assert hue_region(CLASSIC, guess("frog", "apple")) == "green"


def test_a_modifier_alone_steers_from_the_first_cue():
    steered = guess("frog", "dark")
    assert hue_region(CLASSIC, steered) == "green"
    assert CLASSIC.labs[steered][0] < CLASSIC.labs[guess("frog")][0]


def test_a_second_cue_that_holds_the_first_replaces_it():
    assert belief("frog", "pale frog") == belief("pale frog")


def test_one_readable_cue_is_enough():
    assert belief("zxqv", "frog") == belief("frog", "zxqv") == belief("frog")


def test_easy_strays_further_than_normal_but_never_absurdly():
    best, dice = guess("salmon"), Random(0)
    easy, normal = (
        [aim(best, (), SKILLS[level].wobble, dice).distance(best) for _ in range(100)]
        for level in (Level.EASY, Level.NORMAL)
    )
    assert mean(easy) > mean(normal) > 0
    assert max(easy) == 3
