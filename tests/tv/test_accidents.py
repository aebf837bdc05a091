"""Stray taps, double taps, resting hands and the wheel."""

import pygame
import pytest

from game.engine.moves import (
    Timeout,
)
from game.engine.squares import Square
from game.engine.state import Phase
from game.tv.parts.board import BOARD
from game.tv.parts.side import MAIN_BUTTON
from game.tv.scene import Scene

SQUARE = Square(7, 14)
SPOT = BOARD.square(SQUARE).center


@pytest.fixture(params=["mouse", "touch"])
def tv(request, open_tv):
    tv = open_tv("ABC", device=request.param)
    tv.play_to(Phase.FIRST_GUESS)
    return tv


def double_tap(tv, point):
    tv.tap_at(point, then_wait=0.2)
    tv.tap_at(point)


def test_a_double_tap_places_one_pawn(tv):
    double_tap(tv, SPOT)
    assert [pawn.square for pawn in tv.view.pawns] == [SQUARE]
    assert tv.scene.ghost is None


def test_nothing_is_placed_without_a_ghost(tv):
    assert "confirm" not in tv.buttons
    tv.tap_at(MAIN_BUTTON.center)
    assert not tv.view.pawns


def test_a_taken_square_says_whose_it_is(tv):
    tv.guess(SQUARE)
    tv.tap_square(SQUARE)
    tv.tap_at(SPOT)
    assert "confirm" not in tv.buttons
    assert "Taken by B" in tv.text
    assert len(tv.view.pawns) == 1


def test_a_double_tap_neither_ends_the_round_nor_skips_the_reveal(tv):
    tv.play_until(lambda: len(tv.view.pawns) == 3)
    double_tap(tv, BOARD.square(Square(15, 29)).center)
    assert len(tv.view.pawns) == 3
    double_tap(tv, tv.centre_of("confirm"))
    assert tv.scene.revealing


@pytest.mark.parametrize("route", ["straight", "peek", "idea"])
@pytest.mark.parametrize("guessing", ["turns", "at_once"])
def test_a_slow_second_tap_never_ends_the_next_step(open_tv, route, guessing):
    tv = open_tv("ABC", {"rules.guessing": guessing, "display.size": "640x480"})

    def twice(point):
        tv.tap_at(point)
        after_one = tv.session.game.table.moves, tv.scene.shows_secret
        tv.tap_at((point[0] + 3, point[1] - 2))
        assert (tv.session.game.table.moves, tv.scene.shows_secret) == after_one

    twice(tv.centre_of("show"))
    tv.tap("swatch:0")
    twice(tv.centre_of("confirm"))
    twice(tv.centre_of("said"))
    for column in (3, 9):
        twice(BOARD.square(Square(14, column)).center)
    if route != "straight":
        twice(tv.centre_of(route))
        tv.wait()
        twice(tv.centre_of("show"))
        twice(tv.centre_of("confirm"))
    twice(tv.centre_of("said"))
    twice(BOARD.square(Square(2, 2)).center)
    tv.tap_at(SPOT)
    twice(tv.centre_of("confirm"))
    tv.play_until(lambda: "next" in tv.buttons and not tv.scene.revealing)
    tv.wait()
    twice(tv.centre_of("next"))
    assert tv.view.round_number == 2


def test_a_quick_player_is_not_held_up(tv):
    for point in (BOARD.square(Square(0, 0)).center, SPOT):
        tv.tap_at(point, then_wait=0)
        if tv.device == "touch":
            tv.tap_at(tv.centre_of("confirm"), then_wait=0)
        tv.files.saves.flush()
    assert len(tv.view.pawns) == 2


def test_a_tap_shows_in_the_next_frame(tv):
    before = pygame.image.tobytes(tv.window, "RGB")
    if tv.device == "touch":
        tv.finger(pygame.FINGERDOWN, SPOT)
    else:
        tv.post(pygame.MOUSEBUTTONDOWN, pos=tv.app.layout.pixel(SPOT), button=1)
    tv.frame()
    assert "H15" in tv.text
    assert pygame.image.tobytes(tv.window, "RGB") != before


def test_the_wheel_and_other_buttons_do_nothing(tv):
    tv.tap_square(SQUARE)
    for point in (tv.centre_of("confirm"), (100, 200)):
        for button in (2, 3, 4, 5):
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                tv.post(kind, pos=tv.app.layout.pixel(point), button=button)
    tv.post(pygame.MOUSEWHEEL, x=0, y=1)
    tv.wait()
    assert (tv.scene.ghost, tv.view.pawns) == (SQUARE, ())


def test_a_hand_resting_on_the_button_places_nothing(tv):
    tv.tap_square(SQUARE)
    for point in (tv.centre_of("confirm"), SPOT):
        tv.finger(pygame.FINGERDOWN, point)
        tv.wait(3)
        tv.finger(pygame.FINGERUP, point)
        tv.wait()
    assert not tv.view.pawns


def test_a_hand_that_brushes_the_button_places_nothing(tv):
    tv.tap_square(SQUARE)
    x, y = tv.centre_of("confirm")
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger in range(3):
            tv.finger(kind, (x + 30 * finger, y), finger, first=not finger)
        tv.wait(0.2)
    assert not tv.view.pawns


def test_a_resting_hand_does_not_block_another_finger(tv):
    tv.finger(pygame.FINGERDOWN, (100, 900))
    tv.wait()
    for point in (SPOT, SPOT):
        tv.finger(pygame.FINGERDOWN, point, 1, first=False)
        tv.finger(pygame.FINGERMOTION, (104, 850))
        tv.finger(pygame.FINGERUP, point, 1, first=False)
        tv.wait()
    assert [pawn.square for pawn in tv.view.pawns] == [SQUARE]


def test_a_held_enter_key_acts_once(tv):
    for _ in range(30):
        tv.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        tv.frame(0.07)
    assert tv.scene.ghost is not None
    assert not tv.view.pawns


def test_the_pointer_hides_for_touch(tv):
    tv.tap_at(SPOT)
    assert pygame.mouse.get_visible() == (tv.device == "mouse")


def test_taps_follow_a_resize(tv):
    for size in ((1024, 768), (2560, 1080)):
        tv.resize(size)
        for corner in (Square(0, 0), Square(15, 29)):
            tv.tap_square(corner)
            assert (tv.app.layout.size, tv.scene.ghost) == (size, corner)


def land_a_hand(tv, x, y):
    for finger in range(4):
        tv.finger(pygame.FINGERDOWN, (x + 60 * finger, y), 10 + finger, first=not finger)
    tv.wait()


def test_a_hand_on_the_board_leaves_the_ghost_and_the_reveal_alone(tv):
    tv.tap_square(SQUARE)
    land_a_hand(tv, 1000, 800)
    assert tv.scene.ghost == SQUARE
    tv.play_to(Phase.SCORED)
    land_a_hand(tv, 600, 800)
    assert tv.scene.revealing


def test_a_tap_meant_for_the_screen_before_is_dropped(tv):
    tv.session.game.table.play(Timeout(1))
    tv.frame()
    tv.tap_at(SPOT)
    assert not tv.view.pawns
    tv.session.game.table.play(Timeout(2))
    tv.frame()
    tv.tap_at(MAIN_BUTTON.center)
    assert tv.view.phase is Phase.SECOND_CUE


def test_a_double_enter_places_nothing(tv):
    tv.key(pygame.K_LEFT)
    tv.key(pygame.K_RETURN, then_wait=0.15)
    tv.key(pygame.K_RETURN)
    assert not tv.view.pawns
    tv.key(pygame.K_RETURN)
    assert len(tv.view.pawns) == 1


class Pages(Scene):
    page = 0

    def build(self, canvas):
        canvas.button("later", MAIN_BUTTON, lambda: setattr(self, "page", self.page + 1))


def test_steady_tapping_gets_through(tv):
    tv.ui.stack.push(Pages(tv.ui))
    tv.wait()
    for _ in range(6):
        tv.tap_at(tv.centre_of("later"), then_wait=0.35)
    assert tv.scene.page >= 3


def test_a_lever_that_rests_off_centre_is_no_arrow(tv):
    tv.post(pygame.JOYAXISMOTION, instance_id=0, axis=1, value=-1.0)
    tv.wait()
    assert tv.scene.ghost is None
    for value in (0.0, -1.0):
        tv.post(pygame.JOYAXISMOTION, instance_id=0, axis=1, value=value)
    tv.frame()
    assert tv.scene.ghost is not None


@pytest.mark.parametrize("way", ["mouse", "touch", "remote"])
def test_confirming_the_last_pawn_twice_does_not_skip_the_reveal(open_tv, way):
    tv = open_tv("ABC", {"rules.cues": 1, "display.size": "640x480"})
    tv.play_until(lambda: len(tv.view.pawns) == 1)
    tv.device = "touch" if way == "touch" else "mouse"
    tv.tap_square(tv.near(tv.view, tv.target))
    spot = tv.centre_of("confirm")

    def press():
        tv.key(pygame.K_RETURN) if way == "remote" else tv.tap_at(spot)

    press()
    press()
    assert tv.scene.revealing
    press()
    assert not tv.scene.revealing
