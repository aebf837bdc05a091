"""The shared pieces of every screen, measured in the pixels that they paint."""

from itertools import product

import pygame
import pytest
from pygame import Rect

from game.colour.board import CLASSIC
from game.colour.oklab import contrast, luminance
from game.engine.seats import PAWNS
from game.tv.parts.wallpaper import draw_wallpaper
from game.tv.render import display_list, motion
from game.tv.render.captions import draw_bubble, draw_dialog_box
from game.tv.render.dimming import draw_dimmed
from game.tv.render.display_list import DisplayList
from game.tv.render.layout import Layout
from game.tv.render.painting import paint
from game.tv.render.palette import CORAL, GOLD, MUTED, WHITE, Mood, in_mood
from game.tv.render.standing import StandingPawn, draw_standing
from game.tv.ui.button_states import ButtonStates
from game.tv.ui.canvas import ButtonCanvas

FULL_HD = Layout.fitting((1920, 1080))
GREEN = (0, 200, 0)
BUTTON = Rect(100, 100, 300, 100)
STYLES = ("plain", "card", "light", "main", "go", "sky", "pink", "danger")


@pytest.fixture(autouse=True)
def window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((16, 16))
    yield
    display_list.forget()


def painted(canvas, backdrop=GREEN, size=None):
    surface = pygame.Surface(size or canvas.layout.size)
    surface.fill(backdrop)
    paint(surface, canvas.items)
    return surface


def colours(surface, rect, step=1):
    spots = product(range(rect.left, rect.right, step), range(rect.top, rect.bottom, step))
    return [surface.get_at(spot)[:3] for spot in spots]


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (1700, 360), (400, 1300)])
def test_the_stage_fills_any_window_and_text_reads_on_it(size):
    canvas = DisplayList(Layout.fitting(size, 5))
    draw_wallpaper(canvas)
    surface = painted(canvas)
    assert GREEN not in colours(surface, surface.get_rect(), 7)
    below_the_trim = set(colours(surface, Rect(0, 14, size[0], size[1] - 14), 7))
    assert len(below_the_trim) >= 20
    for ink in (WHITE, MUTED, GOLD, CORAL):
        ink = in_mood(ink, canvas.mood, text=True)
        assert min(contrast(ink, colour) for colour in below_the_trim) >= 4.5


def test_no_mood_changes_a_colour_of_the_board():
    for colour in CLASSIC.colours.values():
        assert in_mood(colour, Mood.STAGE) == colour


def test_labels_read_on_every_button_and_plain_ones_follow_the_mood():
    button_states = ButtonStates()
    for mood, style, enabled in product(Mood, STYLES, (True, False)):
        canvas = ButtonCanvas(FULL_HD, button_states, None)
        canvas.mood = mood
        canvas.button("key", BUTTON, print, "Go", style=style, enabled=enabled)
        face = painted(canvas, size=(500, 300)).get_at((140, 145))[:3]
        assert contrast(canvas.written[0].colour, face) >= 4.5, (mood, style)
        grey = mood is Mood.NEUTRAL and (style in STYLES[:3] or not enabled)
        assert (len(set(face)) == 1) == grey, (mood, style)


def test_a_click_on_overlapping_buttons_goes_to_the_one_drawn_last():
    button_states, boxes = ButtonStates(), {"a": (0, 0, 100, 50), "b": (50, 0, 100, 50)}
    for order in ("ab", "ba", "ab"):
        button_states.show({key: boxes[key] for key in order})
        for spot, key in (((20, 20), "a"), ((70, 20), order[-1]), ((120, 20), "b")):
            button_states.press(spot)
            assert button_states.release(spot) == key
            button_states.let_go()


@pytest.mark.parametrize("mood", Mood)
def test_the_focus_ring_shows_on_any_backdrop_and_hides_nothing_inside(mood):
    canvas = ButtonCanvas(FULL_HD, ButtonStates(), "key")
    canvas.mood = mood
    canvas.hotspot("key", BUTTON, print)
    for level in range(0, 256, 15):
        backdrop = (level,) * 3
        surface = painted(canvas, backdrop, (500, 300))
        ring = colours(surface, Rect(250, 80, 1, 20))
        assert max(contrast(colour, backdrop) for colour in ring) >= 3
        assert set(colours(surface, BUTTON.inflate(-20, -20), 9)) == {backdrop}


def test_the_neutral_pieces_are_pure_grey():
    canvas = ButtonCanvas(FULL_HD, ButtonStates(), "key")
    canvas.button("key", BUTTON, print, "Go", "play", chosen=True)
    canvas.card(Rect(20, 240, 200, 120))
    draw_bubble(canvas, Rect(280, 240, 200, 120), "sky")
    canvas.headline("Turn", Rect(0, 0, 400, 80), 64)
    surface = painted(canvas, (28, 28, 28), (500, 400))
    assert all(len(set(colour)) == 1 for colour in colours(surface, surface.get_rect(), 3))


@pytest.mark.parametrize("count", [1, 2, 9])
def test_pawns_stay_within_their_square_and_leave_a_third_of_it_in_view(count):
    square = Rect(100, 100, 50, 50)
    for start in range(len(PAWNS)):
        canvas = DisplayList(FULL_HD)
        draw_standing(canvas, square, [StandingPawn(name) for name in (PAWNS * 2)[start:][:count]])
        surface = painted(canvas, size=(250, 250))
        seen = colours(surface, square)
        assert seen.count(GREEN) > len(seen) / 3, PAWNS[start]
        surface.fill(GREEN, square)
        assert set(colours(surface, square.inflate(60, 60))) == {GREEN}
        assert [line.text for line in canvas.written] == [str(count)] * (count > 1)


@pytest.mark.parametrize("end", [(20, 20), (480, 31), (333, 290), (20, 280)])
def test_a_line_has_no_gap(end):
    canvas = DisplayList(FULL_HD)
    canvas.line((20, 20), end, WHITE, 6)
    surface = painted(canvas, size=(500, 300))
    assert {surface.get_at(motion.between((20, 20), end, at / 500))[:3] for at in range(501)} == {
        WHITE
    }


def test_a_dimmed_picture_is_dark_and_the_same_each_time_and_spoils_nothing():
    layout = Layout.fitting((640, 360))
    picture = DisplayList(layout)
    draw_wallpaper(picture, festive=True)
    draw_dialog_box(picture, Rect(400, 300, 1000, 500), "Paused")
    picture.pawn("moon", (960, 540), 200, face="delighted")
    before = pygame.image.tobytes(painted(picture), "RGB")
    first, second = DisplayList(layout), DisplayList(layout)
    draw_dimmed(first, picture)
    draw_dimmed(second, picture)
    assert first.items == second.items
    assert max(map(luminance, colours(painted(first), Rect(0, 0, 640, 360), 3))) < 0.1
    assert pygame.image.tobytes(painted(picture), "RGB") == before


@pytest.mark.parametrize("curve", ["ease_in", "ease_out", "ease_in_out", "overshoot", "bounce"])
def test_a_curve_runs_from_0_to_1(curve):
    assert [getattr(motion, curve)(end) for end in (0, 1)] == pytest.approx([0, 1])
