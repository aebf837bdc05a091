"""Every screen, at every size, can be read from the sofa."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect

from game.colour.oklab import contrast
from game.tv.input.intents import Arrow
from game.tv.parts.board import BOARD
from game.tv.render.display_list import paint
from game.tv.render.palette import BACKGROUND
from game.tv.ui.focus import neighbour, targets
from game.words.i18n.locale import languages
from tests.drivers.tour import tour

SIZES = [("1024x768", 5), ("1280x720", 0), ("1920x1080", 5), ("2560x1080", 0), ("3840x2160", 0)]


def text_faults(tv, scale, safe):
    form = tv.app.controls.form
    for line in tv.app.moving.written:
        if line.size < 28 * scale or line.condensed_to < 0.8:
            yield f"moving {line.text!r} is too small"
    inks = {line.ink for line in form.written}
    paper = pygame.Surface(tv.window.size)
    paper.fill(BACKGROUND)
    paint(paper, [item for item in form.items if item[1] not in inks])
    boxes = [box for _, box in form.items]
    buttons = [Rect(tv.app.layout.box(button.rect)) for button in form.buttons.values()]
    for line in form.written:
        ink = Rect(line.ink)
        if not safe.contains(ink):
            yield f"{line.text!r} is off screen"
            continue
        if line.size < 28 * scale:
            yield f"{line.text!r} is {line.size} px"
        if line.condensed_to < 0.8:
            yield f"{line.text!r} is condensed to {line.condensed_to:.2f}"
        core = ink.inflate(-2, -2)
        if core.collidelist(boxes[boxes.index(line.ink) + 1 :]) >= 0:
            yield f"{line.text!r} is overlapped"
        if any(core.colliderect(button) and not button.contains(core) for button in buttons):
            yield f"{line.text!r} sticks out of a button"
        spots = (core.midleft, core.midright, core.midtop, core.midbottom, core.center)
        if min(contrast(line.colour, paper.get_at(spot)[:3]) for spot in spots) < 4.5:
            yield f"{line.text!r} has too little contrast"


def button_faults(tv, scale, safe):
    form = tv.app.controls.form
    boxes = {key: Rect(tv.app.layout.box(button.rect)) for key, button in form.buttons.items()}
    if form.area:
        boxes["board"] = Rect(tv.app.layout.box(form.area.rect))
    for key, box in boxes.items():
        if min(box.size) < 64 * scale or not safe.contains(box):
            yield f"button {key} is {box}"
    for one, other in combinations(boxes, 2):
        floats = other == "board" and form.buttons[one].floats
        if boxes[one].colliderect(boxes[other]) and not floats:
            yield f"buttons {one} and {other} overlap"


def faults(tv, margin):
    width, height = tv.window.size
    scale = min(width / 1920, height / 1080)
    safe = tv.window.get_rect().inflate(-width * margin // 50 + 2, -height * margin // 50 + 2)
    assert BOARD.cell * tv.app.layout.scale >= 44 * scale
    return [*text_faults(tv, scale, safe), *button_faults(tv, scale, safe)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(("size", "margin"), SIZES)
def test_nothing_is_clipped_overlapping_small_or_faint(tmp_path, size, margin, language):
    settings = {"display.size": size, "display.margin": margin, "language": language}
    found = {name: faults(tv, margin) for name, tv in tour(tmp_path, settings)}
    assert len(found) > 40
    assert [f"{name}: {fault}" for name in found for fault in found[name]] == []


def test_repainting_only_the_changes_gives_the_whole_picture(tmp_path):
    for name, tv in tour(tmp_path, {"display.size": "1024x768"}):
        tv.wait()
        whole = pygame.Surface(tv.window.size, 0, tv.window)
        whole.fill(BACKGROUND)
        paint(whole, tv.app.controls.form.items + tv.app.moving.items)
        same = pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(tv.window, "RGB")
        assert same, name


def test_the_arrow_keys_reach_every_button(tmp_path):
    arrows = [Arrow(-1, 0), Arrow(1, 0), Arrow(0, -1), Arrow(0, 1)]
    for name, tv in tour(tmp_path, {"display.size": "640x480"}):
        places = targets(tv.app.controls.form)
        for start in places:
            reached, fresh = set(), {start}
            while fresh:
                reached |= fresh
                fresh = {neighbour(places, key, arrow) for key in fresh for arrow in arrows}
                fresh -= reached | {None}
            assert reached == places.keys(), name
