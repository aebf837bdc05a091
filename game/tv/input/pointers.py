"""Mouse and finger events, as one pointer."""

import pygame
from pygame import Event

from game.tv.input.intents import Intent, Pixel, Press, Release, Signal, Slide

# A finger that stays longer than this is resting, not tapping.
_LONGEST_TAP = 1.5
# Contacts that land this close together in time are a hand.
_HAND_LANDING = 0.06
# SDL's id for touches that it makes up from a mouse or a trackpad.
_MOUSE_TOUCH_ID = -1


class Pointers:
    """The newest finger is the pointer, so a resting hand does not block taps."""

    def __init__(self) -> None:
        self._finger: tuple[int, int] | None = None
        self._fingers_down: set[tuple[int, int]] = set()
        self._landed = float("-inf")

    def read(self, event: Event, size: tuple[int, int], now: float) -> Intent | None:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            at = (int(event.x * size[0]), int(event.y * size[1]))
            return None if event.touch_id == _MOUSE_TOUCH_ID else self._touch(event, at, now)
        # The first finger arrives a second time, as a mouse.
        if getattr(event, "touch", False):
            return None
        if event.type == pygame.MOUSEMOTION:
            return Slide(event.pos, touch=False)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return Press(event.pos, touch=False)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return Release(event.pos)
        return None

    def _touch(self, event: Event, at: Pixel, now: float) -> Intent | None:
        finger = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERDOWN:
            hand = bool(self._fingers_down - {finger}) and now - self._landed < _HAND_LANDING
            self._fingers_down.add(finger)
            self._finger, self._landed = None if hand else finger, now
            return Signal.HAND if hand else Press(at, touch=True)
        if event.type == pygame.FINGERUP:
            self._fingers_down.discard(finger)
        if finger != self._finger:
            return None
        if event.type == pygame.FINGERMOTION:
            return Slide(at, touch=True)
        self._finger = None
        return Release(at) if now - self._landed <= _LONGEST_TAP else Signal.LET_GO
