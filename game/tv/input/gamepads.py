"""Gamepads: by SDL's standard layout where it knows the pad, else as a plain joystick."""

from contextlib import suppress

import pygame
from pygame import Event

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


class Gamepads:
    def __init__(self) -> None:
        self._pads: dict[int, object] = {}  # a pad sends events only while it is held open
        self._joysticks: dict[int, pygame.joystick.JoystickType] = {}
        self._held: Arrow | None = None
        self._repeat_at = 0.0
        self._tilt = [0, 0]
        self._sticks: set[tuple[int, int]] = set()

    @staticmethod
    def start() -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event, now: float) -> Intent | None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._joysticks.pop(event.instance_id, None)
                self._held = None
            case pygame.CONTROLLERBUTTONDOWN if event.button in _PAD_ARROWS:
                return self._hold(_PAD_ARROWS[event.button], now)
            case pygame.CONTROLLERBUTTONDOWN:
                return _PAD_BUTTONS.get(event.button)
            case pygame.CONTROLLERBUTTONUP if _PAD_ARROWS.get(event.button) == self._held:
                self._held = None
            case pygame.CONTROLLERAXISMOTION:
                return self._stick(event.axis, event.value / _FULL_TILT, now)
            case pygame.JOYBUTTONDOWN if event.instance_id not in self._pads:
                return _JOYSTICK_BUTTONS.get(event.button)
            case pygame.JOYAXISMOTION if event.instance_id not in self._pads:
                # An axis that is never upright is a pedal or a lever, not a stick.
                if abs(event.value) < _UPRIGHT:
                    self._sticks.add((event.instance_id, event.axis))
                if (event.instance_id, event.axis) in self._sticks:
                    return self._stick(event.axis, event.value, now)
            case pygame.JOYHATMOTION if event.instance_id not in self._pads:
                right, up = event.value
                return self._hold(Arrow(right, 0 if right else -up) if right or up else None, now)
        return None

    def repeat(self, now: float) -> Arrow | None:
        if self._held is None or now < self._repeat_at:
            return None
        self._repeat_at = now + REPEAT_INTERVAL
        return self._held

    def _open(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # unplugged again already
            joystick = pygame.Joystick(index)
            self._joysticks[joystick.get_instance_id()] = joystick
            if controller.is_controller(index):
                self._pads[joystick.get_instance_id()] = controller.Controller(index)

    def _hold(self, arrow: Arrow | None, now: float) -> Arrow | None:
        self._held, self._repeat_at = arrow, now + REPEAT_DELAY
        return arrow

    def _stick(self, axis: int, value: float, now: float) -> Arrow | None:
        if axis > 1 or _UPRIGHT <= abs(value) <= _TILTED:
            return None
        tilt = 0 if abs(value) < _UPRIGHT else 1 if value > 0 else -1
        if tilt == self._tilt[axis]:
            return None
        self._tilt[axis] = tilt
        return self._hold((Arrow(0, tilt) if axis else Arrow(tilt, 0)) if tilt else None, now)
