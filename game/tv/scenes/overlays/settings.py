"""The settings that can be changed on screen. Each change is remembered."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any

import pygame
from pygame import Rect

from game.tv.input.intents import Intent, Wheel
from game.tv.render.layout import STAGE
from game.tv.render.palette import GOLD
from game.tv.scene import Scene
from game.tv.scenes.overlays.overlay import draw_done_button, draw_heading
from game.tv.ui.canvas import ButtonCanvas
from game.tv.ui.option_list import OptionList
from game.tv.ui.options import CheckBox, DropDown, Option, Slider
from game.words.i18n.locale import Translator, languages

_TIMERS = (0, 15, 30, 60, 120)


class OptionsScene(Scene):
    """A list of settings. A row's texts are `option.<setting>` and `option.<setting>_note`."""

    title: str

    @cached_property
    def rows(self) -> OptionList:
        return OptionList(self.choose, self._redraw)

    def options(self) -> list[Option]:
        raise NotImplementedError

    def build(self, canvas: ButtonCanvas) -> None:
        draw_heading(self, canvas, self.t(self.title))
        self.rows.draw(canvas, self.options())
        canvas.on_key, canvas.on_tap = self._scroll, self.rows.close_drop_down
        draw_done_button(self, canvas)

    def _scroll(self, intent: Intent) -> bool:
        if isinstance(intent, Wheel):
            self.rows.scroll(intent.down)
        return isinstance(intent, Wheel)

    def back(self) -> None:
        if self.rows.open_drop_down:
            self.rows.close_drop_down()
        else:
            self.close()

    def check_box(self, key: str, icon: str, *, ticked_when: bool = True) -> Option:
        choices = {not ticked_when: self.t("off"), ticked_when: self.t("on")}
        return self._option(CheckBox, key, icon, choices)

    def drop_down(self, key: str, icon: str, choices: Mapping[Any, str]) -> Option:
        return self._option(DropDown, key, icon, choices)

    def slider(self, key: str, icon: str, usual: Iterable[int], unit: str) -> Option:
        """The slider also offers the present value, which may come from the settings file."""
        values = sorted({*usual, self.value_of(key)})
        labels = {value: self.t(f"option.{unit}", count=value) for value in values}
        if unit == "seconds":
            labels[0] = self.t("off")
        return self._option(Slider, key, icon, labels)

    def timer(self) -> Option:
        return self.slider("rules.timer", "timer", _TIMERS, "seconds")

    def _option(
        self, kind: type[Option], key: str, icon: str, choices: Mapping[Any, str]
    ) -> Option:
        text, value = f"option.{key.rpartition('.')[2]}", self.value_of(key)
        value = value if value in choices else list(choices)[-1]  # a screen that is unplugged
        return kind(key, icon, self.t(text), self.t(f"{text}_note"), choices, value)

    def value_of(self, key: str) -> Any:
        return attrgetter(key)(self.ui.settings)

    def choose(self, key: str, value: object) -> None:
        self.ui.change(key, value)
        self.ui.speaker.play("tap")

    def _redraw(self) -> None:
        self.ui.changed = True


class SettingsScene(OptionsScene):
    title = "settings.title"

    def options(self) -> list[Option]:
        count = len(pygame.display.get_desktop_sizes())
        screens = {number: f"{number}/{count}" for number in range(1, count + 1)}
        names = {code: Translator(code)("language.name") for code in languages()}
        return [
            self.drop_down("language", "globe", names),
            self.check_box("sound.mute", "sound", ticked_when=False),
            self.slider("sound.volume", "sound", range(0, 101, 10), "percent"),
            self.check_box("sound.music", "music"),
            self.check_box("sound.voice", "speech"),
            self.check_box("display.fullscreen", "fullscreen"),
            *([self.drop_down("display.monitor", "swap", screens)] if count > 1 else []),
            self.slider("display.margin", "screen", range(6), "percent"),
            self.check_box("display.reduced_motion", "wind"),
            self.check_box("help.hints", "bulb"),
            self.timer(),
            self.check_box("rules.referee", "whistle"),
        ]

    def build(self, canvas: ButtonCanvas) -> None:
        super().build(canvas)
        # The margin is right when the TV shows all four of these corners.
        for width, height in ((60, 8), (8, 60)):
            for x in (0, STAGE.right - width):
                for y in (0, STAGE.bottom - height):
                    canvas.fill(Rect(x, y, width, height), GOLD)
