"""Mouse and finger events, and which of several fingers is the pointer."""

import pygame
from pygame import Event

from game.tv.input.intents import Finger, Press, Release, Signal, Slide, Wheel

# A finger that stays longer than this is resting, not tapping.
_LONGEST_TAP = 1.5
# Contacts that land this close together in time are a hand.
_HAND_LANDING = 0.06
# SDL's id for touches that it makes up from a mouse or a trackpad.
_MOUSE_TOUCH_ID = -1

Pointing = Press | Slide | Release


class Pointers:
    def __init__(self) -> None:
        self._landed: dict[Finger, float] = {}

    def read(self, event: Event, size: tuple[int, int], now: float) -> Pointing | Wheel | None:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            return None if event.touch_id == _MOUSE_TOUCH_ID else self._touch(event, size, now)
        # The first finger arrives a second time, as a mouse.
        if getattr(event, "touch", False):
            return None
        if event.type == pygame.MOUSEWHEEL:
            return Wheel(-event.y)
        if event.type == pygame.MOUSEMOTION:
            return Slide(event.pos, None)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return Press(event.pos, None)
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            return Release(event.pos, None)
        return None

    def _touch(self, event: Event, size: tuple[int, int], now: float) -> Pointing | None:
        finger = (event.touch_id, event.finger_id)
        at = (int(event.x * size[0]), int(event.y * size[1]))
        if event.type == pygame.FINGERDOWN:
            self._landed[finger] = now
            return Press(at, finger)
        if finger not in self._landed:
            return None
        if event.type == pygame.FINGERMOTION:
            return Slide(at, finger)
        return Release(at, finger, tap=now - self._landed.pop(finger) <= _LONGEST_TAP)


class NewestFinger:
    """Follows the mouse and the newest finger alone, so a resting hand does not block taps."""

    def __init__(self) -> None:
        self._finger: Finger = None
        self._down: set[Finger] = set()
        self._landed = float("-inf")

    def follow(self, intent: Pointing, now: float) -> Pointing | Signal | None:
        finger = intent.finger
        if finger is None:
            return intent
        if isinstance(intent, Press):
            hand = bool(self._down - {finger}) and now - self._landed < _HAND_LANDING
            self._down.add(finger)
            self._finger, self._landed = None if hand else finger, now
            return Signal.HAND if hand else intent
        if isinstance(intent, Release):
            self._down.discard(finger)
        return intent if finger == self._finger else None
