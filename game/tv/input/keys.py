"""A keyboard or a TV remote."""

import pygame
from pygame import Event

from game.tv.input.intents import Arrow, Composing, Intent, Signal, Typed

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.07

_REPEATING: dict[int, Intent] = {
    pygame.K_LEFT: Arrow(-1, 0),
    pygame.K_RIGHT: Arrow(1, 0),
    pygame.K_UP: Arrow(0, -1),
    pygame.K_DOWN: Arrow(0, 1),
    pygame.K_BACKSPACE: Signal.ERASE,
}
_ONCE: dict[int, Intent] = {
    pygame.K_RETURN: Signal.ACCEPT,
    pygame.K_KP_ENTER: Signal.ACCEPT,
    pygame.K_ESCAPE: Signal.BACK,
    pygame.K_AC_BACK: Signal.BACK,
    pygame.K_F11: Signal.FULLSCREEN,
}


class Keys:
    def __init__(self) -> None:
        pygame.key.set_repeat(round(REPEAT_DELAY * 1000), round(REPEAT_INTERVAL * 1000))
        self._held: dict[int, float] = {}

    def read(self, event: Event, now: float) -> Intent | None:
        if event.type == pygame.TEXTINPUT:
            return Typed(event.text)
        if event.type == pygame.TEXTEDITING:
            return Composing(event.text)
        if event.type == pygame.KEYUP:
            self._held.pop(event.key, None)
        if event.type != pygame.KEYDOWN:
            return None
        if event.key in _ONCE:
            repeated = now - self._held.get(event.key, float("-inf")) < REPEAT_DELAY + 0.1
            self._held[event.key] = now
            return None if repeated else _ONCE[event.key]
        if event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            return Signal.PASTE
        return _REPEATING.get(event.key)
