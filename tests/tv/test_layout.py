"""Every screen, at every size, can be read from the sofa and worked with the arrow keys.

Playing to a screen costs far more than laying it out, so one tour serves all the checks.
"""

from functools import cache
from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.colour.oklab import contrast
from game.tv.input.intents import Arrow
from game.tv.parts import board, title, wallpaper
from game.tv.parts.board import BOARD
from game.tv.render import fonts, sprites, typeset
from game.tv.render.image_cache import ImageCache
from game.tv.render.layout import Layout
from game.tv.render.painting import paint
from game.tv.render.palette import BACKGROUND
from game.tv.ui.canvas import neighbour, targets
from game.tv.ui.controls import Controls
from game.words.i18n.locale import languages
from tests.drivers.tour import tour

MARGINS = {(1024, 768): 5, (1280, 720): 0, (1920, 1080): 5, (2560, 1080): 0, (3840, 2160): 0}
ARROWS = (Arrow(-1, 0), Arrow(1, 0), Arrow(0, -1), Arrow(0, 1))


@pytest.fixture(autouse=True, scope="module")
def room_for_every_size():
    """The game's caches hold one window's worth, so each screen would push out the last one's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ImageCache, "window_pixels", 2 * ImageCache.window_pixels)
        for module in (board, fonts, sprites, title, typeset, wallpaper):
            for name, function in vars(module).items():
                if hasattr(function, "cache_clear") and function.__module__ == module.__name__:
                    patch.setattr(module, name, cache(function.__wrapped__))
        yield


class Screen:
    """A screen of another size than the window's, on which the scene on top is laid out too."""

    def __init__(self, size, margin):
        width, height = size
        self.layout = Layout.fitting(size, margin)
        self.scale = min(width / 1920, height / 1080)
        self.paper = pygame.Surface(size)
        self.safe = self.paper.get_rect().inflate(
            -width * margin // 50 + 2, -height * margin // 50 + 2
        )
        self.controls = Controls(self.layout, lambda: None)
        assert BOARD.cell * self.layout.scale >= 44 * self.scale

    def faults(self, tv):
        self.controls.using_arrows = tv.app.controls.using_arrows
        self.controls.build(tv.scene.build, self.layout)
        canvas = self.controls.canvas
        for line in tv.app.moving_layer(canvas).written:
            if line.size < 28 * self.scale or line.condensed_to < 0.8:
                yield f"moving {line.text!r} is too small"
        yield from self.text_faults(canvas)
        yield from self.button_faults(canvas)

    def colours_behind(self, spots, items, boxes):
        for spot in spots:
            pixel = Rect(spot, (1, 1))
            self.paper.set_clip(pixel)
            self.paper.fill(BACKGROUND)
            paint(self.paper, [items[at] for at in pixel.collidelistall(boxes)])
            yield self.paper.get_at(spot)[:3]

    def text_faults(self, canvas):
        inks = {line.ink for line in canvas.written}
        behind = [item for item in canvas.items if item[1] not in inks]
        boxes_behind = [Rect(box) for _, box in behind]
        boxes = [box for _, box in canvas.items]
        buttons = [Rect(self.layout.box(button.rect)) for button in canvas.buttons.values()]
        for line in canvas.written:
            ink = Rect(line.ink)
            if not self.safe.contains(ink):
                yield f"{line.text!r} is off screen"
                continue
            if line.size < 28 * self.scale:
                yield f"{line.text!r} is {line.size} px"
            if line.condensed_to < 0.8:
                yield f"{line.text!r} is condensed to {line.condensed_to:.2f}"
            core = ink.inflate(-2, -2)
            if core.collidelist(boxes[boxes.index(line.ink) + 1 :]) >= 0:
                yield f"{line.text!r} is overlapped"
            if any(core.colliderect(button) and not button.contains(core) for button in buttons):
                yield f"{line.text!r} sticks out of a button"
            spots = (core.midleft, core.midright, core.midtop, core.midbottom, core.center)
            colours = set(self.colours_behind(spots, behind, boxes_behind))
            if min(contrast(line.colour, colour) for colour in colours) < 4.5:
                yield f"{line.text!r} has too little contrast"

    def button_faults(self, canvas):
        boxes = {key: Rect(self.layout.box(button.rect)) for key, button in canvas.buttons.items()}
        if canvas.drag_area:
            boxes["board"] = Rect(self.layout.box(canvas.drag_area.rect))
        for key, box in boxes.items():
            if min(box.size) < 64 * self.scale or not self.safe.contains(box):
                yield f"button {key} is {box}"
        for key, button in canvas.buttons.items():
            middle = self.layout.pixel(button.rect.center)
            self.controls.button_states.press(middle)
            if self.controls.button_states.release(middle) != key:
                yield f"a tap in the middle of button {key} misses it"
            self.controls.button_states.let_go()
        for one, other in combinations(boxes, 2):
            floats = other == "board" and canvas.buttons[one].floats
            if boxes[one].colliderect(boxes[other]) and not floats:
                yield f"buttons {one} and {other} overlap"


def arrow_faults(canvas):
    places = targets(canvas)
    steps = {key: {neighbour(places, key, arrow) for arrow in ARROWS} - {None} for key in places}
    for start in places:
        reached, fresh = set(), {start}
        while fresh:
            reached |= fresh
            fresh = {step for key in fresh for step in steps[key]} - reached
        if missed := places.keys() - reached:
            yield f"no arrows lead from {start} to {sorted(missed)}"


def repaint_faults(tv):
    whole = pygame.Surface(tv.window.size, 0, tv.window)
    whole.fill(BACKGROUND)
    paint(whole, tv.app.controls.canvas.items + tv.app.moving.items)
    if pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(tv.window, "RGB"):
        yield "repainting only the changes did not give the whole picture"


@pytest.mark.parametrize("language", languages())
def test_every_screen_is_legible_reachable_and_wholly_painted(tmp_path, language):
    screens, stops, found = [], set(), []
    for name, tv in tour(tmp_path, {"display.size": "1024x768", "language": language}):
        stops.add(name)
        screens = screens or [Screen(size, margin) for size, margin in MARGINS.items()]
        for screen in screens:
            found += [f"{name} at {screen.layout.size}: {fault}" for fault in screen.faults(tv)]
        found += [f"{name}: {fault}" for fault in arrow_faults(tv.app.controls.canvas)]
        tv.wait()  # for the wipe to end
        found += [f"{name}: {fault}" for fault in repaint_faults(tv)]
    assert len(stops) > 90
    assert not found, "\n".join(found)
