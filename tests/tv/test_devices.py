"""Gamepads and audio devices that misbehave."""

import pygame
import pytest

from game.engine.state import Phase


def press(tv, button, *devices):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        for device in devices:
            tv.post(kind, instance_id=device, button=button)
            tv.frame()
    tv.wait()


@pytest.fixture
def guessing(open_tv):
    tv = open_tv("ABC", {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    tv.wait(2)
    press(tv, pygame.CONTROLLER_BUTTON_DPAD_LEFT, 0)
    return tv


def test_a_pad_that_appears_twice_moves_one_square_and_can_pause(guessing):
    tv, column = guessing, guessing.scene.chooser.square.column
    press(tv, pygame.CONTROLLER_BUTTON_DPAD_LEFT, 0, 1)
    press(tv, pygame.CONTROLLER_BUTTON_DPAD_LEFT, 1, 0)
    for value in (0, -9000, -30000, -9000, 0):
        for device in (0, 1):
            tv.post(pygame.CONTROLLERAXISMOTION, instance_id=device, axis=0, value=value)
    tv.wait(2)
    assert tv.scene.chooser.square.column == column - 3
    press(tv, pygame.CONTROLLER_BUTTON_START, 0, 1)
    assert "Paused" in tv.text


def test_two_pads_take_turns(guessing):
    column = guessing.scene.chooser.square.column
    for device in (1, 0, 1):
        press(guessing, pygame.CONTROLLER_BUTTON_DPAD_LEFT, device)
    assert guessing.scene.chooser.square.column == column - 3


def test_sound_starts_when_a_device_appears_and_again_after_one_goes(open_tv, monkeypatch):
    tv = open_tv(settings={"display.size": "640x480"})
    try:
        for lose_device in (
            tv.ui.speaker.start,
            lambda: tv.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0),
        ):
            monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
            lose_device()
            tv.wait()
            assert not pygame.mixer.get_init()
            monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
            tv.wait(6)
            assert pygame.mixer.get_busy()
    finally:
        pygame.mixer.quit()
