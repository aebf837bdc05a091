import re
from math import dist, hypot
from random import Random
from statistics import mean, median

import pytest

from game.bots.character import SKILLS
from game.bots.cue_reader import CueReader
from game.bots.giving import Giver
from game.bots.guessing import belief_from, best_free_square, best_square
from game.bots.repertoire import nearest_cues, one_word_cues, repertoire
from game.colour.board import CLASSIC
from game.colour.oklab import from_hex, oklab
from game.engine.seats import Level
from game.engine.squares import SQUARES, square_named
from game.words.lexicon.entries import LEXICONS, lexicon, lookup_key
from game.words.lexicon.reading import read
from game.words.referee.judging import judge
from tools.measure.computer import cue_coverage

ALIKE = 10  # in OKLab times 100: about two squares
both_languages = pytest.mark.parametrize("language", ["en", "vi"])


def giver(language="en", used=(), seed=0):
    return Giver(language, used, SKILLS[Level.HARD], Random(seed), CueReader(CLASSIC))


def written_colours(files):
    """Each entry's first colour, straight from the text, with none of the computer's reading."""
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    found = (re.match(r"([^#;]+);.*?#?([0-9a-f]{6})\b", line) for line in lines)
    return {one[1].strip().lower(): oklab(from_hex(one[2])) for one in found if one}


def gaps_to(colours, language, squares):
    """How far from its target each first cue is, where `colours` knows it."""
    cues = ((giver(language).first_cue(square).lower(), square) for square in squares)
    return [dist(colours[cue], CLASSIC.labs[square]) for cue, square in cues if cue in colours]


@both_languages
def test_nine_cues_in_ten_are_labelled_with_a_colour_like_the_target(language):
    gaps = gaps_to(written_colours((LEXICONS / language).glob("*.txt")), language, SQUARES[::7])
    assert len(gaps) > 60
    assert mean(gap < ALIKE for gap in gaps) >= 0.9


def test_the_public_means_much_the_same_by_its_cues():
    gaps = gaps_to(written_colours([LEXICONS / "en/fallback/xkcd.txt"]), "en", SQUARES[::3])
    assert len(gaps) >= 15
    assert median(gaps) < ALIKE


@both_languages
def test_nine_squares_in_ten_get_a_cue_that_leads_another_computer_near(language):
    assert cue_coverage(CLASSIC, language, SQUARES[::7]) >= 0.9


@both_languages
def test_first_cues_are_familiar_and_legal(language):
    for cue in one_word_cues(CLASSIC, language):
        assert lexicon(language)[lookup_key(cue.text)].familiarity > 0
        assert judge(cue.text, language) is None


@pytest.mark.parametrize(
    ("language", "unfit"), [("en", "beer wine vodka poop vomit"), ("vi", "bia rượu")]
)
def test_words_unfit_for_children_are_read_but_never_given(language, unfit):
    given = {cue.text for cue in repertoire(CLASSIC, language)}
    assert given.isdisjoint(unfit.split())
    assert all(read(word, language) for word in unfit.split())


@both_languages
def test_the_second_cue_brings_the_guess_nearer(language):
    mind, before, after = giver(language), [], []
    for target in SQUARES[::11]:
        first = mind.first_cue(target)
        second = giver(language, [first]).second_cue(target, first)
        belief = belief_from(CLASSIC, [read(first, language), read(second, language)])
        before.append(best_square(first, language).distance(target))
        after.append(best_free_square(belief).distance(target))
    assert mean(after) < 0.8 * mean(before)


def test_cues_vary_with_the_dice():
    assert len({giver(seed=seed).first_cue(square_named("I6")) for seed in range(12)}) >= 4


def test_it_picks_the_colour_that_it_has_a_word_for():
    lemon, nameless = best_square("lemon", "en"), square_named("N14")
    picks = [giver(seed=seed).pick([nameless, lemon]) for seed in range(20)]
    assert picks.count(lemon) >= 16


def test_it_finds_the_last_unused_word_and_then_gives_up():
    last, *used = (cue.text for cue in one_word_cues(CLASSIC, "en"))
    assert giver(used=used).first_cue(SQUARES[0]) == last
    assert giver(used=[*used, last]).first_cue(SQUARES[0]) is None
    assert giver(used=[*used, last]).pick(SQUARES[:4]) in SQUARES[:4]


@both_languages
def test_no_cue_that_it_may_give_for_any_square_has_a_colour_that_the_board_lacks(language):
    """Every cue comes from the repertoire, whatever the square, level or dice."""
    colours = written_colours((LEXICONS / language).glob("*.txt"))
    labs = list(CLASSIC.labs.values())
    given = {cue.text.lower() for cue in repertoire(CLASSIC, language)} & colours.keys()
    assert len(given) > 1000
    for cue in given:
        light, a, b = colours[cue]
        assert hypot(a, b) > 3 or light > 85, cue
        assert any(dist(colours[cue], lab) < 8 for lab in labs), cue


@pytest.mark.parametrize(
    ("language", "greys"),
    [
        ("en", "charcoal,shadow,coal,soot,ash,slate,graphite,elephant,steel,smoke,crow,concrete"),
        ("vi", "than,than đá,tro,khói,xi măng,con voi,quạ,bóng tối,nhựa đường,lốp xe"),
    ],
)
def test_no_grey_is_among_the_nearest_cues_of_any_square(language, greys):
    words = one_word_cues(CLASSIC, language)
    nearest = {
        cue.text for lab in CLASSIC.labs.values() for cue in nearest_cues(CLASSIC, words, lab, 20)
    }
    assert nearest.isdisjoint(greys.split(","))
