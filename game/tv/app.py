"""One frame of the game: read input, let the game move, draw what changed."""

from collections.abc import Hashable, Iterator

import pygame

from game.tv.director import Director
from game.tv.input.controls import Controls
from game.tv.input.gamepads import Gamepads
from game.tv.input.intents import Arrow, Intent, Press, Signal, Slide
from game.tv.input.keys import Keys
from game.tv.input.pointers import Pointers
from game.tv.parts.side import MAIN_BUTTON
from game.tv.parts.toast import draw_toast
from game.tv.render import display_list
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout
from game.tv.render.motion import clamp
from game.tv.render.painter import Painter
from game.tv.room import Room
from game.tv.scene import Scene
from game.tv.warm_up import warm_up
from game.tv.window import Window

_WIPE_SECONDS = 0.3
# After a suspend the timer must not lose the whole gap.
_LONGEST_STEP = 1.0
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, room: Room) -> None:
        self.room = room
        self._window = Window(room.t("title"))
        surface = self._window.surface(room.settings.display)
        self.layout = Layout.fitting(surface.size, room.settings.display.margin)
        self.painter = Painter(surface)
        self.controls = Controls(self.layout, lambda: room.speaker.play("tap"))
        self.moving = DisplayList(self.layout)
        self._director = Director(room)
        self._pointers, self._keys, self._gamepads = Pointers(), Keys(), Gamepads()
        self._warm_up: Iterator[None] = warm_up(self.layout, self.controls.widgets)
        self._shown: tuple[Scene, Hashable] | None = None
        self._moment: Hashable = None
        self._secret_shown = False
        self._wipe_started = float("-inf")

    def start_devices(self) -> None:
        """Sound and gamepads, which can wait until the first frame is up."""
        self.room.speaker.start()
        self._gamepads.start()

    def frame(self, now: float) -> bool:
        """Returns whether anything was drawn."""
        room = self.room
        seconds, room.now = min(now - room.now, _LONGEST_STEP), now
        events = pygame.event.get()
        self._fit_window()
        self.follow_game()
        for event in events:
            self._take(event)
        if arrow := self._gamepads.repeat(now):
            self._act(arrow)
        self._let_game_move(seconds)
        self._fit_window()
        self.follow_game()
        room.speaker.update(room.settings, tune_wanted=room.stack.scenes[0].plays_tune)
        return self._draw()

    def close(self) -> None:
        self.room.host.finish()
        self.room.phones.stop()
        self.room.background.close()
        display_list.forget()

    def _take(self, event: pygame.Event) -> None:
        now = self.room.now
        if event.type == pygame.QUIT:
            self.room.quitting = True
        elif event.type in _EXPOSURES:
            self.painter.expose()
        elif intent := (
            self._pointers.read(event, self.layout.size, now)
            or self._keys.read(event, now)
            or self._gamepads.read(event, now)
        ):
            self._act(intent)

    def _act(self, intent: Intent) -> None:
        room = self.room
        room.last_input = room.now
        if isinstance(intent, Press | Slide):
            self._window.follow_pointer(None if intent.touch else intent.at)
        elif isinstance(intent, Arrow):
            self._window.follow_pointer(None)
        if isinstance(intent, Press):
            self._wipe_started = float("-inf")
        if intent is Signal.FULLSCREEN:
            room.change("display.fullscreen", not room.settings.display.fullscreen)
            return
        if not isinstance(intent, Slide):
            self._build()  # so that the input meets the buttons of the scene that is on top
        room.changed |= self.controls.handle(intent, room.stack.top, room.now)
        self.follow_game(by_itself=False)

    def _let_game_move(self, seconds: float) -> None:
        room, top = self.room, self.room.stack.top
        top.update()
        room.changed |= room.background.deliver()
        self.follow_game()
        held = any(scene.holds_game for scene in room.stack.scenes)
        room.host.update(room.settings, seconds, held=held)
        self.follow_game()
        if hub := room.phones.hub:
            hub.paused = any(scene.holds_phones for scene in room.stack.scenes)
            hub.seconds_left = room.host.countdown.seconds_left
            hub.revealing = room.stack.scenes[0].revealing
            room.changed |= hub.pump(take_moves=room.host.ready)

    def follow_game(self, *, by_itself: bool = True) -> None:
        """Bring up the scene for the game as it now stands."""
        room = self.room
        self._director.update()
        top = room.stack.top
        if self._shown == (top, top.step()):
            return
        before = self._shown[0] if self._shown else None
        self._shown, room.changed = (top, top.step()), True
        self.controls.screen_changed(room.now, by_itself=by_itself and before is not None)
        if self._secret_shown:
            # A secret goes at once, and takes every trace of itself with it.
            self._wipe_started = float("-inf")
            self._window.park_pointer(self.layout.pixel(MAIN_BUTTON.center))
            self.controls.widgets.hover(None)
        elif before and before is not top and not (top.family and top.family == before.family):
            self._wipe_started = float("-inf") if room.reduced_motion else room.now - 1 / 60

    def _fit_window(self) -> None:
        display = self.room.settings.display
        surface = self._window.surface(display)
        layout = Layout.fitting(surface.size, display.margin)
        if layout != self.layout or surface is not self.painter.window:
            display_list.forget()
            self.layout, self.painter, self.room.changed = layout, Painter(surface), True
            self.controls.widgets.resize(layout.size)
            self._warm_up = warm_up(layout, self.controls.widgets)
            self._wipe_started = float("-inf")
        self._window.size_pointer(layout.scale)

    def _build(self) -> None:
        room, top = self.room, self.room.stack.top
        moment = top.moment()
        if room.changed or moment != self._moment:
            room.changed, self._moment = False, moment
            self.controls.build(top, self.layout)
            field = top.text_field
            self._window.take_text(field and pygame.Rect(self.layout.box(field)))

    def _draw(self) -> bool:
        room, top = self.room, self.room.stack.top
        self._build()
        if not self.painter.set_still(self.controls.form.items):
            next(self._warm_up, None)
        self.moving = DisplayList(self.layout)
        top.animate(self.moving)
        if room.toast:
            draw_toast(self.moving, room.toast, top.toast_y)
        wipe = clamp((room.now - self._wipe_started) / _WIPE_SECONDS)
        changed = self.painter.show(self.moving.items, wipe)
        self._secret_shown = top.shows_secret
        if changed:
            pygame.display.update(changed)
        return bool(changed)
