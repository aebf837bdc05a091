import hashlib
from itertools import combinations

import pytest

from game.engine.deck import deal
from game.engine.squares import SQUARES, Square, square_named
from tests.engine.games import new_table, play_round


def test_the_board_has_16_lettered_rows_of_30():
    names = [square.name for square in SQUARES]
    assert names == [f"{row}{column}" for row in "ABCDEFGHIJKLMNOP" for column in range(1, 31)]
    assert square_named("c12") == Square(2, 11)


@pytest.mark.parametrize("name", ["Q1", "A0", "A31", "", "12C", "A", "A1A"])
def test_other_names_are_not_squares(name):
    assert square_named(name) is None


@pytest.mark.parametrize(
    ("one", "other", "distance"),
    [("H15", "H15", 0), ("H15", "G14", 1), ("H15", "F16", 2), ("A1", "A30", 29), ("A1", "P1", 15)],
)
def test_distance_is_the_larger_difference_and_does_not_wrap(one, other, distance):
    assert square_named(one).distance(square_named(other)) == distance


@pytest.mark.parametrize("seed", [*range(20), -1, 2**64 + 5])
def test_a_deck_has_100_cards_of_four_distant_squares_and_none_twice(seed):
    deck = deal(seed)
    assert [len(card) for card in deck] == [4] * 100
    assert len({square for card in deck for square in card}) == 400
    assert min(a.distance(b) for card in deck for a, b in combinations(card, 2)) >= 5


def test_a_seed_deals_the_same_deck_for_good():
    # Records without a deck depend on this.
    names = " ".join(square.name for card in deal(7) for square in card)
    assert names.startswith("H3 F23 N9 M28 ")
    assert hashlib.sha256(names.encode()).hexdigest()[:16] == "68b9ecd1ff90e6f2"
    assert deal(8) != deal(7)


def test_cards_come_from_the_top_and_an_empty_deck_starts_again():
    deck = deal(1)[:3]
    table = new_table(free_pick=False, deck=deck)
    drawn = []
    for _ in range(5):
        drawn.append(table.view(table.view().giver).card)
        play_round(table)
    assert drawn == [*deck, *deck[:2]]
