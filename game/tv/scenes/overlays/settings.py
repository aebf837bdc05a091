"""The settings that can be changed on screen. Each change is remembered."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.tv.context import Ui
from game.tv.render.layout import STAGE, grid
from game.tv.render.palette import GOLD, SKY
from game.tv.scenes.overlays.overlay import Overlay
from game.tv.ui.form import ButtonCanvas

_TIMERS = (0, 15, 30, 60, 120)
_CONTROL_WIDTH = 380
_MOST_MARGIN = 5


def timer_choices(seconds: int) -> list[int]:
    """The usual ones, and the present one, which may have been set by hand."""
    return sorted({*_TIMERS, seconds})


def _next_timer(seconds: int, direction: int) -> int:
    choices = timer_choices(seconds)
    return choices[(choices.index(seconds) + direction) % len(choices)]


def _timer_text(ui: Ui) -> str:
    seconds = ui.settings.rules.timer
    return ui.t("settings.seconds", count=seconds) if seconds else ui.t("off")


class SettingsScene(Overlay):
    def build(self, form: ButtonCanvas) -> None:
        ui, settings = self.ui, self.ui.settings
        sound, display, rules = settings.sound, settings.display, settings.rules
        self.heading(form, self.t("settings.title"))
        self._draw_corners(form)
        places = iter(grid(12, 2, Rect(0, 146, 1920, 780), (890, 116), 16))

        def control(name: str, icon: str) -> Rect:
            rect = next(places)
            form.card(rect, radius=28, depth=4)
            form.icon(icon, (rect.left + 52, rect.centery), 48, SKY)
            label = Rect(rect.left + 96, rect.top, rect.width - _CONTROL_WIDTH - 120, rect.height)
            form.text(self.t(f"settings.{name}"), label, 44, align="left")
            return Rect(rect.right - _CONTROL_WIDTH - 14, rect.top + 12, _CONTROL_WIDTH, 88)

        def switch(key: str, icon: str, value: bool, *, inverse: bool = False) -> None:
            on, name = value != inverse, key.split(".")[1]
            form.button(
                name,
                control(name, icon),
                partial(ui.change, key, not value),
                self.t("on" if on else "off"),
                "check" if on else "close",
                style="go" if on else "plain",
            )

        def stepper(key: str, icon: str, text: str, stepped: Callable[[int], int]) -> None:
            name = key.split(".")[1]
            rect = control(name, icon)
            form.text(text, rect.inflate(-210, 0), 44, bold=True)
            for sign, direction, left in (("minus", -1, rect.left), ("plus", 1, rect.right - 96)):
                change = partial(ui.change, key, stepped(direction))
                form.button(f"{name}:{sign}", Rect(left, rect.top, 96, 88), change, icon=sign)

        name = self.t("language.name")
        form.button("language", control("language", "globe"), ui.next_language, name)
        stepper("rules.timer", "timer", _timer_text(ui), partial(_next_timer, rules.timer))
        switch("sound.mute", "sound", sound.mute, inverse=True)
        switch("rules.referee", "whistle", rules.referee)
        volume = f"{sound.volume}%"
        stepper("sound.volume", "sound", volume, lambda by: _within(sound.volume + 10 * by, 100))
        switch("help.hints", "bulb", settings.help.hints)
        switch("sound.music", "music", sound.music)
        switch("display.reduced_motion", "wind", display.reduced_motion)
        switch("display.fullscreen", "fullscreen", display.fullscreen)
        margin = f"{display.margin}%"
        stepper(
            "display.margin",
            "screen",
            margin,
            lambda by: _within(display.margin + by, _MOST_MARGIN),
        )
        if (monitors := len(pygame.display.get_desktop_sizes())) > 1:
            now = min(display.monitor, monitors)
            text = f"{now}/{monitors}"
            stepper("display.monitor", "swap", text, lambda by: (now - 1 + by) % monitors + 1)
        self.done_button(form)

    def _draw_corners(self, form: ButtonCanvas) -> None:
        """The margin is right when the TV shows all four of these."""
        for x in (0, STAGE.right - 60):
            for y in (0, STAGE.bottom - 8):
                form.fill(Rect(x, y, 60, 8), GOLD)
        for x in (0, STAGE.right - 8):
            for y in (0, STAGE.bottom - 60):
                form.fill(Rect(x, y, 8, 60), GOLD)


def _within(value: int, most: int) -> int:
    return min(most, max(0, value))
