"""One frame of the game: read input, let the game move, draw what changed."""

import time
from collections.abc import Hashable
from contextlib import suppress

import pygame

from game.phones.switch import PhoneSwitch
from game.session.session import Session
from game.system.worker import Worker
from game.tv.context import Ui
from game.tv.display.window import Window
from game.tv.input.gamepads import Gamepads
from game.tv.input.intents import Arrow, Device, Intent, Press, Signal, Slide
from game.tv.input.keys import Keys
from game.tv.input.pointers import Pointers
from game.tv.parts.own_language import said_to_the_room
from game.tv.parts.side import TURN_CARD
from game.tv.parts.signs import draw_look_back, draw_subtitle, draw_toast, draw_unsaved_sign
from game.tv.render import display_list
from game.tv.render.display_list import DisplayList
from game.tv.render.image_cache import ImageCache
from game.tv.render.layout import Layout
from game.tv.render.motion import clamp
from game.tv.render.painter import Painter
from game.tv.scene import Context, Scene
from game.tv.scenes.announcer import Announcer
from game.tv.scenes.director import Director
from game.tv.scenes.overlays.which_screen import ScreenQuestions
from game.tv.scenes.round.board_scene import BoardScene
from game.tv.ui.controls import Controls

_WIPE_SECONDS, _PATIENCE_AT_CLOSE_SECONDS = 0.3, 10
# After a suspend the timer must not lose the whole gap.
_LONGEST_FRAME_SECONDS = 1.0
_MOUSE_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
)
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, session: Session, phones: PhoneSwitch, now: float | None) -> None:
        self.session, self.phones, files = session, phones, session.files
        self.ui = ui = Ui(
            files.preferences, files.save_picture, time.perf_counter() if now is None else now
        )
        self.window = Window(ui.t("title"), ui.settings.display)
        self._screen_questions = ScreenQuestions(ui, self.window.screens)
        surface = self.window.surface
        self.layout = Layout.fitting(surface.size, ui.settings.display.margin)
        self.painter = Painter(surface)
        ImageCache.window_pixels = surface.width * surface.height
        self.controls = Controls(self.layout, lambda: ui.speaker.play("tap"))
        self.moving = DisplayList(self.layout)
        self.context = Context(ui, session, phones)
        self._director = Director(self.context)
        self.announcer = Announcer(ui)
        self._pointers, self._keys, self._gamepads = Pointers(), Keys(), Gamepads()
        self._shown: tuple[Scene, Hashable] | None = None
        self._secret_shown = False
        self._wipe_started = float("-inf")

    def start_devices(self) -> None:
        """Sound and gamepads, which can wait until the first frame is up."""
        self.ui.speaker.start()
        self._gamepads.start()

    def frame(self, now: float) -> bool:
        """Returns whether anything was drawn."""
        ui = self.ui
        seconds, ui.now = now - ui.now, now
        ui.stack.top.age += seconds
        events = self.window.events()
        self._fit_window()
        self.follow_game()
        for event in events:
            self._take(event)
        if arrow := self._gamepads.repeat(now):
            self._act(arrow, Device.PAD)
        self._let_game_move(min(seconds, _LONGEST_FRAME_SECONDS))
        self._fit_window()
        self._screen_questions.update(self.window.screens)
        self.follow_game()
        self.announcer.update(self.session.game)
        ui.speaker.update(ui.settings, now, self.announcer.music(self.session.game))
        return self._draw()

    def ask_to_quit(self) -> None:
        """Does what closing the window does. It is safe in a signal handler."""
        with suppress(pygame.error):  # the window has gone already
            pygame.event.post(pygame.Event(pygame.QUIT))

    def close(self) -> None:
        self.phones.stop()
        self.session.leave()
        self.session.history.close()
        for worker in self.workers:
            worker.flush(_PATIENCE_AT_CLOSE_SECONDS)

    @property
    def workers(self) -> tuple[Worker, ...]:
        """The workers whose results may change what is shown."""
        return self.ui.worker, self.phones.worker, self.session.computers.worker

    def _take(self, event: pygame.Event) -> None:
        now = self.ui.now
        if event.type == pygame.QUIT:
            self.ui.quitting = True
        elif event.type in _EXPOSURES:
            self.painter.expose()
        elif event.type == pygame.AUDIODEVICEREMOVED and not event.iscapture:
            self.ui.speaker.start()
        elif pointing := self._pointers.read(event, self.layout.size, now):
            self._act(pointing, Device.MOUSE if event.type in _MOUSE_EVENTS else Device.TOUCH)
        elif intent := self._keys.read(event, now):
            # Whoever types a cue goes back to the pointer afterwards.
            steers = isinstance(intent, Arrow) or intent is Signal.ACCEPT
            self._act(intent, Device.KEYS if steers else self.ui.device)
        elif intent := self._gamepads.read(event, now):
            self._act(intent, Device.PAD)

    def _act(self, intent: Intent, device: Device) -> None:
        ui = self.ui
        if device is not ui.device:
            ui.device, ui.changed = device, True
        ui.last_input = ui.now
        if isinstance(intent, Press | Slide):
            self.window.follow_pointer(None if intent.touch else intent.at)
        elif isinstance(intent, Arrow):
            self.window.follow_pointer(None)
        if isinstance(intent, Press):
            self._wipe_started = float("-inf")
        if intent is Signal.FULLSCREEN:
            ui.change("display.fullscreen", not ui.settings.display.fullscreen)
            return
        if not isinstance(intent, Slide):
            self._build()  # so that the input meets the buttons of the scene that is on top
        if intent is Signal.BACK:
            ui.stack.top.back()
        if intent is Signal.BACK or self.controls.handle(intent, ui.now):
            ui.changed = True
        self.follow_game(by_itself=False)

    def _let_game_move(self, seconds: float) -> None:
        self.ui.stack.top.update()
        if self.ui.worker.deliver():
            self.ui.changed = True
        self.follow_game()
        self.session.update(seconds)
        if self.phones.update():
            self.ui.changed = True

    def follow_game(self, *, by_itself: bool = True) -> None:
        """Bring up the scene for the game as it now stands."""
        ui = self.ui
        self._director.update()
        top = ui.stack.top
        if self._shown == (top, top.page):
            return
        before = self._shown[0] if self._shown else None
        self._shown, ui.changed = (top, top.page), True
        self.controls.screen_changed(ui.now, by_itself=by_itself and before is not None)
        if self._secret_shown:
            # A secret goes at once, and takes every trace of itself with it.
            self.painter.blank()
            self.window.park_pointer(self.layout.pixel(TURN_CARD.center))
            self.controls.button_states.hover(None)
        if before and before is not top and not (top.family and top.family == before.family):
            self._wipe_started = float("-inf") if ui.reduced_motion else ui.now - 1 / 60

    def _fit_window(self) -> None:
        if self.ui.settings.display.fullscreen and self.window.dragged_to is not None:
            self.ui.change("display.monitor", self.window.dragged_to + 1)
        display = self.ui.settings.display
        self.window.fit(display, self.ui.now)
        surface = self.window.surface
        layout = Layout.fitting(surface.size, display.margin)
        if layout != self.layout or surface is not self.painter.window:
            display_list.forget()
            ImageCache.window_pixels = surface.width * surface.height
            self.layout, self.painter, self.ui.changed = layout, Painter(surface), True
            self._wipe_started = float("-inf")
        self.window.size_pointer(layout.scale)

    def _build(self) -> None:
        if self.ui.changed or self.controls.canvas.is_outdated:
            self.ui.changed = False
            self.controls.build(self.ui.stack.top.build, self.layout)
            field = self.controls.canvas.text_field
            self.window.take_text(field and pygame.Rect(self.layout.box(field)))

    def moving_layer(self, still: DisplayList) -> DisplayList:
        """What moves over `still`, and the signs that any screen may get."""
        ui, top, game = self.ui, self.ui.stack.top, self.session.game
        moving = DisplayList(still.layout, still.mood)
        top.animate(moving)
        if game and self.announcer.calls_eyes_back and isinstance(top, BoardScene):
            draw_look_back(moving, said_to_the_room(ui.t, game.view, "secret.look_back"))
        if self.session.files.unsaved:
            draw_unsaved_sign(moving)
        if self.announcer.caption:
            draw_subtitle(moving, self.announcer.caption, top.subtitle_y)
        if ui.toast:
            draw_toast(moving, ui.toast, top.toast_y)
        return moving

    def _draw(self) -> bool:
        ui, top = self.ui, self.ui.stack.top
        self._build()
        self.painter.set_still(self.controls.canvas.items)
        wipe = clamp((ui.now - self._wipe_started) / _WIPE_SECONDS)
        self.moving = self.moving_layer(self.controls.canvas)
        changed = self.painter.show(self.moving.items, wipe, self.moving.solid)
        self._secret_shown = top.shows_secret
        if changed:
            self.window.show(changed)
        return bool(changed)
