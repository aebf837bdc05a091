"""Placing pawns all at once, at the TV."""

import hashlib
from itertools import groupby

import pygame
import pytest

from game.bots import deciding
from game.engine.moves import Guess
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.state import Phase
from game.phones.presence import Presence
from game.tv.parts.board import BOARD
from tests.drivers.seats import seat_for

AT_ONCE = {"rules.guessing": "at_once", "display.size": "640x480"}
HERE, THERE = Square(4, 5), Square(11, 22)


@pytest.fixture
def tv(open_tv):
    tv = open_tv("ABCD", AT_ONCE)
    tv.play_to(Phase.FIRST_GUESS)
    return tv


def placed(tv):
    return [
        (move.seat, move.square) for move in tv.session.game.table.moves if isinstance(move, Guess)
    ]


def middle(square):
    return BOARD.square(square).center


def test_four_guessers_have_their_names_on_their_tiles(open_tv):
    names = ("Ann", "Ben", "Cai", "Dev", "Eve")
    tv = open_tv(names, AT_ONCE)
    tv.play_to(Phase.FIRST_GUESS)
    assert "Ben Cai Dev Eve" in tv.text


def test_people_place_in_any_order_and_the_pawns_land_together(tv):
    tv.tap("seat:3")
    tv.guess(HERE)
    assert "seat:3" not in tv.buttons
    tv.guess(HERE)
    assert tv.view.pawns == ()
    tv.guess(HERE)
    assert placed(tv) == [(3, HERE), (1, HERE), (2, HERE)]
    token = pygame.Rect(tv.app.layout.box(BOARD.square(HERE)))
    assert [line.text for line in tv.app.controls.canvas.written if token.contains(line.ink)] == [
        "3"
    ]


def test_two_fingers_drag_their_own_pawns_while_a_third_is_placed(tv):
    paths = {1: (tv.centre_of("seat:1"), middle(HERE)), 2: (tv.centre_of("seat:2"), middle(THERE))}
    for kind, end in ((pygame.FINGERDOWN, 0), (pygame.FINGERMOTION, 1)):
        for finger, path in paths.items():
            tv.finger(kind, path[end], finger, first=finger == 1)
    tv.frame()
    assert tv.scene.ghosts() == {1: HERE, 2: THERE}
    tv.session.game.submit(Guess(3, Square(0, 0)))
    tv.wait(2)
    tv.finger(pygame.FINGERMOTION, middle(Square(5, 5)), 1)
    tv.finger(pygame.FINGERUP, middle(Square(5, 5)), 1)
    tv.finger(pygame.FINGERUP, middle(THERE), 2, first=False)
    tv.wait()
    tv.device = "touch"
    tv.tap("confirm:1")
    tv.tap_at(middle(THERE))
    assert placed(tv)[1:] == [(1, Square(5, 5)), (2, THERE)]


@pytest.mark.parametrize("apart", [0, 0.2])
def test_two_fingers_confirm_their_pawns_together(tv, apart):
    tv.drag(tv.centre_of("seat:1"), middle(HERE))
    tv.drag(tv.centre_of("seat:2"), middle(THERE))
    spots = tv.centre_of("confirm:1"), tv.centre_of("confirm")
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        for finger, spot in enumerate(spots):
            tv.finger(kind, spot, finger, first=not finger)
            tv.frame(apart)
    tv.wait()
    assert placed(tv) == [(1, HERE), (2, THERE)]


def test_the_table_is_told_whose_phone_has_locked_itself(tv):
    tv.phones.presence = lambda player: Presence.NAPPING if player.name == "C" else max(Presence)
    tv.hover(middle(HERE))
    assert "C, wake your phone" in tv.text


def test_a_drag_outlasts_the_computers_placing_theirs(open_tv):
    tv = open_tv(["A", "B", seat_for("C", computer=Level.EASY)], AT_ONCE)
    tv.choose_colour()
    tv.give_cue("lemon")
    tv.finger(pygame.FINGERDOWN, middle(HERE))
    tv.wait(3)
    assert tv.view.acting == {1}
    tv.finger(pygame.FINGERMOTION, middle(THERE))
    tv.frame()
    assert tv.scene.ghost == THERE


def test_a_remote_chooses_whose_pawn_it_places(tv):
    for key in (*[pygame.K_RIGHT] * 16, *[pygame.K_UP] * 5):
        tv.key(key, then_wait=0.35)  # any faster would be a held key
        if tv.app.controls.canvas.focus == "seat:3":
            break
    for key in (pygame.K_RETURN, pygame.K_LEFT, pygame.K_RETURN, pygame.K_RETURN):
        tv.key(key)
    assert [seat for seat, _ in placed(tv)] == [3]


def test_undo_gives_a_hidden_pawn_back_to_its_owner(tv):
    tv.tap("seat:2")
    tv.guess(HERE)
    tv.tap("undo")
    assert (placed(tv), tv.scene.seat, tv.scene.ghost) == ([], 2, None)


def test_a_seat_cannot_put_both_pawns_on_one_square(tv):
    tv.play_to(Phase.SECOND_GUESS)
    own, other = tv.view.pawns[:2]
    tv.guess(own.square)
    assert "Taken by B" in tv.text
    tv.guess(other.square)
    assert placed(tv)[3:] == [(1, other.square)]


def frames_with_hidden_pawns(open_tv, monkeypatch, square):
    """A phone and a computer put their pawns on `square`, and then one is placed at the TV."""
    monkeypatch.setattr(
        "game.session.computer_turns.decide", lambda *_: deciding.Decision(Guess(4, square))
    )
    tv = open_tv([*"ABCD", seat_for("E", computer=Level.HARD)], AT_ONCE)
    tv.session.has_phone = lambda seat: seat.name == "C"
    tv.choose_colour()
    tv.give_cue("lemon")
    frames = []

    def record(now):
        tv.app.frame(now)
        frames.append(hashlib.md5(tv.window.get_buffer().raw).hexdigest())

    tv.run_frame = record
    for _ in range(12):
        tv.wait(0.2)
    tv.game.submit(Guess(2, square))
    tv.wait()
    tv.guess(Square(0, 0))
    assert (placed(tv), tv.view.acting) == ([(4, square), (2, square), (1, Square(0, 0))], {3})
    # How many frames the computer's thinking takes depends on its thread.
    return [picture for picture, _ in groupby(frames)]


def test_games_that_differ_only_in_hidden_pawns_look_the_same(open_tv, monkeypatch):
    one = frames_with_hidden_pawns(open_tv, monkeypatch, HERE)
    assert len(set(one)) >= 3
    assert one == frames_with_hidden_pawns(open_tv, monkeypatch, THERE)


def test_a_couple_plays_a_short_coop_game(open_tv):
    rules = {"rules.coop": True, "rules.cues": 1, "rules.laps": 1}
    tv = open_tv(["A", seat_for("B", free_pick=True)], {**AT_ONCE, **rules})
    tv.play_out(aim=lambda view, target: target)
    assert tv.view.table_score == 6
