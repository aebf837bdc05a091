import random
from itertools import combinations

import pytest
from pygame import Rect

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
        placed = track.groups(lane, scores, view.track_length)
        places = track.pawn_places(lane, placed)
        assert all(lane.lane.contains(group.rect) for group in placed)
        for one, other in combinations(sorted(scores, key=scores.get), 2):
            assert places[other][0] - places[one][0] >= 0.8 * lane.pawn_size


def test_the_track_keeps_its_length_and_a_pawn_past_the_end_stands_there_with_its_score(open_tv):
    open_tv()

    def drawn(leaders_score):
        canvas = DisplayList(Layout.fitting((1920, 1080)))
        view = view_for(4)._replace(scores=(0, 6, 12, leaders_score))
        track.draw_track(canvas, Translator("en"), view)
        return {line.text: Rect(line.ink).centerx for line in canvas.written}

    end = view_for(4).track_length
    at_the_end, past_it = drawn(end), drawn(end + 35)
    assert (past_it["6"], past_it["12"]) == (at_the_end["6"], at_the_end["12"])
    assert past_it[str(end + 35)] == pytest.approx(at_the_end[str(end)], abs=2)


def test_a_quizs_giver_is_not_on_the_track():
    assert list(track.scores_of(view_for(3, quiz=5).standings)) == [1, 2]


@pytest.mark.parametrize("coop", [False, True])
def test_under_the_board_it_is_grey_and_keeps_to_its_strip(open_tv, coop):
    open_tv()
    canvas = DisplayList(Layout.fitting((1920, 1080)))
    track.draw_track(canvas, Translator("en"), view_for(3, coop=coop)._replace(scores=(7, 7, 9)))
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
    assert any(track.scores_of(tv.view.standings).values())
    tv.play_to(Phase.FIRST_GUESS)
    assert is_shown()
