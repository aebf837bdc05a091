import unicodedata
from math import hypot
from random import Random
from string import ascii_lowercase

import pytest

from game.words.lexicon.entries import lexicon_languages
from game.words.lexicon.grammar import grammar
from game.words.lexicon.reading import read


def words(cue, language="en"):
    reading = read(cue, language)
    return reading and set(reading.words)


def lightness(cue, language="en"):
    return read(cue, language).shades[0].lab[0]


def chroma(cue, language="en"):
    return hypot(*read(cue, language).shades[0].lab[1:])


@pytest.mark.parametrize(
    ("cue", "word"),
    [
        ("  LEMON! ", "lemon"),
        ("cherries", "cherry"),
        ("wolves", "wolf"),
        ("tomatoes", "tomato"),
        ("feet", "foot"),
        ("walled", "wall"),  # not "WALL-E"
        ("cubes", "cube"),  # not "cub"
        ("corns", "corn"),
        ("Shrek’s", "shrek"),
        ("lemonish", "lemon"),
        ("froggish", "frog"),
        ("a banana colour", "banana"),
        ("Tennis-Ball", "tennis ball"),
        ("palemint", "mint"),
        ("sunflowr", "sunflower"),
        ("leomn", "lemon"),
        ("brocolli", "broccoli"),
        ("avacado", "avocado"),
        ("strawberies", "strawberry"),
        ("zxqv lemon", "lemon"),
        ("🐸", "frog"),
        ("❤️", "heart"),
        ("sky blue", "sky blue"),
        ("cà phê", "cà phê"),
        ("ca phe", "cà phê"),
    ],
)
def test_english_cues(cue, word):
    assert words(cue) == {word}


@pytest.mark.parametrize(
    ("cue", "word"),
    [
        ("Dưa Hấu", "dưa hấu"),
        (unicodedata.normalize("NFD", "dưa hấu"), "dưa hấu"),
        ("dua hau", "dưa hấu"),
        ("dưa háu", "dưa hấu"),
        ("dưa hấuu", "dưa hấu"),
        ("chanh dâyy", "chanh dây"),
        ("hướng duogn", "hướng dương"),
        ("màu mận chín", "mận chín"),
        ("mau man chin", "mận chín"),
        ("reu dam", "rêu"),
        ("cua đậm", "cua"),  # not the filler "của"
        ("heo nhạt", "heo"),  # not the modifier "héo"
        ("tim", "tim"),  # not "tím"
        ("pale lemon", "lemon"),
    ],
)
def test_vietnamese_cues(cue, word):
    assert words(cue, "vi") == {word}


def test_a_word_without_its_marks_may_be_several():
    assert words("dua", "vi") >= {"dừa", "dứa"}
    assert words("dứa", "vi") == {"dứa"}


@pytest.mark.parametrize("language", ["en", "vi", "de"])
@pytest.mark.parametrize(
    "cue",
    ["", "?!", "\0", "the", "asdf", "qwerty", "blorp", "pale zxqv", "because", "語", "x" * 999],
)
def test_nonsense_is_unknown(cue, language):
    assert read(cue, language) is None


@pytest.mark.parametrize("language", ["en", "vi"])
def test_random_letters_are_hardly_ever_mended_into_a_word(language):
    dice = Random(1)
    cues = ["".join(dice.choices(ascii_lowercase, k=dice.randint(5, 10))) for _ in range(200)]
    assert sum(read(cue, language) is not None for cue in cues) <= 2


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("cue", ["during", "since", "comments", "Mildred", "restrain", "fatality"])
def test_a_real_word_without_a_colour_is_not_mended_or_cut_into_another(cue, language):
    assert read(cue, language) is None


@pytest.mark.parametrize(
    "cue", ["corner", "corners", "number", "career", "rating", "scrapes", "low", "livery"]
)
def test_a_word_that_only_seems_to_have_an_ending_is_not_read_as_the_stem(cue):
    assert read(cue, "en") is None


@pytest.mark.parametrize("language", lexicon_languages())
def test_no_base_word_is_bent_or_mended_into_another(language):
    for key in grammar(language).base_words:
        assert (words(key, language) or {key}) == {key}


@pytest.mark.parametrize(("general", "kind"), [("hoa", "thược dược"), ("chim", "vẹt")])
def test_a_general_word_gives_way_to_the_kind_that_follows(general, kind):
    assert read(f"{general} {kind}", "vi").shades == read(kind, "vi").shades
    assert words(f"{general} nhạt", "vi") == {general}


def test_the_end_of_a_longer_name_is_too_little_beside_an_unknown_word():
    assert words("cưng", "vi") == {"con cưng"}
    assert read("cung đình", "vi") is None


def test_a_real_word_without_a_colour_leaves_the_rest_of_the_cue():
    assert words("lemon comments") == {"lemon"}


@pytest.mark.parametrize("cue", ["cải lương", "chứng khoán", "bảo hộ"])
def test_a_word_with_other_letters_and_other_marks_is_no_typo(cue):
    assert not (words(cue, "vi") or set()) & {"cầu lông", "chuông", "khăn", "boho"}


def test_a_short_word_is_not_taken_for_another_languages_without_marks():
    assert read("bap", "vi")
    assert read("bap", "en") is None


def test_modifiers_change_the_colour():
    assert lightness("very pale frog") > lightness("pale frog") > lightness("slightly pale frog")
    assert lightness("slightly pale frog") > lightness("frog") > lightness("deep frog")
    assert lightness("burnt carrot") < lightness("carrot")
    assert chroma("dusty cherry") < chroma("cherry") < chroma("neon cherry")
    assert lightness("ếch nhạt", "vi") > lightness("ếch", "vi") > lightness("ếch đậm", "vi")
    assert read("ech nhat", "vi").shades == read("ếch nhạt", "vi").shades


def test_two_things_blend_unless_their_hues_clash():
    assert lightness("cherry") < lightness("cherry milk") < lightness("milk")
    assert read("cherry sky", "en").shades[0].lab == read("sky", "en").shades[0].lab
