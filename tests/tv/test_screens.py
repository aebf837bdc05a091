"""Several screens, as SDL's list of them. `.ci/platforms` tries real ones."""

import pygame
import pytest

from game.tv.display.screens import added_screen
from game.tv.render.painter import Painter

LAPTOP, TV = (800, 600), (1024, 768)
FULLSCREEN = {"display.fullscreen": True}


class Desk:
    def __init__(self):
        self.screens = [LAPTOP]
        self.showing = None  # the screen's index, the size, and whether it is fullscreen


@pytest.fixture
def desk(monkeypatch):
    desk, set_mode = Desk(), pygame.display.set_mode

    def open_on(size, flags, display):
        desk.showing = display, size, bool(flags & pygame.FULLSCREEN)
        return set_mode(size)

    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: list(desk.screens))
    monkeypatch.setattr(pygame.display, "set_mode", open_on)
    return desk


def test_the_first_start_with_two_screens_asks_once_which_is_the_tv(open_tv, desk):
    desk.screens = [LAPTOP, TV]
    tv = open_tv(settings=FULLSCREEN)
    assert "Which screen is the TV?" in tv.text
    tv.tap("screen:2")
    assert desk.showing == (1, TV, True)
    tv.tap("keep")
    assert len(tv.ui.stack.scenes) == 1
    tv = open_tv(settings=FULLSCREEN)
    assert (desk.showing, len(tv.ui.stack.scenes)) == ((1, TV, True), 1)


def test_this_screen_is_an_answer_too(open_tv, desk):
    desk.screens = [LAPTOP, TV]
    open_tv(settings=FULLSCREEN).tap("screen:1")
    tv = open_tv(settings=FULLSCREEN)
    assert (desk.showing, len(tv.ui.stack.scenes)) == ((0, LAPTOP, True), 1)


def test_the_game_comes_back_from_a_screen_where_nobody_answers(open_tv, desk):
    desk.screens = [LAPTOP, TV]
    tv = open_tv(settings=FULLSCREEN)
    tv.tap("screen:2")
    tv.wait(21)
    assert desk.showing == (0, LAPTOP, True)
    assert "Which screen is the TV?" in tv.text


def test_a_tv_is_offered_left_when_pulled_out_and_taken_again(open_tv, desk):
    tv = open_tv("ABC", FULLSCREEN)
    desk.screens = [LAPTOP, TV]
    tv.wait()
    assert desk.showing == (0, LAPTOP, True)
    tv.tap("move", "keep")
    assert desk.showing == (1, TV, True)
    desk.screens = [LAPTOP]
    tv.wait()
    assert desk.showing == (0, LAPTOP, True)
    assert "unplugged" in tv.text
    desk.screens = [LAPTOP, TV]
    tv.wait()
    assert (desk.showing, len(tv.ui.stack.scenes)) == ((1, TV, True), 1)


def test_an_offer_waits_for_the_secret_to_go_and_goes_with_its_screen(open_tv, desk):
    tv = open_tv("ABC", FULLSCREEN)
    tv.play_until(lambda: "show" in tv.buttons)
    tv.tap("show")
    desk.screens = [LAPTOP, TV]
    tv.wait()
    assert tv.scene.shows_secret
    tv.tap("swatch:0", "confirm")
    assert "move" in tv.buttons
    desk.screens = [LAPTOP]
    tv.wait()
    assert len(tv.ui.stack.scenes) == 1


def test_settings_move_the_game_where_there_are_several_screens(open_tv, desk):
    desk.screens = [LAPTOP, TV]
    tv = open_tv()
    tv.tap("settings")
    tv.set_option("display.monitor", 2)
    assert desk.showing == (1, (1280, 720), False)
    assert tv.ui.settings.display.monitor == 2


def test_f11_fills_the_screen_that_the_window_was_dragged_to_and_gives_it_back(open_tv, desk):
    desk.screens = [LAPTOP, TV]
    tv = open_tv()
    repeat = pygame.key.get_repeat()
    tv.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    tv.key(pygame.K_F11)
    assert desk.showing == (1, TV, True)
    tv.key(pygame.K_F11)
    assert desk.showing == (1, (1280, 720), False)
    assert pygame.key.get_repeat() == repeat != (0, 0)


def test_the_new_screen_need_not_be_the_last():
    assert added_screen([LAPTOP], [TV, LAPTOP]) == 0
    assert added_screen([TV], [TV, TV]) == 1
    assert added_screen([TV, LAPTOP], [TV]) is None


def test_a_picture_that_is_lost_just_after_the_first_frame_is_painted_again():
    window = pygame.Surface((8, 8))
    painter = Painter(window)
    painter.set_still([((255, 0, 0), (0, 0, 8, 8))])
    painter.show([])
    window.fill("black")
    painter.expose()
    painter.show([])
    assert window.get_at((4, 4))[:3] == (255, 0, 0)
