from random import Random
from statistics import mean

import pytest

from game.bots.giving import Giver
from game.bots.guessing import belief_from, best_free_square, best_square
from game.bots.levels import SKILLS
from game.bots.repertoire import repertoire
from game.engine.moves import Level
from game.engine.squares import SQUARES, square_named
from game.words.lexicon.entries import lexicon, lookup_key
from game.words.lexicon.reading import read
from game.words.referee.judging import judge
from tools.measure.computer import cue_coverage

both_languages = pytest.mark.parametrize("language", ["en", "vi"])


def giver(language="en", used=(), seed=0):
    return Giver(language, used, SKILLS[Level.HARD], Random(seed))


@both_languages
def test_nine_squares_in_ten_get_a_cue_that_leads_near(language):
    assert cue_coverage(language, SQUARES[::7]) >= 0.9


@both_languages
def test_first_cues_are_familiar_and_legal(language):
    for cue in repertoire(language).words:
        assert lexicon(language)[lookup_key(cue.text)].familiarity > 0
        assert judge(cue.text, language) is None


@pytest.mark.parametrize(
    ("language", "unfit"), [("en", "beer wine vodka poop vomit"), ("vi", "bia rượu")]
)
def test_words_unfit_for_children_are_read_but_never_given(language, unfit):
    given = {cue.text for shelf in repertoire(language) for cue in shelf}
    assert given.isdisjoint(unfit.split())
    assert all(read(word, language) for word in unfit.split())


@both_languages
def test_the_second_cue_brings_the_guess_nearer(language):
    mind, before, after = giver(language), [], []
    for target in SQUARES[::11]:
        first = mind.first_cue(target)
        second = giver(language, [first]).second_cue(target, first)
        belief = belief_from([read(first, language), read(second, language)])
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
    last, *used = (cue.text for cue in repertoire("en").words)
    assert giver(used=used).first_cue(SQUARES[0]) == last
    assert giver(used=[*used, last]).first_cue(SQUARES[0]) is None
    assert giver(used=[*used, last]).pick(SQUARES[:4]) in SQUARES[:4]
