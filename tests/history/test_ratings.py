from itertools import product

from game.colour.board import BOARD_NAMES
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.table import Table
from game.history.ratings import ladder, ladder_for, most_points, next_rating, rating_of
from game.words.i18n.locale import strings
from tests.drivers.seats import seat_for


def view_for(players, **rules):
    seats = tuple(map(seat_for, "ABCDEFGHIJ"[:players]))
    return Table(Setup(seats, rules=Rules(coop=True, **rules))).view()


def test_a_big_table_needs_a_larger_share_than_a_couple():
    couple, party = view_for(2), view_for(10)
    assert (most_points(couple), most_points(party)) == (20, 50)
    assert [rating.points for rating in ladder(couple)] == [0, 3, 6, 11, 15]
    assert [rating.points for rating in ladder(party)] == [0, 14, 27, 40, 44]


def test_every_ladder_rises_within_reach_and_under_a_quarter_is_two_stars_at_most():
    for board, cues, guessers, rounds in product(BOARD_NAMES, (1, 2), range(1, 10), range(1, 31)):
        rules = Rules(board=board, cues=cues)
        most = rounds * rules.most_for_a_guesser
        points = [rating.points for rating in ladder_for(rules, guessers, rounds)]
        assert points == sorted(points) and 0 == points[0] < points[1] <= points[-1] <= most
        assert points[2] >= most / 4
    assert {rating.key for rating in ladder_for(Rules(), 1, 4)} <= strings("en").keys()


def test_the_next_rating_is_the_one_that_its_points_would_earn():
    view = view_for(2, laps=1, cues=1)._replace(round_count=1)  # two steps fall together
    assert [rating.points for rating in ladder(view)] == [0, 1, 1, 2, 2]
    assert next_rating(view, 0) == rating_of(view, 1) == ladder(view)[2]
    assert next_rating(view, 2) is None
