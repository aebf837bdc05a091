"""Kinds of cue that were once read, refereed or completed wrongly."""

import pytest

from game.bots.guessing import best_square
from game.bots.likeness import hue_angle_between
from game.colour.board import CLASSIC
from game.colour.oklab import chroma_of
from game.words.descriptions import hue_region
from game.words.lexicon.reading import read
from game.words.referee.judging import judge
from game.words.typing.suggestions import completions
from game.words.typing.vocabulary import cue_words


def answer(cue, language="en"):
    return CLASSIC.labs[best_square(cue, language)]


@pytest.mark.parametrize("cue", ["taupe", "mink", "sage", "mauve", "soil", "dusty rose", "khaki"])
def test_a_dull_colour_keeps_its_hue_on_a_board_that_lacks_it(cue):
    meant = read(cue, "en").shades[0].lab
    assert chroma_of(meant) < 10
    assert hue_angle_between(answer(cue), meant) < 35


@pytest.mark.parametrize("name", ["magenta", "teal", "crimson", "violet", "jade", "cobalt"])
@pytest.mark.parametrize("phrase", ["dark {}", "pale {}", "{}ish"])
def test_a_modifier_or_an_ending_keeps_the_hue(name, phrase):
    assert hue_angle_between(answer(phrase.format(name)), answer(name)) < 40


@pytest.mark.parametrize(
    "pair",
    [
        "plumish=plum",
        "yello=yellow",
        "purpil=purple",
        "barnie=barney",
        "orinj=orange",
        "bloo=blue",
        "wite=white",
        "elefant=elephant",
        "karrot=carrot",
        "jiraf=giraffe",
        "choclit=chocolate",
    ],
)
def test_a_childs_spelling_is_read_as_the_familiar_word(pair):
    typed, meant = pair.split("=")
    assert read(typed, "en").words == {meant}


@pytest.mark.parametrize(
    ("cue", "language", "region"),
    [
        ("mòng két", "vi", "teal"),
        ("Detroit Lions", "en", "blue"),
        ("Sacramento Kings", "en", "purple"),
    ],
)
def test_a_name_is_not_its_words(cue, language, region):
    assert hue_region(CLASSIC, best_square(cue, language)) == region


@pytest.mark.parametrize("cue", ["Boston Lobsters", "iowa wolves", "Toledo Rockets", "Tiger Moth"])
def test_an_unknown_name_gets_a_square_but_no_confidence(cue):
    assert best_square(cue, "en")
    assert not read(cue, "en").is_sure


@pytest.mark.parametrize(
    "cue", ["hồng choé", "hồng mười giờ", "hồng hoa giấy", "cam đu đủ", "lam khói"]
)
def test_a_basic_colour_with_any_shade_word_is_refused(cue):
    assert judge(cue, "vi", second=True).code == "colour"


@pytest.mark.parametrize(
    "cue", ["hồng hào", "hồng môn", "cam kết", "cam chín", "cam thach", "lục bát"]
)
def test_a_word_that_only_begins_like_a_colour_passes(cue):
    assert judge(cue, "vi") is None


@pytest.mark.parametrize(("typed", "word"), [("ca chua", "cà chua"), ("dua hau", "dưa hấu")])
def test_vietnamese_without_marks_is_one_word_at_an_english_table(typed, word):
    assert judge(typed, "en") is None
    finders = [words.starting for words in cue_words("en")]
    assert word in [one.text for one in completions(typed, finders, every_word=False)]


def test_a_cue_is_refereed_in_its_givers_language_too():
    assert judge("cam", "en") is None
    assert judge("cam", "en", givers_language="vi").code == "colour"
    assert judge("con lan", "en").code == "one_word"
    assert judge("con lan", "en", givers_language="vi") is None
    assert judge("red", "en", givers_language="vi").code == "colour"
