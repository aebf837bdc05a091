"""Placing a pawn with a remote or a pad."""

import pygame
import pytest

from game.engine.squares import COLUMNS, Square
from game.engine.state import Phase
from game.words.i18n.locale import languages, strings
from tests.drivers.tv import FRAME

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def tv(open_tv):
    tv = open_tv("ABC", {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    return tv


def hold(tv, key, repeats):
    for _ in range(1 + repeats):
        tv.post(pygame.KEYDOWN, key=key, mod=0)
        tv.frame(0.07)
    tv.post(pygame.KEYUP, key=key, mod=0)
    tv.wait()


def test_a_held_arrow_stops_at_the_edge_and_enter_places_the_pawn(tv):
    hold(tv, pygame.K_RIGHT, 60)
    tv.key(pygame.K_RETURN)
    tv.key(pygame.K_RETURN)
    assert [pawn.square.column for pawn in tv.view.pawns] == [COLUMNS - 1]


@pytest.mark.parametrize("gap", [0.11, 0.25])
def test_a_remote_that_releases_after_every_repeat_stops_at_the_edge(tv, gap):
    for _ in range(30):
        tv.key(pygame.K_RIGHT, gap - FRAME)
    assert (tv.app.controls.canvas.focus, tv.scene.ghost.column) == ("board", COLUMNS - 1)


def test_quick_presses_of_a_thumb_move_one_square_each(tv):
    hold(tv, pygame.K_LEFT, 60)
    for _ in range(12):
        tv.key(pygame.K_RIGHT, 0.17)
    assert tv.scene.ghost.column == 12


@pytest.mark.parametrize(("presses", "gap"), [(40, 0.1), (2, 0.6)], ids=["held", "doubled"])
def test_the_ok_that_begins_a_round_does_not_open_its_card(tv, presses, gap):
    tv.play_to(Phase.SCORED)
    tv.wait(10)
    for _ in range(presses):
        tv.key(pygame.K_RETURN, gap)
        assert not tv.scene.shows_secret
    assert (tv.view.round_number, tv.view.phase) == (2, Phase.PICK)
    tv.wait(1)
    tv.key(pygame.K_RETURN)
    assert tv.scene.shows_secret


def test_a_pads_held_arrow_stops_at_the_edge(tv):
    tv.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    for _ in range(50):
        tv.frame(0.08)
    assert (tv.app.controls.canvas.focus, tv.scene.ghost.column) == ("board", COLUMNS - 1)


def test_a_held_arrow_gathers_speed(tv):
    hold(tv, pygame.K_LEFT, 60)
    hold(tv, pygame.K_RIGHT, 3)
    assert tv.scene.ghost.column == 4
    hold(tv, pygame.K_RIGHT, 11)
    assert tv.scene.ghost.column > 4 + 12


def test_a_fresh_press_leaves_the_board_and_takes_the_pawn_off_it(tv):
    hold(tv, pygame.K_RIGHT, 60)
    edge = tv.scene.ghost
    tv.key(pygame.K_RIGHT)
    assert (tv.app.controls.canvas.focus in tv.buttons, tv.scene.ghost) == (True, None)
    assert "back to the board" in tv.text
    tv.key(pygame.K_LEFT)
    assert tv.scene.ghost == edge


def test_the_arrows_start_on_a_free_square_near_the_pawns(tv):
    first, second = Square(2, 3), Square(13, 25)
    tv.guess(first)
    tv.key(pygame.K_UP)
    assert tv.scene.ghost.distance(first) == 1
    tv.guess(second)
    tv.play_to(Phase.SECOND_GUESS)
    tv.key(pygame.K_UP)
    assert (tv.view.turn, tv.scene.ghost.distance(second)) == (2, 1)


def test_the_hint_names_the_device_in_use(tv):
    assert "Click the colour" in tv.text
    for key in (pygame.K_LEFT, pygame.K_RETURN, pygame.K_RETURN):
        tv.key(key)
    assert "press OK" in tv.text
    tv.device = "touch"
    tv.tap("undo")
    assert "Tap the colour" in tv.text


@pytest.mark.parametrize("language", languages())
def test_every_rewording_for_a_device_has_a_text_to_replace(language):
    texts = strings(language)
    reworded = {key.partition(".")[2] for key in texts if key.startswith("by_")}
    assert reworded
    assert reworded <= texts.keys()
