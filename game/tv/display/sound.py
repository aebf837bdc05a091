"""Effects and the menu tune. With no audio device the game is silent, until one appears."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame._sdl2 import audio, sdl2

from game.formats.settings import Settings
from game.system.paths import ASSETS

_SOUNDS = ASSETS / "sounds"
_TUNE = "tune"
_TUNE_SHARE = 0.5
_FADE_MILLISECONDS = 400
_RETRY_SECONDS = 5
_STANDARD_ERROR = 2


@contextmanager
def _without_complaints() -> Iterator[None]:
    """ALSA prints eight lines each time that it finds no device."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept, nowhere = os.dup(_STANDARD_ERROR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(kept, _STANDARD_ERROR)
        os.close(kept)
        os.close(nowhere)


def _has_output() -> bool:
    """Asked first, since with no output Windows holds the interpreter for 8 s in `mixer.init`."""
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return bool(audio.get_audio_device_names(False))
    except sdl2.error:
        return False
    finally:
        pygame.mixer.quit()  # or the next `mixer.init` would do nothing


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._volume = 0.0
        self._tune_playing = False
        self._open_at = float("inf")

    def start(self) -> None:
        """Open the device at the next update. Also for when the open one has been unplugged."""
        self._sounds, self._tune_playing, self._open_at = {}, False, float("-inf")
        pygame.mixer.quit()

    def _open(self, now: float) -> None:
        # With no device SDL shuts its audio down, and so never reports a new one.
        self._open_at = now + _RETRY_SECONDS
        with suppress(pygame.error), _without_complaints():
            if not _has_output():
                return
            pygame.mixer.init(frequency=22050, channels=1, buffer=512, allowedchanges=0)
            self._sounds = {file.stem: pygame.Sound(file) for file in _SOUNDS.glob("*.wav")}
            self._open_at = float("inf")

    def update(self, settings: Settings, now: float, *, tune_wanted: bool) -> None:
        self._volume = 0 if settings.sound.mute else settings.sound.volume / 100
        if self._volume and now >= self._open_at:
            self._open(now)
        if not (tune := self._sounds.get(_TUNE)):
            return
        tune.set_volume(self._volume * _TUNE_SHARE)
        playing = tune_wanted and settings.sound.music and self._volume > 0
        if playing and not self._tune_playing:
            tune.play(loops=-1)
        elif self._tune_playing and not playing:
            tune.fadeout(_FADE_MILLISECONDS)
        self._tune_playing = playing

    def play(self, name: str) -> None:
        if self._volume and (sound := self._sounds.get(name)):
            sound.set_volume(self._volume)
            sound.play()
