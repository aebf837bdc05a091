import random
from itertools import combinations

import pytest

from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.table import Table
from game.tv.parts import track
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout
from game.words.i18n.locale import Translator
from tests.drivers.seats import seat_for


def view_for(players, **rules):
    return Table(Setup(tuple(map(seat_for, "ABCDEFGHIJ"[:players])), rules=Rules(**rules))).view()


@pytest.mark.parametrize("lane", [track.UNDER_BOARD, track.ON_STAGE])
def test_pawns_stand_in_order_and_never_cover_each_other(lane):
    dice, view = random.Random(3), view_for(10)
    for _ in range(200):
        low, spread = dice.choice((0, 20, 45, 95)), dice.choice((0, 1, 4, 12, 60))
        scores = {seat: low + dice.randint(0, spread) for seat in range(10)}
        placed = track.groups(lane, scores, track.race_length(view, scores))
        places = track.pawn_places(lane, placed)
        assert all(lane.lane.contains(group.rect) for group in placed)
        for one, other in combinations(sorted(scores, key=scores.get), 2):
            assert places[other][0] - places[one][0] >= 0.8 * lane.pawn_size


def test_the_race_is_as_long_as_the_game():
    games = view_for(3, laps=1, cues=1), view_for(4), view_for(10, laps=3)
    assert [track.race_length(view, {0: 0}) for view in games] == [5, 20, 60]
    assert track.race_length(games[0], {0: 12}) == 15


@pytest.mark.parametrize("coop", [False, True])
def test_under_the_board_it_is_grey_and_keeps_to_its_strip(open_tv, coop):
    open_tv()
    canvas, scores = DisplayList(Layout.fitting((1920, 1080))), {0: 7, 1: 7, 2: 7 if coop else 9}
    track.draw_track(canvas, Translator("en"), view_for(3, coop=coop), scores=scores)
    assert all(y >= 985 and y + height <= 1080 for _, (_, y, _, height) in canvas.items)
    assert all(len(set(what)) == 1 for what, _ in canvas.items if isinstance(what, tuple))


def test_beside_the_board_it_appears_with_the_first_points(open_tv):
    def is_shown():
        canvas = DisplayList(Layout.fitting((1920, 1080)))
        tv.scene.draw_track(canvas)
        return bool(canvas.items)

    tv = open_tv("ABC", {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    assert not is_shown()
    tv.play_to(Phase.SCORED)
    assert any(track.scores_of(tv.view).values())
    tv.play_to(Phase.FIRST_GUESS)
    assert is_shown()
