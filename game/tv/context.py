"""What every scene is handed. The game itself is not here: a scene that needs it asks for it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.errors import Refusal
from game.formats.settings import Settings
from game.session.commands import STALE
from game.storage.preferences import Preferences
from game.system.worker import Worker
from game.tv.display.sound import Speaker
from game.tv.input.intents import Device
from game.words.i18n.locale import Translator, languages

if TYPE_CHECKING:  # a scene is handed the stack that it sits on
    from game.tv.scene import Scene

_TOAST_SECONDS = 3.5


class SceneStack:
    """The game's own scene at the bottom, and overlays above it. Only the top one is live."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.changes = 0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def beneath(self, scene: Scene) -> Scene:
        """What `scene` floats over: the nearest one below it that fills the screen."""
        below = self.scenes[: self.scenes.index(scene)]
        return next(one for one in reversed(below) if not one.floats)

    def push(self, scene: Scene) -> None:
        self.top.covered()
        self.scenes.append(scene)
        self.changes += 1

    def pop(self, scene: Scene) -> None:
        """Close `scene` and whatever is above it."""
        while scene in self.scenes[1:]:
            self.scenes.pop().covered()
            self.changes += 1

    def pop_overlays(self) -> None:
        if len(self.scenes) > 1:
            self.pop(self.scenes[1])

    def set_base(self, scene: Scene) -> None:
        for overlay in self.scenes[1:]:
            if overlay.tied_to_turn:
                self.pop(overlay)
        if self.scenes:
            self.scenes[0].covered()
        self.scenes[:1] = [scene]


class Ui:
    def __init__(
        self, preferences: Preferences, write_picture: Callable[[bytes], Path], now: float
    ) -> None:
        self.preferences, self.now, self.last_input = preferences, now, now
        self.write_picture = write_picture
        self.changed = True  # the still picture must be built again
        self.quitting = False
        self.device = Device.TOUCH  # the one that was used last
        self.answered: set[str] = set()  # the questions that are asked only once an evening
        self.vietnamese_keys_wanted = False  # at a table of another language, for this evening
        self.stack, self.speaker, self.worker = SceneStack(), Speaker(), Worker()
        self._toast, self._toast_until = "", now

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def t(self) -> Translator:
        return Translator(self.settings.language, self.device.value)

    @property
    def reduced_motion(self) -> bool:
        return self.settings.display.reduced_motion

    @property
    def toast(self) -> str:
        return self._toast if self.now < self._toast_until else ""

    def change(self, key: str, value: object) -> None:
        self.preferences.change(key, value)
        self.changed = True

    def next_language(self) -> None:
        codes = languages()
        self.change("language", codes[(codes.index(self.settings.language) + 1) % len(codes)])

    def say(self, text: str) -> None:
        self._toast, self._toast_until = text, self.now + _TOAST_SECONDS

    def report(self, refusal: Refusal | None) -> None:
        """The session's reply to a move. A stale one was a second tap, and needs no words."""
        if refusal and refusal.key != STALE:
            self.speaker.play("refuse")
            self.say(self.t(refusal.key, **refusal.values))
