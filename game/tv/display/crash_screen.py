"""The last screen after an unexpected error. It relies on as little of the game as it can."""

import time
from contextlib import suppress

import pygame
from pygame import Rect

from game.tv.display.window import Window
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout
from game.tv.render.painting import paint
from game.tv.render.palette import BACKGROUND, GOLD, MUTED

_UNSKIPPABLE_SECONDS, _LONGEST_SECONDS = 1, 120
_DISMISSALS = (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.KEYDOWN, pygame.JOYBUTTONDOWN)


def show_crash(window: Window, title: str, sentence: str, how_to_close: str) -> None:
    with suppress(pygame.error, OSError):
        if pygame.display.get_driver() == "dummy":
            return
        surface = window.surface
        canvas = DisplayList(Layout.fitting(surface.size, 5))
        canvas.text(title, Rect(160, 200, 1600, 120), 88, GOLD, bold=True)
        canvas.paragraph(sentence, Rect(160, 360, 1600, 400), 52)
        canvas.text(how_to_close, Rect(160, 820, 1600, 60), 44, MUTED)
        surface.set_clip(None)
        surface.fill(BACKGROUND)
        paint(surface, canvas.items)
        shown = time.perf_counter()
        while (waited := time.perf_counter() - shown) < _LONGEST_SECONDS:
            window.show(surface.get_rect())
            kind = pygame.event.wait(500).type
            if kind == pygame.QUIT or (kind in _DISMISSALS and waited > _UNSKIPPABLE_SECONDS):
                return
