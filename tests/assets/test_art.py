"""The shipped pawns, icons and sounds, measured as a player meets them."""

import math
import struct
import tomllib
import wave
from functools import cache
from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pygame
import pytest

from game.colour.oklab import contrast, from_hex, luminance, oklab
from game.system.paths import ASSETS
from tools.make import pawns, pictures

PAWN_COLOURS = tomllib.loads((ASSETS / "pawns" / "pawns.toml").read_text(encoding="utf-8"))
PAWNS = list(PAWN_COLOURS)
SPRITES = PAWNS + [f"{name}-2" for name in PAWNS]
ICONS = sorted(path.stem for path in (ASSETS / "icons").glob("*.svg") if path.stem != "pointer")
MUSIC = ["tune", "hush", "pulse"]
EFFECTS = sorted(path.stem for path in (ASSETS / "sounds").glob("*.wav") if path.stem not in MUSIC)

PAWN_SHARE = 0.84
SMALLEST_PAWN = round(44 * PAWN_SHARE)
RATE = 22050

# Matrices on linear RGB. The three dichromacies are from Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "typical": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "greyscale": [(0.2126, 0.7152, 0.0722)] * 3,
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


@cache
def picture(folder, name, side):
    return pygame.image.load_sized_svg(ASSETS / folder / f"{name}.svg", (side, side))


def pixels(surface):
    return list(struct.iter_unpack("4B", pygame.image.tobytes(surface, "RGBA")))


def on_square(sprite, colour):
    square = pygame.Surface(sprite.get_size(), depth=24)
    square.fill(colour)
    square.blit(sprite, (0, 0))
    return square


@cache
def seen(rgb, vision):
    linear = [luminance((channel,) * 3) for channel in rgb]
    mixed = [sum(a * b for a, b in zip(row, linear, strict=True)) for row in VISIONS[vision]]
    clamped = [min(1, max(0, c)) for c in mixed]
    encoded = [12.92 * c if c < 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in clamped]
    return tuple(round(255 * c) for c in encoded)


@cache
def from_the_sofa(name, vision):
    """The smallest pawn on grey, blurred to 12 by 12 so that faces and trim cannot help."""
    square = on_square(picture("pawns", name, SMALLEST_PAWN), (128, 128, 128))
    blurred = pygame.transform.smoothscale(square, (12, 12))
    return [oklab(seen(pixel[:3], vision)) for pixel in pixels(blurred)]


def differing_share(one, other, vision):
    """The share of the box that differs by five times the just noticeable step."""
    cells = list(zip(from_the_sofa(one, vision), from_the_sofa(other, vision), strict=True))
    return sum(math.dist(a, b) >= 10 for a, b in cells) / len(cells)


def touched_share(name, square):
    sprite = picture("pawns", name, math.ceil(square * PAWN_SHARE))
    return pygame.mask.from_surface(sprite, 0).count() / square**2


def outline_contrast(name, colour):
    """The contrast with the square that nine tenths of the smallest pawn's edge reaches."""
    sprite = picture("pawns", name, SMALLEST_PAWN)
    square = on_square(sprite, colour)
    ratio_at = {spot: contrast(square.get_at(spot)[:3], colour) for spot in set().union(*rim(name))}
    ratios = sorted(max(map(ratio_at.get, spots)) for spots in rim(name))
    return ratios[len(ratios) // 10]


@cache
def rim(name):
    """For each pixel of the edge, the pixels within the double outline's width of it."""
    sprite = picture("pawns", name, SMALLEST_PAWN)
    steps = [step for step in product(range(-2, 3), repeat=2) if math.hypot(*step) < 2.5]
    return [
        [(x + dx, y + dy) for dx, dy in steps if sprite.get_rect().collidepoint(x + dx, y + dy)]
        for x, y in pygame.mask.from_surface(sprite).outline()
    ]


def test_there_are_ten_pawns_as_their_script_draws_them():
    shipped = {path.name: path.read_text(encoding="utf-8") for path in (ASSETS / "pawns").iterdir()}
    assert len(PAWNS) == 10
    assert shipped == pawns.files()


@pytest.mark.parametrize("name", SPRITES)
def test_a_pawn_leaves_half_of_its_square_untouched(name):
    assert max(touched_share(name, square) for square in [*range(44, 55), 108]) <= 0.5


@pytest.mark.parametrize("name", SPRITES)
def test_a_pawn_fills_its_box_and_is_not_cut_off(name):
    sprite = picture("pawns", name, 400)
    bounds = sprite.get_bounding_rect(128)
    assert max(bounds.size) >= 350
    assert sprite.get_rect().inflate(-2, -2).contains(bounds)
    if name in PAWNS:
        assert math.dist(bounds.center, (200, 200)) <= 10


@pytest.mark.parametrize("name", SPRITES)
def test_the_outline_shows_on_any_colour(name):
    # Contrast goes by luminance, so the greys stand for the colours between the cube's corners.
    colours = [(level,) * 3 for level in range(0, 256, 5)] + list(product((0, 255), repeat=3))
    assert min(outline_contrast(name, colour) for colour in colours) >= 3


@pytest.mark.parametrize("vision", VISIONS)
def test_the_pawns_of_any_two_players_look_different(vision):
    for one, other in combinations(SPRITES, 2):
        if other != f"{one}-2":
            # Two second pawns are smaller and share their badge, so less of the box can differ.
            least = 1 / 8 if one not in PAWNS and other not in PAWNS else 1 / 5
            assert differing_share(one, other, vision) >= least, (one, other)


@pytest.mark.parametrize("vision", VISIONS)
def test_first_and_second_pawn_look_different(vision):
    for name in PAWNS:
        assert differing_share(name, f"{name}-2", vision) >= 1 / 5, name


@pytest.mark.parametrize("vision", VISIONS)
def test_main_colours_differ(vision):
    labs = {name: oklab(seen(from_hex(text), vision)) for name, text in PAWN_COLOURS.items()}
    least = 3 if vision == "greyscale" else 6
    for one, other in combinations(PAWNS, 2):
        assert math.dist(labs[one], labs[other]) >= least, (one, other)


def silhouette_overlap(one, other):
    a, b = (pygame.mask.from_surface(picture("pawns", name, 100)) for name in (one, other))
    shared = a.overlap_area(b, (0, 0))
    return shared / (a.count() + b.count() - shared)


def test_silhouettes_differ():
    for one, other in combinations(PAWNS, 2):
        assert silhouette_overlap(one, other) <= 0.85, (one, other)


@pytest.mark.parametrize("name", SPRITES)
def test_the_four_faces_are_whole_and_differ_from_the_sofa(name):
    faces = [f"{name}-{face}" for face in ("thinking", "delighted", "dismayed")]
    for face in faces:
        sprite = picture("pawns", face, 200)
        assert sprite.get_rect().inflate(-2, -2).contains(sprite.get_bounding_rect(128)), face
    least = 0.1 if name in PAWNS else 0.1 * pawns.SECOND_SCALE**2  # a tenth of the figure's box
    for one, other in combinations([name, *faces], 2):
        assert differing_share(one, other, "greyscale") >= least, (one, other)


def test_the_pictures_are_whole_and_as_their_script_draws_them():
    shipped = {path.name: path.read_text(encoding="utf-8") for path in pictures.FOLDER.iterdir()}
    assert shipped == pictures.files()
    for name in ("classic", "quick", "party", "coop", "surprise", "daily"):
        image = picture("pictures", name, 600)
        assert image.size == (600, 400)
        assert image.get_rect().inflate(-2, -2).contains(image.get_bounding_rect(128)), name


@pytest.mark.parametrize(
    ("folder", "box"),
    [("pawns", "0 0 100 100"), ("icons", "0 0 48 48"), ("pictures", "0 0 300 200")],
)
def test_drawings_use_only_what_pygame_renders(folder, box):
    known = {"svg", "g", "path", "circle", "ellipse", "rect", "linearGradient", "stop"}
    for path in (ASSETS / folder).glob("*.svg"):
        root = ElementTree.parse(path).getroot()
        tags = {node.tag.removeprefix("{http://www.w3.org/2000/svg}") for node in root.iter()}
        assert root.get("viewBox") == box, path.name
        assert tags <= known, path.name


def test_icons_are_white_bold_whole_and_distinct():
    drawings = set()
    for name in ICONS:
        icon = picture("icons", name, 96)
        solid = [pixel[:3] for pixel in pixels(icon) if pixel[3] > 127]
        assert min(map(min, solid)) >= 250, name
        assert len(solid) >= 0.1 * 96**2, name
        assert icon.get_rect().inflate(-2, -2).contains(icon.get_bounding_rect(128)), name
        drawings.add(pygame.image.tobytes(icon, "RGBA"))
    assert len(drawings) == len(ICONS) >= 64


def test_the_pointer_is_white_in_black_with_its_tip_at_4_4():
    pointer = picture("icons", "pointer", 480)
    tip = next(step for step in range(480) if pointer.get_at((step, step)).a > 127)
    assert tip == pytest.approx(40, abs=2)
    assert pointer.get_at((55, 55)) == (0, 0, 0, 255)
    assert pointer.get_at((200, 200)) == (255, 255, 255, 255)


@cache
def sound(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        frames = file.readframes(file.getnframes())
    return [value / 32768 for (value,) in struct.iter_unpack("<h", frames)]


def decibels(signal, length):
    return 10 * math.log10(sum(value * value for value in signal) / length + 1e-12)


@cache
def loudest_moment(name):
    signal, window = sound(name), RATE // 5
    starts = range(0, len(signal), window // 2)
    return max(decibels(signal[start : start + window], window) for start in starts)


@pytest.mark.parametrize("name", [*EFFECTS, *MUSIC])
def test_a_sound_is_audible_and_does_not_clip(name):
    signal = sound(name)
    assert max(map(abs, signal)) <= 0.81
    assert abs(sum(signal) / len(signal)) < 0.003
    assert -28 <= loudest_moment(name) <= -12


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_and_has_no_click_at_either_end(name):
    signal = sound(name)
    assert max(map(abs, signal[:2] + signal[-20:])) < 0.002
    assert max(map(abs, signal[: RATE // 15])) > 0.02


def test_frequent_sounds_are_short_and_quieter_than_the_big_moments():
    frequent, big = ("tap", "ghost", "tick", "hop", "point"), ("look_back", "slam", "win")
    assert all(len(sound(name)) <= 0.3 * RATE for name in frequent)
    assert max(map(loudest_moment, frequent)) + 4 <= min(map(loudest_moment, big))


def test_the_tune_loops_without_a_click_or_a_gap():
    tune = sound("tune")
    assert 25 <= len(tune) / RATE <= 40
    assert abs(tune[0]) < 0.002
    assert abs(tune[0] - tune[-1]) <= max(abs(a - b) for a, b in pairwise(tune[-200:]))
    assert decibels(tune[-RATE // 20 :], RATE // 20) > -40
