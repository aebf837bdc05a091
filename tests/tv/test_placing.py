"""Placing a pawn at the TV, in turns."""

import pygame
import pytest

from game.engine.squares import SQUARES, Square, square_named
from game.engine.state import Phase
from game.tv.parts.board import BOARD
from game.tv.parts.confirm_spot import confirm_spot
from game.tv.scenes.overlays.phones import PhonesScene
from tests.drivers.seats import seat_for

pytestmark = pytest.mark.usefixtures("unpainted")

SQUARE = Square(7, 14)
SPOT = BOARD.square(SQUARE).center


@pytest.fixture
def tv(open_tv):
    tv = open_tv(["Ann", "Bo", "Cy"], {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    return tv


def squares(tv):
    return [pawn.square for pawn in tv.view.pawns]


def test_hovering_shows_the_pawn_and_one_click_places_it(tv):
    tv.hover(SPOT)
    assert (tv.scene.ghost, squares(tv)) == (SQUARE, [])
    assert "H15" in tv.text
    tv.hover((1700, 1000))
    assert tv.scene.ghost is None
    tv.tap_at(SPOT)
    assert squares(tv) == [SQUARE]


def test_a_click_that_slides_off_the_board_places_nothing(tv):
    tv.hover(SPOT)
    tv.post(pygame.MOUSEBUTTONDOWN, pos=tv.app.layout.pixel(SPOT), button=1)
    tv.hover((1700, 1000))
    tv.post(pygame.MOUSEBUTTONUP, pos=tv.app.layout.pixel((1700, 1000)), button=1)
    tv.wait()
    assert squares(tv) == []


def test_the_pawn_that_ends_the_round_waits_for_the_mouse_to_confirm(tv):
    tv.play_until(lambda: len(tv.view.pawns) == 3)
    corner = Square(15, 0)
    tv.tap_at(BOARD.square(corner).center)
    tv.hover(BOARD.square(Square(14, 0)).center)
    assert (tv.view.phase, tv.scene.ghost) == (Phase.SECOND_GUESS, corner)
    tv.tap("confirm")
    assert (tv.view.phase, squares(tv)[-1]) == (Phase.SCORED, corner)


def test_a_finger_confirms_beside_the_pawn_or_on_it(tv):
    tv.device = "touch"
    tv.drag((100, 900), SPOT)
    assert squares(tv) == []
    x, y = tv.centre_of("confirm")
    assert x == SPOT[0]
    assert 0 < SPOT[1] - y < 3 * BOARD.cell
    tv.tap("confirm")
    for _ in range(2):
        assert squares(tv) == [SQUARE]
        tv.tap_square(Square(0, 0))
    assert squares(tv) == [SQUARE, Square(0, 0)]


def test_the_confirmation_is_on_the_board_and_covers_no_neighbour():
    for square in SQUARES:
        spot, cell = confirm_spot(square, (232, 84), []), BOARD.square(square)
        assert BOARD.rect.contains(spot)
        assert spot.top <= cell.top, "it lies under the hand"
        assert not spot.colliderect(cell.inflate(2 * BOARD.cell, 2 * BOARD.cell))


@pytest.mark.parametrize(
    ("keys", "name"),
    [("o3", "O3"), ("A30", "A30"), ("i-2", "I2"), ("c45", "C5"), ("b1z2", "B12"), ("p07", "P7")],
)
def test_typing_a_square_goes_there_and_enter_places_it(tv, keys, name):
    for key in keys:
        tv.type(key)
    assert squares(tv) == []
    tv.key(pygame.K_RETURN)
    assert squares(tv) == [square_named(name)]


def test_undo_is_on_the_screen_and_names_what_it_takes_back(tv):
    tv.guess(SQUARE)
    assert "Undo pawn Bo" in tv.text
    tv.tap("undo")
    assert (squares(tv), tv.view.turn) == ([], 1)
    assert "Took back Bo's pawn" in tv.text
    assert "Undo cue Ann" in tv.text


def test_moving_the_pawn_builds_no_picture(tv):
    tv.hover(SPOT)
    tv.key(pygame.K_LEFT)
    canvas = tv.app.controls.canvas
    tv.key(pygame.K_LEFT)
    assert tv.app.controls.canvas is canvas
    tv.hover(SPOT)  # the hints change with the device
    canvas = tv.app.controls.canvas
    tv.hover(BOARD.square(square_named("D6")).center)
    assert tv.app.controls.canvas is canvas
    assert "D6" in tv.text


def test_a_team_is_shown_with_its_members(open_tv):
    tv = open_tv(["Ann", seat_for("Owls", members=(seat_for("Bo"), seat_for("Cy"))), "Di"])
    tv.play_to(Phase.FIRST_GUESS)
    assert "Bo Cy" in tv.text


def test_with_phones_on_their_code_is_one_tap_away(open_tv):
    tv = open_tv("ABC", {"phones.port": 0})
    assert "phones" not in tv.buttons
    tv.tap("pause", "players", "phones", "done", "done", "resume")
    tv.play_to(Phase.FIRST_GUESS)
    tv.tap("phones")
    assert isinstance(tv.scene, PhonesScene)
