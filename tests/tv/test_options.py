"""Settings and House rules, through pygame_gui's widgets."""

from operator import attrgetter

import pygame
import pytest

from game.tv.ui.option_list import SCROLL_BAR


def setting(tv, key):
    return attrgetter(key)(tv.ui.settings)


@pytest.mark.parametrize("device", ["mouse", "touch"])
def test_each_kind_of_widget_sets_its_setting(open_tv, device):
    tv = open_tv(device=device)
    wanted = {
        "rules.timer": 120,
        "help.hints": False,
        "sound.volume": 0,
        "sound.mute": True,
        "display.margin": 3,
        "language": "vi",
    }
    tv.set_options("settings", wanted)
    assert {key: setting(tv, key) for key in wanted} == wanted


def test_a_drop_down_offers_every_choice_from_any_row_in_view(open_tv):
    tv = open_tv()
    tv.tap("play", "rules")
    for key, value in (("rules.laps", 3), ("rules.laps", 0), ("rules.coop", True)):
        tv.set_option(key, value)
        assert setting(tv, key) == value


def test_a_dragged_slider_shows_its_value_and_sets_it_when_let_go(open_tv):
    tv = open_tv()
    tv.tap("settings")
    slider = tv.scene.rows.widget_rect(2)
    tv.finger(pygame.FINGERDOWN, slider.center)
    tv.frame()
    tv.finger(pygame.FINGERMOTION, slider.midright)
    tv.frame()
    assert "100%" in tv.text
    assert tv.ui.settings.sound.volume == 70
    tv.finger(pygame.FINGERUP, slider.midright)
    tv.frame()
    assert tv.ui.settings.sound.volume == 100


def test_the_wheel_the_bar_and_a_swipe_scroll_and_change_nothing(open_tv):
    tv = open_tv()
    tv.tap("settings")
    before, rows = tv.ui.settings, tv.scene.rows
    tv.post(pygame.MOUSEWHEEL, x=0, y=-2)
    tv.frame()
    assert rows.top == 2
    tv.drag(SCROLL_BAR.center, SCROLL_BAR.midbottom)
    assert "Cue referee" in tv.text
    tv.tap_at(SCROLL_BAR.move(0, 20).midtop)
    assert rows.top == 0
    tv.drag(rows.widget_rect(3).center, rows.widget_rect(1).center)
    assert (rows.top, tv.ui.settings) == (2, before)


def test_a_remote_reaches_and_changes_every_row_and_then_done(open_tv):
    tv = open_tv()
    tv.tap("play", "rules")
    rows, before = tv.scene.rows, tv.ui.settings
    tv.key(pygame.K_RIGHT)
    assert tv.ui.settings == before
    for option in list(rows.options):
        tv.key(pygame.K_LEFT if option.place else pygame.K_RIGHT)
        assert setting(tv, option.key) != option.value
        tv.key(pygame.K_DOWN)
    tv.key(pygame.K_RETURN)
    assert "done" not in tv.buttons


def test_back_or_a_tap_elsewhere_closes_an_open_drop_down_and_no_more(open_tv):
    tv = open_tv()
    tv.tap("settings")
    rows, before = tv.scene.rows, tv.ui.settings
    for dismiss in (lambda: tv.key(pygame.K_ESCAPE), lambda: tv.tap_at(rows.row_rect(4).center)):
        tv.tap_at(rows.widget_rect(0).center)
        assert rows.open_drop_down
        dismiss()
        assert not tv.scene.rows.open_drop_down
        assert tv.ui.settings == before


def test_a_value_from_the_settings_file_is_shown_as_it_is(open_tv):
    tv = open_tv(settings={"sound.volume": 33, "display.size": "640x480"})
    tv.tap("settings")
    assert "33%" in tv.text
    tv.resize((97, 41))
    tv.resize((1280, 720))
    tv.tap("done")
    assert tv.ui.settings.sound.volume == 33


def test_a_gamepad_steps_a_slider_and_ticks_a_box(open_tv):
    tv = open_tv()
    tv.tap("settings")
    down, left = pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_LEFT
    for button in (down, down, pygame.CONTROLLER_BUTTON_A, down, left):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            tv.post(kind, button=button, instance_id=0)
        tv.wait()
    assert (tv.ui.settings.sound.mute, tv.ui.settings.sound.volume) == (True, 60)
