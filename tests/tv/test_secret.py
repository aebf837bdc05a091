import hashlib
from itertools import groupby

import pygame
import pytest

from game.engine.moves import Join, Pick
from game.engine.rules import Rules
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.table import Table
from game.tv.parts.card import SWATCHES
from game.tv.parts.side import square_name
from game.tv.scenes.round.secret import SHOW_BUTTON
from game.words.i18n.notices import Notice
from tests.drivers.seats import seat_for


def along_the_default_buttons(tv, choose):
    tv.tap("show")
    choose()
    tv.key(pygame.K_RETURN)
    tv.wait(2)
    tv.key(pygame.K_RETURN)
    tv.guess(Square(1, 1))
    tv.guess(Square(9, 9))
    tv.key(pygame.K_RETURN)
    tv.guess(Square(3, 20))
    tv.tap_square(Square(2, 2))


def with_every_second_look(tv, choose):
    tv.tap("show")
    choose()
    tv.tap("confirm", "peek", "show", "confirm", "pause", "undo", "show")
    choose()
    tv.tap("confirm", "idea", "show", "confirm", "said")
    tv.guess(Square(1, 1))
    tv.tap("peek", "show")
    tv.wait(21)
    tv.guess(Square(9, 9))
    tv.tap("idea", "show", "confirm", "type", "back", "said")
    tv.guess(Square(3, 20))
    tv.tap_square(Square(2, 2))


def public_frames(open_tv, route, free_pick, choice):
    """Every frame that the others may see, and every sound, up to the reveal."""
    tv = open_tv(
        [seat_for(name, colour_help=True) for name in "ABC"],
        seed=choice,
        settings={"rules.free_pick": free_pick, "display.size": "640x480"},
    )
    frames, looks = [], []

    def record(now):
        tv.app.frame(now)
        looks.append(tv.scene.room_looks_away)
        assert tv.scene.room_looks_away or not tv.scene.shows_secret
        assert not ("look away" in tv.text and "look again" in tv.text)
        if tv.scene.shows_secret:
            assert not {"said", "type"} & set(tv.buttons)
        else:
            frames.append((hashlib.md5(tv.window.get_buffer().raw).hexdigest(), tv.view.phase))

    def choose():
        tv.tap_square(Square(choice, choice)) if free_pick else tv.tap(f"swatch:{choice}")

    tv.wait(4)
    tv.run_frame = record
    tv.ui.speaker.play = lambda sound: frames.append((sound, None))
    route(tv, choose)
    assert tv.view.phase is Phase.SECOND_GUESS
    # A result from the background costs the driver one more frame of the same picture.
    pictures = [frame for frame, _ in groupby(frames)]
    return tv.target, pictures, sum(shut for shut, _ in groupby(looks))


@pytest.mark.parametrize("free_pick", [False, True])
@pytest.mark.parametrize(
    ("route", "look_aways"), [(along_the_default_buttons, 1), (with_every_second_look, 6)]
)
def test_games_that_differ_only_in_the_secret_look_the_same(open_tv, route, look_aways, free_pick):
    one_target, one, looks = public_frames(open_tv, route, free_pick, 1)
    other_target, other, _ = public_frames(open_tv, route, free_pick, 2)
    assert one_target != other_target
    assert len({picture for picture, _ in one}) > 12
    assert (one, looks) == (other, look_aways)


@pytest.mark.parametrize("button", ["peek", "idea"])
def test_no_stray_or_doubled_press_passes_the_warning(open_tv, button):
    tv = open_tv("ABC")
    tv.play_to(Phase.SECOND_CUE)
    tv.tap(button)
    tv.tap_at(SHOW_BUTTON.center)
    assert (tv.scene.room_looks_away, tv.scene.shows_secret) == (True, False)
    tv.wait(2)
    tv.tap_at((960, 300))
    assert not tv.scene.shows_secret
    tv.key(pygame.K_RETURN)
    assert (tv.scene.room_looks_away, tv.view.phase) == (False, Phase.SECOND_CUE)


def test_the_card_hides_after_twenty_idle_seconds(open_tv):
    tv = open_tv("ABC")
    assert not tv.scene.shows_secret
    tv.tap("show")
    tv.wait(15)
    tv.tap("swatch:2")
    tv.wait(18)
    assert tv.scene.shows_secret
    tv.wait(2)
    assert not tv.scene.shows_secret
    assert tv.view.phase is Phase.PICK


def test_pausing_hides_the_card_for_good(open_tv):
    tv = open_tv("ABC")
    tv.tap("show", "pause", "resume")
    assert not tv.scene.shows_secret


@pytest.mark.parametrize("leave", [lambda tv: tv.wait(21), lambda tv: tv.key(pygame.K_RETURN)])
def test_the_pointer_is_not_left_on_a_free_pick(open_tv, leave):
    left_at = set()
    for square in (Square(0, 0), Square(12, 20)):
        tv = open_tv("ABC", {"rules.free_pick": True})
        tv.tap("show")
        pygame.mouse.set_pos(square.column * 30 + 40, square.row * 30 + 100)
        tv.tap_square(square)
        leave(tv)
        assert not tv.scene.shows_secret
        left_at.add(pygame.mouse.get_pos())
    assert len(left_at) == 1


def test_the_others_are_told_when_to_look_back(open_tv):
    tv = open_tv("ABC")
    tv.pick()
    assert "Everyone can look again!" in tv.text
    tv.tap("said", "peek")
    assert "Everyone, look away!" in tv.text
    tv.tap("show")
    assert square_name(tv.target) in tv.text
    tv.tap("confirm")
    assert "Everyone can look again!" in tv.text


def test_a_computers_pick_is_never_drawn(open_tv):
    pictures = set()
    for square in (Square(0, 0), Square(9, 9)):
        tv = open_tv(settings={"display.reduced_motion": True})
        setup = Setup((seat_for("A", computer=Level.HARD), seat_for("B"), seat_for("C")))
        table = Table(setup._replace(rules=Rules(free_pick=True)))
        table.play(Pick(0, square))
        tv.session.sit_down(table)
        tv.wait(0.3)
        assert tv.view.phase is Phase.FIRST_CUE
        assert "peek" not in tv.buttons
        pictures.add(tv.window.get_buffer().raw)
    assert len(pictures) == 1


def test_no_wipe_leaves_the_card_showing(open_tv):
    tv = open_tv("ABC")
    tv.tap("show", "swatch:3")
    spot = tv.app.layout.pixel(SWATCHES[3].center)
    chosen = tv.window.get_at(spot)
    for key in (pygame.K_RETURN, pygame.K_ESCAPE):
        tv.post(pygame.KEYDOWN, key=key, mod=0)
    tv.frame()
    assert tv.window.get_at(spot) != chosen


def test_a_notice_waits_until_the_card_is_hidden(open_tv, monkeypatch):
    tv = open_tv("ABC")
    tv.tap("show")
    notices = iter([[Notice("save_lost", file="x.json", cause="it is empty")]])
    monkeypatch.setattr(tv.files, "take_notices", lambda: next(notices, []))
    tv.tap("swatch:0")
    assert tv.scene.shows_secret
    tv.tap("confirm")
    assert "x.json" in tv.text


def test_somebody_alone_with_computers_is_not_asked_to_look_away(open_tv):
    tv = open_tv(["A", seat_for("B", computer=Level.EASY), seat_for("C", computer=Level.EASY)])
    assert "look away" not in tv.text
    tv.pick()
    assert "look again" not in tv.text


def test_the_keyboard_hides_the_colour_when_a_person_joins_the_computers(open_tv):
    tv = open_tv(["A", seat_for("B", computer=Level.EASY), seat_for("C", computer=Level.EASY)])
    tv.tap("swatch:0", "confirm", "type")
    tv.type("le")
    assert square_name(tv.target) in tv.text
    tv.session.game.submit(Join(3, seat_for("D")))  # as a phone does
    tv.frame()
    assert square_name(tv.target) not in tv.text
    assert tv.scene.draft.text == "le"


def test_pausing_the_look_away_puts_no_sign_over_the_pause(open_tv):
    tv = open_tv("ABC")
    tv.tap_at(tv.centre_of("pause"), then_wait=0)
    assert "Paused" in tv.text and "look again" not in tv.text
