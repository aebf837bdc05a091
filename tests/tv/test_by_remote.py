"""Placing a pawn with a remote or a pad."""

import pygame
import pytest

from game.engine.squares import COLUMNS
from game.engine.state import Phase

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def tv(open_tv):
    tv = open_tv("ABC", {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    return tv


def hold(tv, key, repeats):
    for _ in range(1 + repeats):
        tv.post(pygame.KEYDOWN, key=key, mod=0)
        tv.frame(0.07)
    tv.post(pygame.KEYUP, key=key, mod=0)
    tv.wait()


def test_a_held_arrow_stops_at_the_edge_and_enter_places_the_pawn(tv):
    hold(tv, pygame.K_RIGHT, 60)
    tv.key(pygame.K_RETURN)
    tv.key(pygame.K_RETURN)
    assert [pawn.square.column for pawn in tv.view.pawns] == [COLUMNS - 1]


def test_a_pads_held_arrow_stops_at_the_edge(tv):
    tv.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    for _ in range(50):
        tv.frame(0.08)
    assert (tv.app.controls.form.focus, tv.scene.ghost.column) == ("board", COLUMNS - 1)


def test_a_held_arrow_gathers_speed(tv):
    hold(tv, pygame.K_LEFT, 60)
    hold(tv, pygame.K_RIGHT, 3)
    assert tv.scene.ghost.column == 4
    hold(tv, pygame.K_RIGHT, 11)
    assert tv.scene.ghost.column > 4 + 12
