"""The painter's short cuts give the picture that painting everything would."""

import gc
import random
import threading
import weakref

import pygame
import pytest

from game.system.worker import Worker
from game.tv.render import sprites, typeset
from game.tv.render.image_cache import ImageCache
from game.tv.render.items import Band, paint
from game.tv.render.painter import Painter
from game.tv.render.palette import BACKGROUND, WHITE
from tests.drivers.tv import driving

SIZE = (640, 300)


def any_item(dice):
    size = dice.choice([(30, 20), (90, 70), (450, 150)])
    box = (dice.randrange(-40, 600), dice.randrange(-40, 280), *size)
    colour = tuple(dice.randbytes(3))
    if dice.random() < 0.5:
        return colour, box
    if dice.random() < 0.3:
        line = pygame.Surface((size[0], 1))
        line.fill(colour, (0, 0, 20, 1))
        return Band.of(line), box
    sprite = pygame.Surface(size, dice.choice([0, pygame.SRCALPHA]), 32)
    sprite.fill((*colour, 128))
    return sprite, box


@pytest.mark.parametrize("seed", range(4))
def test_every_frame_outside_a_wipe_is_the_whole_picture(seed):
    dice, window = random.Random(seed), pygame.Surface(SIZE, depth=32)
    painter, still, moving, wipe = Painter(window), [], [], 1
    shown = window.copy()
    for _ in range(80):
        if dice.random() < 0.4:
            still = [item for item in still if dice.random() < 0.8] + [any_item(dice)]
        if dice.random() < 0.7:
            moving = [any_item(dice) for _ in range(dice.randrange(3))]
        wipe = 0.1 if dice.random() < 0.1 else min(1, wipe + 0.3)
        solid = next((box for what, box in moving if isinstance(what, tuple)), (0, 0, 0, 0))
        painter.set_still(still)
        if changed := painter.show(moving, wipe, solid):
            shown.blit(window, changed, changed)
        whole = window.copy()
        whole.fill(BACKGROUND)
        paint(whole, still + moving)
        assert wipe < 1 or pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_band_fills_its_box_and_no_more():
    line, window = pygame.Surface((10, 1)), pygame.Surface((20, 40))
    line.fill(WHITE)
    paint(window, [(Band.of(line), (5, -3, 10, 20))])
    lit = pygame.mask.from_threshold(window, WHITE, (1, 1, 1))
    assert (lit.get_bounding_rects(), lit.count()) == ([pygame.Rect(5, 0, 10, 17)], 170)


@pytest.mark.parametrize(
    "text", ["Ann", "Nguyễn Thị Hương", "“jam”", " ", "猫 cat", "e\u0301", "_"]
)
@pytest.mark.parametrize("widest", [None, 20])
def test_text_is_measured_as_it_is_later_drawn(text, widest):
    pygame.font.init()
    image, rise = typeset.line(text, 44, True, WHITE, widest)
    assert typeset.extent(text, 44, True, widest) == (*image.size, rise)


def test_large_images_push_each_other_out_of_the_cache_but_no_small_one():
    made = []
    cache = ImageCache(lambda *key: made.append(key) or key[1], int, small=0.01, large=0.5)
    small, large = ImageCache.window_pixels // 1000, ImageCache.window_pixels // 5
    wanted = [("name", small), ("a", large), ("b", large), ("a", large), ("c", large)]
    for key in [*wanted, ("name", small), ("a", large), ("b", large)]:
        cache(*key)
    assert [name for name, _ in made] == ["name", "a", "b", "c", "b"]


def test_an_image_that_a_frame_needed_before_it_was_delivered_is_not_replaced():
    worker, cache = Worker(), ImageCache(lambda name: [name], len, small=0.01, large=0.5)
    cache.make_ahead(worker, ("cat",))
    worker.flush()
    shown = cache("cat")
    assert not worker.is_idle
    worker.deliver()
    assert cache("cat") is shown
    cache.make_ahead(worker, ("cat",))
    assert worker.is_idle


def test_the_helps_next_picture_is_rasterised_beside_the_frames(tmp_path, monkeypatch):
    threads, load = [], pygame.image.load_sized_svg

    def watched(file, size):
        if file.parent.name == "pictures":
            threads.append((file.stem, threading.current_thread().name))
        return load(file, size)

    with driving(tmp_path, (), {"display.size": "640x480"}) as tv:
        tv.tap("help", "ways")
        sprites.drawing.cache_clear()
        monkeypatch.setattr(pygame.image, "load_sized_svg", watched)
        tv.tap("later")
        tv.smooth = True
        tv.wait(1)
        tv.tap("later")
        assert "Co-op" in tv.text
    assert [thread for name, thread in threads if name == "coop"] == ["worker"]


def test_a_quiet_frame_collects_garbage(tmp_path):
    class Loop:
        pass

    with driving(tmp_path, ["A", "B", "C"], {"display.size": "640x480"}) as tv:
        tv.wait(1.2)
        gc.collect(0)
        loops = [Loop() for _ in range(1000)]
        for loop in loops:
            loop.itself = loop
        first = weakref.ref(loops[0])
        del loops
        assert first()
        tv.frame(0)
        assert first() is None
