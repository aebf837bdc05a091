"""The boards are fair to the eye and never change. Classic keeps the familiar arrangement."""

import re
from hashlib import sha256
from itertools import combinations, pairwise
from math import atan2, degrees, dist, hypot
from statistics import mean

import pytest

from game.colour.board import BOARDS, CLASSIC, DUSK, SEA
from game.colour.oklab import from_hex, oklab, to_hex
from game.engine.squares import COLUMNS, ROWS, SQUARES, Square
from game.system.paths import ASSETS

LABS = CLASSIC.labs
# On linear sRGB, at full severity: Machado, Oliveira and Fernandes (2009).
SIGHTS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.1523, 1.0526, -0.2049), (0.1145, 0.7863, 0.0992), (-0.0039, -0.0481, 1.0520)),
    "deutan": ((0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)),
}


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


def seen(board, sight):
    """The board in OKLab, to somebody with that sight."""

    def decoded(byte):
        return byte / 255 / 12.92 if byte <= 10 else ((byte / 255 + 0.055) / 1.055) ** 2.4

    def encoded(light):
        light = min(1, max(0, light))
        return round(
            255 * (12.92 * light if light < 0.0031 else 1.055 * light ** (1 / 2.4) - 0.055)
        )

    def changed(rgb):
        lights = (
            sum(w * decoded(c) for w, c in zip(row, rgb, strict=True)) for row in SIGHTS[sight]
        )
        return oklab(tuple(map(encoded, lights)))

    return {square: changed(rgb) for square, rgb in board.colours.items()}


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_the_file_lists_every_square_in_reading_order(board):
    header, *lines = (ASSETS / f"boards/{board.name}.csv").read_text(encoding="utf-8").splitlines()
    assert header == "square,hex"
    assert [line.split(",")[0] for line in lines] == [square.name for square in SQUARES]
    assert all(re.fullmatch(r"\w+,#[0-9a-f]{6}", line) for line in lines)


def test_a_released_board_never_changes():
    """Records keep squares and not colours, so a changed board would rewrite past games."""
    digests = {
        board.name: sha256("".join(map(to_hex, board.colours.values())).encode()).hexdigest()[:32]
        for board in BOARDS
    }
    assert digests == {
        "classic": "0878bce87f9cbeb36aaff1b7cde27eea",
        "sea": "f36102dcdddf3c68c00abfe0a1480198",
        "dusk": "40adcfb2ea843c54c32db3f8a1703d4a",
    }


@pytest.mark.parametrize(
    ("board", "sight", "smallest_step", "closest_far_pair"),
    [
        (CLASSIC, "typical", 2.0, 4.5),
        (DUSK, "typical", 1.8, 3.8),
        *((SEA, sight, 1.5, 3.4) for sight in SIGHTS),
    ],
)
def test_steps_are_visible_and_far_squares_unalike(board, sight, smallest_step, closest_far_pair):
    labs = seen(board, sight)
    steps = [dist(labs[a], labs[b]) for a, b in combinations(SQUARES, 2) if dist(a, b) == 1]
    assert min(steps) >= smallest_step
    assert max(steps) <= 7.0
    gaps = (dist(labs[a], labs[b]) for a, b in combinations(SQUARES, 2) if a.distance(b) >= 3)
    assert min(gaps) >= closest_far_pair


@pytest.mark.parametrize(
    ("board", "colours"),
    [
        (SEA, "ffffff 929591 343837 070d0d ffffc2 e6daa6"),  # white, greys, black, cream, beige
        (DUSK, "580f41 80013f a03623 ae7181 d1b26f 769958"),  # plum, wine, brick, mauve, tan, moss
    ],
)
def test_the_colours_that_classic_lacks_have_a_square(board, colours):
    for wanted in map(oklab, map(from_hex, colours.split())):
        assert dist(board.labs[board.nearest(wanted)], wanted) <= 4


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


@pytest.mark.parametrize("board", BOARDS, ids=str)
def test_rows_and_columns_have_no_streaks(board):
    labs = board.labs
    for row, column in SQUARES:
        for down, across in ((0, 1), (1, 0)):
            before, after = (row - down, column - across), (row + down, column + across)
            if before in labs and after in labs:
                between = [(a + b) / 2 for a, b in zip(labs[before], labs[after], strict=True)]
                assert dist(labs[row, column], between) < 2.0, (row, column)
