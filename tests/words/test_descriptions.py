from collections import Counter

import pytest

from game.colour.board import BOARDS, CLASSIC, DUSK, SEA
from game.colour.oklab import from_hex, oklab
from game.engine.squares import SQUARES, Square
from game.words.descriptions import describe, hue_region, region_label_squares
from game.words.i18n.locale import languages, strings

every_board = pytest.mark.parametrize("board", BOARDS, ids=lambda board: board.name)
EVERY_REGION = [(board, region) for board in BOARDS for region in region_label_squares(board)]


def squares_of(board, region):
    return {square for square in SQUARES if hue_region(board, square) == region}


def beside(square):
    row, column = square
    return {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}


@every_board
@pytest.mark.parametrize("language", languages())
def test_descriptions_are_fine_and_short(board, language):
    covered = Counter(describe(board, square, language) for square in SQUARES)
    assert max(covered.values()) <= 12
    for text in covered:
        assert 0 < len(text) <= 32
        assert text == " ".join(text.split())


@pytest.mark.parametrize("language", languages())
def test_every_colour_word_and_region_is_translated(language):
    wanted = {key for key in strings("en") if key.startswith("colour.")}
    wanted |= {f"region.{region}" for board in BOARDS for region in region_label_squares(board)}
    assert wanted <= strings(language).keys()


@pytest.mark.parametrize(
    ("board", "colour", "english", "vietnamese", "region"),
    [
        (CLASSIC, "#6b3e14", "brown", "nâu", "brown"),
        (CLASSIC, "#e00010", "vivid red", "đỏ tươi", "red"),
        (CLASSIC, "#f08818", "orange", "cam", "orange"),
        (CLASSIC, "#f8e838", "yellow", "vàng", "yellow"),
        (CLASSIC, "#708818", "olive green", "xanh ô liu", "green"),
        (CLASSIC, "#208020", "dark green", "xanh lá đậm", "green"),
        (CLASSIC, "#20d8c0", "turquoise", "xanh ngọc", "teal"),
        (CLASSIC, "#2070e0", "blue", "xanh dương", "blue"),
        (CLASSIC, "#700898", "dark purple", "tím đậm", "purple"),
        (CLASSIC, "#ff80b0", "pink", "hồng", "pink"),
        (CLASSIC, "#ccdcff", "pale blue", "xanh dương nhạt", "pale"),
        (CLASSIC, "#ebebeb", "off-white", "trắng đục", "pale"),
        (SEA, "#101010", "black", "đen", "black"),
        (SEA, "#787878", "grey", "xám", "grey"),
        (SEA, "#102060", "navy blue", "xanh hải quân", "navy"),
        (SEA, "#2070e0", "blue", "xanh dương", "blue"),
        (SEA, "#f8e838", "yellow", "vàng", "yellow"),
        (DUSK, "#580f41", "plum purple", "tím mận", "purple"),
        (DUSK, "#601428", "wine red", "đỏ rượu vang", "red"),
        (DUSK, "#b08c60", "tan", "nâu da bò", "tan"),
        (DUSK, "#789060", "moss green", "xanh rêu", "green"),
        (DUSK, "#f8f0c8", "cream", "vàng kem", "pale"),
    ],
)
def test_familiar_colours_get_their_everyday_names(board, colour, english, vietnamese, region):
    square = board.nearest(oklab(from_hex(colour)))
    assert describe(board, square, "en").endswith(english)
    assert describe(board, square, "vi").startswith(vietnamese)
    assert hue_region(board, square) == region


@every_board
def test_lightness_words_are_true_whatever_the_hue(board):
    for square, (lightness, _, _) in board.labs.items():
        words = describe(board, square, "en").split()
        assert "dark" not in words or lightness < 57, square
        assert "light" not in words or lightness > 55, square
        assert "pale" not in words or lightness > 80, square


@pytest.mark.parametrize(
    ("board", "regions"),
    [
        (CLASSIC, "brown red orange yellow green teal blue purple pink pale"),
        (SEA, "navy blue black grey brown yellow pale"),
        (DUSK, "purple pink red tan brown green pale"),
    ],
)
def test_the_regions_cover_the_board(board, regions):
    assert {hue_region(board, square) for square in SQUARES} == set(regions.split())


@pytest.mark.parametrize(("board", "region"), EVERY_REGION)
def test_a_region_is_one_connected_area(board, region):
    unreached = squares_of(board, region)
    frontier = [unreached.pop()]
    while frontier:
        found = beside(frontier.pop()) & unreached
        unreached -= found
        frontier += found
    assert not unreached


@every_board
def test_no_square_juts_into_another_region(board):
    for square in SQUARES:
        around = Counter(
            hue_region(board, Square(*place)) for place in beside(square) & set(SQUARES)
        )
        assert around[hue_region(board, square)] == max(around.values()), square


@pytest.mark.parametrize(("board", "region"), EVERY_REGION)
def test_a_label_has_its_region_all_round_it(board, region):
    label = region_label_squares(board)[region]
    assert sum(label.distance(square) <= 1 for square in squares_of(board, region)) == 9
