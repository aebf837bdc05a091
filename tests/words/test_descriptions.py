from collections import Counter
from math import dist

import pytest

from game.colour.board import CLASSIC
from game.colour.oklab import from_hex, oklab
from game.engine.squares import SQUARES, Square
from game.words.descriptions import REGIONS, describe, hue_region, region_label_squares
from game.words.i18n.locale import languages, strings


def square_like(colour):
    wanted = oklab(from_hex(colour))
    return min(SQUARES, key=lambda square: dist(CLASSIC.labs[square], wanted))


def squares_of(region):
    return {square for square in SQUARES if hue_region(CLASSIC, square) == region}


def beside(square):
    row, column = square
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


@pytest.mark.parametrize("language", languages())
def test_descriptions_are_fine_and_short(language):
    covered = Counter(describe(CLASSIC, square, language) for square in SQUARES)
    assert max(covered.values()) <= 12
    for text in covered:
        assert 0 < len(text) <= 32
        assert text == " ".join(text.split())


@pytest.mark.parametrize("language", languages())
def test_every_colour_word_and_region_is_translated(language):
    wanted = {key for key in strings("en") if key.startswith("colour.")}
    wanted |= {f"region.{region}" for region in REGIONS}
    assert wanted <= strings(language).keys()


@pytest.mark.parametrize(
    ("colour", "english", "vietnamese", "region"),
    [
        ("#6b3e14", "brown", "nâu", "brown"),
        ("#e00010", "vivid red", "đỏ tươi", "red"),
        ("#f08818", "orange", "cam", "orange"),
        ("#f8e838", "yellow", "vàng", "yellow"),
        ("#708818", "olive green", "xanh ô liu", "green"),
        ("#208020", "dark green", "xanh lá đậm", "green"),
        ("#20d8c0", "turquoise", "xanh ngọc", "teal"),
        ("#2070e0", "blue", "xanh dương", "blue"),
        ("#700898", "dark purple", "tím đậm", "purple"),
        ("#ff80b0", "pink", "hồng", "pink"),
        ("#ccdcff", "pale blue", "xanh dương nhạt", "pale"),
        ("#ebebeb", "off-white", "trắng đục", "pale"),
    ],
)
def test_familiar_colours_get_their_everyday_names(colour, english, vietnamese, region):
    square = square_like(colour)
    assert describe(CLASSIC, square, "en").endswith(english)
    assert describe(CLASSIC, square, "vi").startswith(vietnamese)
    assert hue_region(CLASSIC, square) == region


def test_lightness_words_are_true_whatever_the_hue():
    for square, (lightness, _, _) in CLASSIC.labs.items():
        words = describe(CLASSIC, square, "en").split()
        assert "dark" not in words or lightness < 57, square
        assert "light" not in words or lightness > 55, square
        assert "pale" not in words or lightness > 80, square


def test_the_regions_cover_the_board():
    assert {hue_region(CLASSIC, square) for square in SQUARES} == set(REGIONS)


@pytest.mark.parametrize("region", REGIONS)
def test_a_region_is_one_connected_area(region):
    unreached = squares_of(region)
    frontier = [unreached.pop()]
    while frontier:
        found = beside(frontier.pop()) & unreached
        unreached -= found
        frontier += found
    assert not unreached


def test_no_square_juts_into_another_region():
    for square in SQUARES:
        around = Counter(
            hue_region(CLASSIC, Square(*place)) for place in beside(square) & set(SQUARES)
        )
        assert around[hue_region(CLASSIC, square)] == max(around.values()), square


@pytest.mark.parametrize("region", REGIONS)
def test_a_label_has_its_region_all_round_it(region):
    label = region_label_squares(CLASSIC)[region]
    assert sum(label.distance(square) <= 1 for square in squares_of(region)) == 9
