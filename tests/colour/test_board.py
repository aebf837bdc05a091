"""The shipped board is fair to the eye and keeps the familiar arrangement."""

import re
from itertools import combinations, pairwise
from math import atan2, degrees, dist, hypot
from statistics import mean

import pytest

from game.colour.board import board_labs
from game.colour.oklab import from_hex, oklab
from game.engine.squares import COLUMNS, ROWS, SQUARES, Square
from game.system.paths import ASSETS

LABS = board_labs()


def ring(depth):
    """The squares `depth` in from the edge, clockwise from the top left and back to it."""
    top, left, bottom, right = depth, depth, ROWS - 1 - depth, COLUMNS - 1 - depth
    return (
        [Square(top, column) for column in range(left, right)]
        + [Square(row, right) for row in range(top, bottom)]
        + [Square(bottom, column) for column in range(right, left, -1)]
        + [Square(row, left) for row in range(bottom, top - 1, -1)]
    )


def chroma(square):
    return hypot(*LABS[square][1:])


def hue(square):
    return degrees(atan2(LABS[square][2], LABS[square][1]))


def test_the_file_lists_every_square_in_reading_order():
    header, *lines = (ASSETS / "boards/classic.csv").read_text(encoding="utf-8").splitlines()
    assert header == "square,hex"
    assert [line.split(",")[0] for line in lines] == [square.name for square in SQUARES]
    assert all(re.fullmatch(r"\w+,#[0-9a-f]{6}", line) for line in lines)


def test_side_by_side_squares_differ_visibly_without_a_jump():
    steps = [dist(LABS[a], LABS[b]) for a, b in combinations(SQUARES, 2) if dist(a, b) == 1]
    assert min(steps) >= 2.0
    assert max(steps) <= 7.0


def test_squares_too_far_apart_to_score_never_look_alike():
    gaps = (dist(LABS[a], LABS[b]) for a, b in combinations(SQUARES, 2) if a.distance(b) >= 3)
    assert min(gaps) >= 4.5


# The colours are those of the xkcd colour survey (CC0).
@pytest.mark.parametrize(
    ("colour", "rows", "columns"),
    [
        pytest.param("#653700", "ABC", range(1, 4), id="brown"),
        pytest.param("#e50000", "AB", range(6, 14), id="red"),
        pytest.param("#ff81c0", "CDEF", range(12, 20), id="pink"),
        pytest.param("#7e1e9c", "ABC", range(21, 29), id="purple"),
        pytest.param("#0343df", "EFGHIJ", range(28, 31), id="blue"),
        pytest.param("#15b01a", "NOP", range(4, 16), id="green"),
        pytest.param("#ffff14", "HIJK", range(1, 9), id="yellow"),
        pytest.param("#f97306", "CDEF", range(1, 9), id="orange"),
    ],
)
def test_each_basic_colour_is_where_players_expect_it(colour, rows, columns):
    wanted = oklab(from_hex(colour))
    nearest = min(SQUARES, key=lambda square: dist(LABS[square], wanted))
    assert dist(LABS[nearest], wanted) <= 5.0
    assert nearest.name[0] in rows
    assert nearest.column + 1 in columns


@pytest.mark.parametrize("depth", range(7))
def test_hues_go_round_once_without_turning_back(depth):
    turns = [(hue(a) - hue(b) + 180) % 360 - 180 for a, b in pairwise(ring(depth))]
    assert sum(turns) == pytest.approx(360)
    assert sum(turn for turn in turns if turn < 0) > -5


def test_the_middle_is_pale_and_colour_grows_outwards():
    greyest = min(SQUARES, key=chroma)
    assert greyest.distance(Square(ROWS // 2, COLUMNS // 2)) <= 2
    assert LABS[greyest][0] > 90
    lightness = [mean(LABS[square][0] for square in ring(depth)) for depth in range(8)]
    assert lightness == sorted(lightness)
    # The outermost rings darken instead, and a screen has no strong dark colours.
    strength = [mean(map(chroma, ring(depth))) for depth in range(3, 8)]
    assert strength == sorted(strength, reverse=True)


def test_rows_and_columns_have_no_streaks():
    for row, column in SQUARES:
        for down, across in ((0, 1), (1, 0)):
            before, after = (row - down, column - across), (row + down, column + across)
            if before in LABS and after in LABS:
                between = [(a + b) / 2 for a, b in zip(LABS[before], LABS[after], strict=True)]
                assert dist(LABS[row, column], between) < 2.0, (row, column)
