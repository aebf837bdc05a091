"""Effects, music and speech. With no audio device the game is silent, until one appears."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame._sdl2 import audio, sdl2

from game.formats.settings import Settings
from game.system.paths import ASSETS

_SOUNDS = ASSETS / "sounds"
_MUSIC_CHANNEL, _VOICE_CHANNEL = 0, 1
_FADE_MILLISECONDS = 200
_RETRY_SECONDS = 5
_STANDARD_ERROR = 2


class Music(NamedTuple):
    sound: str
    share: float  # of the volume


MENU_MUSIC = Music("tune", 0.5)
EYES_SHUT_MUSIC = Music("hush", 0.6)
TIMER_MUSIC = Music("pulse", 0.3)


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
        self._sounds: dict[str, pygame.Sound] = {}  # none while the device is closed
        self._volume = 0.0
        self._music: Music | None = None
        self._open_at = float("inf")

    def start(self) -> None:
        """Open the device at the next update. Also for when the open one has been unplugged."""
        self._sounds, self._music, self._open_at = {}, None, float("-inf")
        pygame.mixer.quit()

    def _open(self, now: float) -> None:
        # With no device SDL shuts its audio down, and so never reports a new one.
        self._open_at = now + _RETRY_SECONDS
        with suppress(pygame.error), _without_complaints():
            if not _has_output():
                return
            pygame.mixer.init(frequency=22050, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_reserved(2)
            self._sounds = {file.stem: pygame.Sound(file) for file in _SOUNDS.glob("*.wav")}
            self._open_at = float("inf")

    def update(self, settings: Settings, now: float, music: Music | None) -> None:
        """`music` is what should be playing now."""
        self._volume = 0 if settings.sound.mute else settings.sound.volume / 100
        if self._volume and now >= self._open_at:
            self._open(now)
        if not self._sounds:
            return
        pygame.Channel(_VOICE_CHANNEL).set_volume(self._volume)
        music = music if settings.sound.music and self._volume else None
        if music:
            self._sounds[music.sound].set_volume(self._volume * music.share)
        if music != self._music:
            self._music, channel = music, pygame.Channel(_MUSIC_CHANNEL)
            if music:
                channel.play(self._sounds[music.sound], loops=-1)
            else:
                channel.fadeout(_FADE_MILLISECONDS)

    def play(self, name: str) -> None:
        if self._volume and (sound := self._sounds.get(name)):
            sound.set_volume(self._volume)
            sound.play()

    def speak(self, recording: Path | None) -> None:
        """Cuts short whatever is being said, and plays the recording if there is one."""
        if not self._sounds:
            return
        channel = pygame.Channel(_VOICE_CHANNEL)
        channel.stop()
        if recording and self._volume:
            channel.play(pygame.Sound(recording))
            channel.set_volume(self._volume)
