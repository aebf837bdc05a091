import random
from itertools import combinations, groupby

import pygame
import pytest

from game.colour.oklab import luminance
from game.engine.squares import square_named
from game.engine.state import Phase
from game.tv.parts import podium, track
from game.tv.parts.people import SMALL
from game.tv.render.layout import STAGE, around


def reveal(open_tv, settings=None):
    """The worked example of docs/rules.md, up to the start of its reveal."""
    tv = open_tv("ABCD", {"rules.free_pick": True, **(settings or {})})
    tv.pick(square_named("H15"))
    for guesses in (("H15", "F13", "I16"), ("A1", "H18", "G14")):
        tv.give_cue()
        for name in guesses:
            tv.guess(square_named(name))
    return tv


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_points_appear_in_turn_and_then_the_givers(open_tv, reduced_motion):
    tv = reveal(open_tv, {"display.reduced_motion": reduced_motion})
    banners = []
    while tv.scene.revealing:
        banners += [line.text for line in tv.app.controls.form.written if line.ink[1] < 60][-1:]
        tv.frame(0.1)
    told = [text for text, _ in groupby(banners) if "+" in text or ": 0" in text]
    assert told == [
        "Bullseye! +3",
        "Touching the frame: +1",
        "Inside the frame: +2",
        "Too far away: 0",
        "Inside the frame: +2",
        "Giver, 3 pawns in the frame: +3",
    ]
    assert tv.scene.beat.scores == {0: 3, 1: 5, 2: 1, 3: 2}


def test_a_new_leader_gets_a_moment(open_tv):
    tv = reveal(open_tv)
    while tv.scene.revealing and "takes the lead" not in tv.text:
        tv.frame(0.1)
    assert "B takes the lead!" in tv.text


def test_a_tap_skips_to_the_same_picture(open_tv):
    watched = reveal(open_tv)
    watched.wait(20)
    picture = watched.window.get_buffer().raw
    skipped = reveal(open_tv)
    skipped.tap_at((800, 500))
    same = skipped.window.get_buffer().raw == picture
    assert same


def test_nothing_flashes_more_than_three_times_a_second(open_tv):
    """WCAG's general flash: a tenth of full luminance, up and down, over a ninth of the screen."""
    tv = reveal(open_tv, {"display.size": "640x480"})
    seen = []

    def record(now):
        tv.app.frame(now)
        ninths = pygame.transform.smoothscale(tv.window, (3, 3))
        seen.append([luminance(ninths.get_at(divmod(index, 3))[:3]) for index in range(9)])

    tv.run_frame, tv.smooth = record, True
    tv.wait(14)
    tv.tap("next", "pause", "end", "yes")
    tv.wait(6)
    swings = []
    for levels in zip(*seen, strict=True):
        turns, extreme, rising = [], levels[0], None
        for frame, level in enumerate(levels):
            if abs(level - extreme) >= 0.1 and (level > extreme) != rising:
                turns.append(frame)
                extreme, rising = level, level > extreme
            elif rising is not None:
                extreme = max(extreme, level) if rising else min(extreme, level)
        swings += [sum(start <= turn < start + 60 for turn in turns) for start in turns]
    assert 0 < max(swings) <= 6


def test_with_reduced_motion_the_menu_and_the_results_stand_still(open_tv):
    tv = open_tv(settings={"display.reduced_motion": True})
    assert not any(tv.app.frame(tv.now + step / 100) for step in range(50))
    tv.wait()
    tv.tap("play", "random", "pause", "end", "yes")
    assert tv.view.phase is Phase.OVER
    assert not any(tv.app.frame(tv.now + step / 100) for step in range(50))


def test_a_waiting_round_draws_nothing(open_tv):
    tv = open_tv("ABC")
    for phase in (Phase.PICK, Phase.FIRST_CUE, Phase.FIRST_GUESS, Phase.SECOND_CUE):
        tv.play_to(phase)
        tv.wait(10)
        assert not any(tv.app.frame(tv.now + step / 1000) for step in range(10))


def test_pawns_on_the_track_never_cover_each_other():
    dice = random.Random(3)
    for _ in range(300):
        low, spread = dice.choice((0, 20, 45, 95)), dice.choice((0, 1, 4, 12, 60))
        scores = {seat: low + dice.randint(0, spread) for seat in range(10)}
        places = track.pawn_places(scores)
        assert all(STAGE.inflate(-SMALL, 0).collidepoint(place) for place in places.values())
        for one, other in combinations(sorted(scores, key=scores.get), 2):
            assert places[other][0] - places[one][0] >= SMALL


def test_the_reveal_waits_for_a_pause(open_tv):
    tv = reveal(open_tv)
    tv.tap("pause")
    tv.wait(30)
    tv.tap("resume")
    assert tv.scene.beat.counted <= 1


def test_everyone_who_shares_a_place_stands_on_the_podium(open_tv):
    tv = open_tv("ABCDEFGHIJ")
    tv.tap("pause", "end", "yes")
    boxes = [around(one.centre, one.size) for one in podium.standing(tv.view)]
    assert len(boxes) == 10
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
