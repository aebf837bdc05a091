"""Windows, macOS and remotes, as stand-ins that behave as SDL's source says."""

import os
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import audio

from game.tv import loop
from game.tv.display import surfaces

SMALL = {"display.size": "640x480"}


class WindowsAudio:
    """With no output listed, opening the mixer waits for 8 s and then fails."""

    def __init__(self, monkeypatch):
        self.outputs, self.seconds_waited = [], 0
        self._init = pygame.mixer.init
        monkeypatch.setattr(audio, "get_audio_device_names", lambda _: self.outputs)
        monkeypatch.setattr(pygame.mixer, "init", self.init)

    def init(self, **options):
        if not self.outputs:
            self.seconds_waited += 8
            raise pygame.error("WASAPI can't find requested audio endpoint")
        self._init(**options)


def test_no_speakers_never_hold_up_play_and_sound_comes_back_with_them(open_tv, monkeypatch):
    windows, tv = WindowsAudio(monkeypatch), open_tv(settings=SMALL)
    tv.ui.speaker.start()
    try:
        for _ in range(2):
            tv.wait(12)
            assert (windows.seconds_waited, pygame.mixer.get_init()) == (0, None)
            windows.outputs = ["TV (HDMI)"]
            tv.wait(6)
            assert pygame.mixer.get_busy()
            windows.outputs = []
            tv.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    finally:
        pygame.mixer.quit()


@pytest.fixture
def mac(monkeypatch):
    """Its windows, each of which opens behind the terminal and refuses fullscreen."""
    windows = []

    class CocoaWindow(pygame.Window):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.in_front, self.open = False, True
            windows.append(self)

        def focus(self):
            self.in_front = True

        def set_fullscreen(self, desktop):
            raise pygame.error("Couldn't enter fullscreen")

        def destroy(self):
            self.open = False
            super().destroy()

    monkeypatch.setattr(pygame, "Window", CocoaWindow)
    monkeypatch.setattr(surfaces, "_DRIVERS_WITH_POINTS", ("dummy",))
    yield windows
    for window in windows:
        window.destroy()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_mac_comes_to_the_front_and_stays_in_a_window_if_it_must(mac, open_tv, by_key):
    tv = open_tv(settings={**SMALL, "display.fullscreen": not by_key})
    if by_key:
        tv.key(pygame.K_F11)
    opened = len(mac)
    tv.tap("settings")
    assert len(tv.ui.stack.scenes) == 2
    assert [(one.size, one.in_front) for one in mac if one.open] == [((640, 480), True)]
    assert len(mac) == opened
    assert os.environ["SDL_MAC_BACKGROUND_APP"] == "0"


def test_a_remotes_select_key_does_what_enter_does(open_tv):
    tv = open_tv("ABC", SMALL)
    select = pygame.key.key_code("Select")
    tv.play_until(lambda: "show" in tv.buttons)
    tv.key(pygame.K_LEFT)
    while not tv.scene.shows_secret:
        assert tv.now < 10
        tv.key(select)


def test_frames_are_even_where_the_monotonic_clock_ticks_every_16_ms(open_tv, monkeypatch):
    tv, frames = open_tv(settings=SMALL), []
    clock = SimpleNamespace(now=100.0)

    def sleep(seconds):
        clock.now += seconds

    def frame(now):
        frames.append(now)
        tv.ui.quitting = len(frames) == 40
        return True

    windows = SimpleNamespace(
        perf_counter=lambda: clock.now, monotonic=lambda: clock.now // 0.0156 * 0.0156, sleep=sleep
    )
    monkeypatch.setattr(loop, "time", windows)
    monkeypatch.setattr(tv.phones.wake, "wait", sleep)
    monkeypatch.setattr(tv.app, "frame", frame)
    loop._loop(tv.app)
    assert [after - before for before, after in pairwise(frames)] == pytest.approx([1 / 60] * 39)
