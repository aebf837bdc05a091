import pytest

from game.bots.guessing import belief_from, best_free_square, best_square
from game.colour.board import CLASSIC
from game.words.descriptions import hue_region
from game.words.lexicon.reading import read
from tools.measure.phrases import report


def cases(language, text):
    pairs = (item.strip().rsplit(" ", 1) for item in text.replace("\n", ",").split(","))
    return [(language, *pair) for pair in pairs if len(pair) == 2]


def region(cue, language):
    return hue_region(CLASSIC, best_square(cue, language))


@pytest.mark.parametrize(
    ("language", "cue", "family"),
    cases(
        "en",
        """Smurf skin blue, Hulk skin green, Cadbury box purple, Tiffany box teal
        Joker hair green, Joker's suit purple, Marge's hair blue, Mario overalls blue
        watermelon rind green, watermelon flesh red, eggplant skin purple, lavender paint purple
        cherry leaves green, maple leaves red, crimson leaf red, raw steak red, Smruf skin blue
        Milhouse hair blue, scarlet frog red, banana milkshake yellow""",
    )
    + cases(
        "vi",
        """da Xì Trum blue, tóc Joker green, áo Everton blue, vỏ quả dưa hấu green
        lá cây xoài green, ruột đu đủ orange, vo du du green, cờ Hy Lạp blue, lá đỏ red
        do red, mau do red, màu do red, mau vang yellow, mau tim purple, ao tim purple
        mau tim nhat purple, tim red, mau red, Hulk skin green""",
    ),
)
def test_a_phrase_lands_in_its_family(language, cue, family):
    assert region(cue, language) == family


def test_a_carrier_adds_nothing_of_its_own_colour():
    assert read("lavender box", "en").shades == read("lavender", "en").shades


def test_a_modifier_applies_to_the_part():
    pale, plain = (read(cue, "en").shades[0].lab for cue in ("pale Joker hair", "Joker hair"))
    assert pale[0] > plain[0]
    assert region("pale Joker hair", "en") == "green"


def test_a_word_that_is_not_the_main_one_carries_nothing():
    assert read("box frog", "en").words == {"box", "frog"}


def test_a_thing_known_only_by_its_parts_needs_a_carrier():
    assert read("Milhouse", "en") is None
    assert read("Milhouse lemon", "en").words == {"lemon"}


@pytest.mark.parametrize("second", ["watermelon rind", "watermelon leaf"])
def test_a_part_replaces_the_first_cue_that_named_the_whole(second):
    belief = belief_from(CLASSIC, [read("watermelon", "en"), read(second, "en")])
    assert best_free_square(belief) == best_square(second, "en")


@pytest.mark.parametrize(
    ("language", "cue"),
    [("en", cue) for cue in ("lemon", "lemons", "pale frog", "Joker hair", "cherry leaf")]
    + [("vi", cue) for cue in ("dưa hấu", "dua hau", "mau tim", "tóc Joker")],
)
def test_a_plain_reading_is_sure(language, cue):
    assert read(cue, language).is_sure


@pytest.mark.parametrize(
    ("language", "cue"),
    [("en", cue) for cue in ("leomn", "palemint", "zxqv lemon", "cherry sky", "Wicked")]
    + [("vi", cue) for cue in ("dua", "tim", "cưng", "dây điện", "trạm điện")],
)
def test_a_guess_is_unsure(language, cue):
    assert not read(cue, language).is_sure


def test_measuring_names_the_misses_of_an_open_half_only(tmp_path):
    for half in ("open", "held-out"):
        text = "lemon\tyellow\nfrog\tred,pink\nleomn\tgreen,yellow\nzxqv\tblue\n"
        (tmp_path / f"en-{half}.tsv").write_text(text)
    totals = "2/4 (50.0%); sure 1/2 (50.0%); unsure 1/2 (50.0%)"
    assert report(tmp_path / "en-held-out.tsv") == [f"en-held-out: {totals}"]
    assert report(tmp_path / "en-open.tsv")[1] == "  frog: green, not red or pink"
