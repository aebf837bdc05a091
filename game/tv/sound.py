"""Effects and the menu tune. With no audio device the game is silent."""

from contextlib import suppress

import pygame

from game.formats.settings import Settings
from game.system.paths import ASSETS

_SOUNDS = ASSETS / "sounds"
_TUNE = "tune"
_TUNE_SHARE = 0.5
_FADE_MILLISECONDS = 400


class Speaker:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.Sound] = {}
        self._volume = 0.0
        self._tune_playing = False

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(frequency=22050, channels=1, buffer=512, allowedchanges=0)
            self._sounds = {file.stem: pygame.Sound(file) for file in _SOUNDS.glob("*.wav")}

    def update(self, settings: Settings, *, tune_wanted: bool) -> None:
        self._volume = 0 if settings.sound.mute else settings.sound.volume / 100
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
