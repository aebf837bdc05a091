import random
from itertools import product

from game.colour.board import BOARD_NAMES
from game.engine.ratings import ladder_for
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.table import Table
from game.words.i18n.locale import strings
from tests.drivers.seats import seat_for
from tests.engine.games import join, new_table, play_round


def view_for(players, **rules):
    seats = tuple(map(seat_for, "ABCDEFGHIJ"[:players]))
    return Table(Setup(seats, rules=Rules(coop=True, **rules))).view()


def test_a_big_table_needs_a_larger_share_than_a_couple():
    couple, party = view_for(2), view_for(10)
    assert (couple.most_points, party.most_points) == (20, 50)
    assert [rating.points for rating in couple.standings.ladder] == [0, 3, 6, 11, 15]
    assert [rating.points for rating in party.standings.ladder] == [0, 14, 27, 40, 44]


def test_every_ladder_rises_within_reach_and_under_a_quarter_is_two_stars_at_most():
    for board, cues, guessers, rounds in product(BOARD_NAMES, (1, 2), range(1, 10), range(1, 31)):
        rules = Rules(board=board, cues=cues)
        most = rounds * rules.most_for_a_guesser
        points = [rating.points for rating in ladder_for(rules, guessers, rounds)]
        assert points == sorted(points) and 0 == points[0] < points[1] <= points[-1] <= most
        assert points[2] >= most / 4
    assert {rating.key for rating in ladder_for(Rules(), 1, 4)} <= strings("en").keys()


def test_the_next_rating_is_the_one_that_its_points_would_earn():
    view = view_for(2, laps=1, cues=1)._replace(givers_to_come=())  # two steps fall together
    assert [rating.points for rating in view.standings.ladder] == [0, 1, 1, 2, 2]
    assert view.standings.next_rating(0) == view.standings.rating_at(1) == view.standings.ladder[2]
    assert view.standings.next_rating(2) is None


def test_a_latecomer_never_takes_a_star_away():
    for seed in range(40):
        dice = random.Random(seed)
        table, stars = new_table(2, coop=True), 1
        while table.view().acting:
            if not table.view().why_nobody_joins and dice.random() < 0.3:
                join(table)
                assert table.view().standings.rating.stars >= stars
            guesser = table.view().guessers[0]
            play_round(table, {guesser: dice.choice(["H15", "H15", "H16", "A1"])})
            before, stars = stars, table.view().standings.rating.stars
            assert stars >= before


def test_the_rounds_that_a_latecomer_adds_cost_no_star_even_if_they_score_nothing():
    def stars(latecomer):
        table = new_table(2, coop=True)
        if latecomer:
            join(table)
        while (view := table.view()).acting:
            play_round(table, {} if view.giver == 2 else {1 - view.giver: "H15"})
        return table.view().table_score, table.view().most_points, view.standings.rating.stars

    assert (stars(latecomer=False), stars(latecomer=True)) == ((12, 20, 4), (12, 30, 4))
