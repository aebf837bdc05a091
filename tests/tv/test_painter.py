"""The painter's short cuts give the picture that painting everything would."""

import random

import pygame
import pytest

from game.tv.render.image_cache import ImageCache
from game.tv.render.painter import Painter
from game.tv.render.painting import RepeatedRow, paint
from game.tv.render.palette import BACKGROUND, WHITE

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
        return RepeatedRow.of(line), box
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
    paint(window, [(RepeatedRow.of(line), (5, -3, 10, 20))])
    lit = pygame.mask.from_threshold(window, WHITE, (1, 1, 1))
    assert (lit.get_bounding_rects(), lit.count()) == ([pygame.Rect(5, 0, 10, 17)], 170)


def test_large_images_push_each_other_out_of_the_cache_but_no_small_one():
    made = []
    cache = ImageCache(lambda *key: made.append(key) or key[1], int, small=0.01, large=0.5)
    small, large = ImageCache.window_pixels // 1000, ImageCache.window_pixels // 5
    wanted = [("name", small), ("a", large), ("b", large), ("a", large), ("c", large)]
    for key in [*wanted, ("name", small), ("a", large), ("b", large)]:
        cache(*key)
    assert [name for name, _ in made] == ["name", "a", "b", "c", "b"]
