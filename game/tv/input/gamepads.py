"""Gamepads: by SDL's standard layout where it knows the pad, else as a plain joystick."""

from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.tv.input.intents import Arrow, Intent, Signal
from game.tv.input.keys import REPEAT_DELAY, REPEAT_INTERVAL

_PAD_ARROWS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Arrow(-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Arrow(1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Arrow(0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Arrow(0, 1),
}
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Signal.ACCEPT,
    pygame.CONTROLLER_BUTTON_B: Signal.BACK,
    pygame.CONTROLLER_BUTTON_START: Signal.BACK,
}
_JOYSTICK_BUTTONS = {0: Signal.ACCEPT, 1: Signal.BACK}
_FULL_TILT = 32767
# Two thresholds, so that a stick which trembles at one of them does not step again.
_TILTED, _UPRIGHT = 0.6, 0.4
# One pad can appear as two devices, which need not even number their buttons alike.
_ECHO_SECONDS = 0.15


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, object] = {}  # a pad sends events only while it is held open
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._held: Arrow | None = None
        self._repeat_at, self._repeats = 0.0, 0
        self._in_use: int | None = None  # the device that acted last
        self._used_at = float("-inf")
        self._tilts: dict[tuple[int, int], int] = {}  # by device and axis
        self._sticks: set[tuple[int, int]] = set()

    @staticmethod
    def start() -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event, now: float) -> Intent | None:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            self._joysticks.pop(event.instance_id, None)
            self._let_go(event.instance_id)
        elif intent := self._meaning(event):
            return self._accept(intent, event.instance_id, now)
        return None

    def repeat(self, now: float) -> Arrow | None:
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at, self._repeats = now + REPEAT_INTERVAL, self._repeats + 1
        return self._held._replace(repeats=self._repeats)

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # unplugged again already
            joystick = pygame.Joystick(index)
            self._joysticks[joystick.get_instance_id()] = joystick
            if controller.is_controller(index):
                self._pads[joystick.get_instance_id()] = controller.Controller(index)

    def _meaning(self, event: Event) -> Intent | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                return _PAD_ARROWS.get(event.button) or _PAD_BUTTONS.get(event.button)
            case pygame.CONTROLLERBUTTONUP if _PAD_ARROWS.get(event.button) == self._held:
                self._let_go(event.instance_id)
            case pygame.CONTROLLERAXISMOTION:
                return self._stick(event.instance_id, event.axis, event.value / _FULL_TILT)
            case pygame.JOYBUTTONDOWN if event.instance_id not in self._pads:
                return _JOYSTICK_BUTTONS.get(event.button)
            case pygame.JOYAXISMOTION if event.instance_id not in self._pads:
                # An axis that is never upright is a pedal or a lever, not a stick.
                if abs(event.value) < _UPRIGHT:
                    self._sticks.add((event.instance_id, event.axis))
                if (event.instance_id, event.axis) in self._sticks:
                    return self._stick(event.instance_id, event.axis, event.value)
            case pygame.JOYHATMOTION if event.instance_id not in self._pads:
                right, up = event.value
                if right or up:
                    return Arrow(right, 0 if right else -up)
                self._let_go(event.instance_id)
        return None

    def _accept(self, intent: Intent, device: int, now: float) -> Intent | None:
        if device != self._in_use:
            if now - self._used_at < _ECHO_SECONDS:
                return None
            self._held = None
        self._in_use, self._used_at = device, now
        if isinstance(intent, Arrow):
            self._held, self._repeat_at, self._repeats = intent, now + REPEAT_DELAY, 0
        return intent

    def _let_go(self, device: int) -> None:
        if device == self._in_use:
            self._held = None

    def _stick(self, device: int, axis: int, value: float) -> Arrow | None:
        if axis > 1 or _UPRIGHT <= abs(value) <= _TILTED:
            return None
        tilt = 0 if abs(value) < _UPRIGHT else 1 if value > 0 else -1
        if tilt == self._tilts.get((device, axis), 0):
            return None
        self._tilts[device, axis] = tilt
        if not tilt:
            self._let_go(device)
            return None
        return Arrow(0, tilt) if axis else Arrow(tilt, 0)
