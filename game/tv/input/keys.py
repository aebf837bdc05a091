"""A keyboard or a TV remote."""

from math import inf

import pygame
from pygame import Event

from game.tv.input.intents import Arrow, Composing, Intent, Signal, Typed

REPEAT_DELAY, REPEAT_INTERVAL = 0.35, 0.07
# Some remotes send a release after every repeat. No thumb presses this fast.
_FASTEST_THUMB = 0.14
# Presses that follow each other within this are one run, which stops at the board's edge.
_RUN_OF_PRESSES = 0.3
K_SELECT = 0x40000077  # OK on many remotes; pygame has no name for SDL's SDLK_SELECT

_REPEATING: dict[int, Intent] = {
    pygame.K_LEFT: Arrow(-1, 0),
    pygame.K_RIGHT: Arrow(1, 0),
    pygame.K_UP: Arrow(0, -1),
    pygame.K_DOWN: Arrow(0, 1),
    pygame.K_BACKSPACE: Signal.ERASE,
    pygame.K_DELETE: Signal.DELETE,
    pygame.K_HOME: Signal.HOME,
    pygame.K_END: Signal.END,
}
_ONCE: dict[int, Intent] = {
    pygame.K_RETURN: Signal.ACCEPT,
    pygame.K_KP_ENTER: Signal.ACCEPT,
    K_SELECT: Signal.ACCEPT,
    pygame.K_ESCAPE: Signal.BACK,
    pygame.K_AC_BACK: Signal.BACK,
    pygame.K_F11: Signal.FULLSCREEN,
}


class Keys:
    def __init__(self) -> None:
        pygame.key.set_repeat(round(REPEAT_DELAY * 1000), round(REPEAT_INTERVAL * 1000))
        self._down: set[int] = set()
        self._last_key, self._pressed_at, self._repeats = 0, -inf, 0
        self._shortcut_at: float | None = None

    def read(self, event: Event, now: float) -> Intent | None:
        if event.type == pygame.TEXTINPUT:
            # On some layouts, such as the Russian, a shortcut also sends its letter.
            return None if self._shortcut_at == now else Typed(event.text)
        if event.type == pygame.TEXTEDITING:
            return Composing(event.text)
        if event.type == pygame.KEYUP:
            self._down.discard(event.key)
        if event.type != pygame.KEYDOWN:
            return None
        self._shortcut_at = now if _is_shortcut(event) else None
        gap = now - self._pressed_at if event.key == self._last_key else inf
        held = gap < (REPEAT_DELAY + 0.1 if event.key in self._down else _FASTEST_THUMB)
        self._down.add(event.key)
        self._last_key, self._pressed_at = event.key, now
        self._repeats = self._repeats + 1 if held else int(gap < _RUN_OF_PRESSES)
        if event.key in _ONCE:
            return None if held else _ONCE[event.key]
        if _is_paste(event):
            return Signal.PASTE
        if isinstance(intent := _REPEATING.get(event.key), Arrow):
            return intent._replace(repeats=self._repeats)
        return intent


def _is_shortcut(event: Event) -> bool:
    # Windows reports AltGr, which types letters, as Ctrl with Alt.
    alt_gr = event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE)
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not alt_gr


def _is_paste(event: Event) -> bool:
    if event.key == pygame.K_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    if not _is_shortcut(event):
        return False
    # A layout without Latin letters pastes with the key in V's place.
    latin = pygame.K_a <= event.key <= pygame.K_z
    return bool(event.key == pygame.K_v if latin else event.dict.get("scancode") == pygame.KSCAN_V)
