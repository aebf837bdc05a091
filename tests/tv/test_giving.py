"""What the giver can do with the colour in view."""

from math import dist

import pygame
import pytest

from game.colour.board import CLASSIC
from game.engine.moves import Takeover, Timeout
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.state import Phase
from game.tv.parts.side import square_name
from game.tv.scenes.round.cue import CueScene
from game.words.lexicon.reading import read
from game.words.referee.judging import judge
from tests.drivers.seats import seat_for

pytestmark = pytest.mark.usefixtures("unpainted")

SMALL = {"display.size": "640x480"}
COMPUTERS = [seat_for(name, computer=Level.EASY) for name in "BC"]


@pytest.fixture
def tv(open_tv):
    return open_tv("ABC", SMALL)


def test_the_first_cue_is_said_before_the_card_is_hidden(tv):
    tv.tap("show", "swatch:0", "swatch:2", "said")
    assert (tv.view.phase, tv.view.cues) == (Phase.FIRST_GUESS, (None,))
    assert tv.target == tv.session.game.view_of(tv.session.game.view.giver).card[2]
    assert not tv.scene.shows_secret
    assert "Everyone can look again!" in tv.text


def test_typing_on_the_card_keeps_the_colour_in_view(tv):
    tv.choose_colour()
    for letter in "lemon":
        tv.type(letter)
    assert tv.scene.shows_secret
    assert CLASSIC.colours[tv.target] in [what for what, _ in tv.app.controls.form.items]
    tv.key(pygame.K_RETURN)
    assert (tv.view.cues, tv.scene.shows_secret) == (("lemon",), False)


def test_leaving_the_keyboard_leads_to_the_public_screen(tv):
    tv.choose_colour()
    tv.tap("type", "back")
    assert isinstance(tv.scene, CueScene)
    assert "Everyone can look again!" in tv.text
    tv.tap("undo")
    assert (tv.view.phase, tv.scene.shows_secret) == (Phase.PICK, False)


def test_an_idle_card_asks_before_it_hides(tv):
    tv.choose_colour()
    tv.wait(15)
    assert "Still thinking?" in tv.text
    tv.tap_at((700, 50))
    tv.wait(10)
    assert tv.scene.shows_secret
    assert "Still thinking?" not in tv.text


def test_one_look_before_the_second_cue_shows_the_target(tv):
    tv.play_to(Phase.SECOND_CUE)
    assert "Everyone, look away!" in tv.text
    assert square_name(tv.target) not in tv.text
    tv.tap("look")
    assert square_name(tv.target) in tv.text
    tv.tap("confirm")
    assert "look" not in tv.buttons  # eyes are open again, so another look warns them first
    tv.tap("peek", "show", "said")
    assert (tv.view.phase, tv.scene.shows_secret) == (Phase.SECOND_GUESS, False)


def test_the_whole_list_of_limits_is_a_tap_away(tv):
    tv.pick()
    assert "Things in this room" not in tv.text
    tv.tap("limits")
    assert "Things in this room" in tv.text


@pytest.mark.parametrize("language", ["en", "vi"])
def test_ideas_are_private_legal_new_and_near_the_colour(open_tv, language):
    tv = open_tv("ABC", {**SMALL, "rules.free_pick": True, "language": language})
    yellow = Square(9, 2)
    tv.choose_colour(yellow)
    offered = []
    for _ in range(2):
        tv.tap("idea")
        offered += [line.text for line in tv.app.controls.form.written[-20:] if is_idea(tv, line)]
    assert len(set(offered)) == 6
    for idea in offered:
        assert judge(idea, language) is None
        gap = dist(read(idea, language).shades[0].lab, CLASSIC.labs[yellow])
        assert gap < dist(CLASSIC.labs[yellow], CLASSIC.labs[Square(4, 2)])
    tv.tap("idea:1")
    assert (tv.target, tv.view.cues) == (yellow, (offered[4],))
    tv.play_to(Phase.SECOND_CUE)
    assert "idea" not in tv.buttons


def is_idea(tv, line):
    buttons = tv.app.controls.form.buttons
    boxes = [tv.app.layout.box(buttons[key].rect) for key in buttons if key.startswith("idea:")]
    return pygame.Rect(line.ink).collidelist(boxes) >= 0


def test_somebody_alone_with_computers_sees_their_colour_until_a_person_comes(open_tv):
    tv = open_tv(["A", *COMPUTERS], SMALL)
    tv.wait(25)
    tv.tap("swatch:0")
    tv.give_cue("lemon")
    name = square_name(tv.target)
    assert f"Yours: {name}" in tv.text
    tv.play_to(Phase.SECOND_CUE)
    assert name in tv.text
    tv.session.game.submit(Takeover(1, seat_for("Bo")))
    tv.wait()
    assert name not in tv.text


def test_the_last_round_is_announced(open_tv):
    tv = open_tv("ABC", {**SMALL, "rules.laps": 1, "rules.cues": 1})
    tv.play_until(lambda: tv.view.round_number == 2)
    assert "Last round" not in tv.text
    tv.play_until(lambda: tv.view.round_number == 3)
    assert "Last round!" in tv.text


def test_the_timer_runs_out_while_the_giver_looks_before_the_second_cue(open_tv):
    tv = open_tv("ABC", {**SMALL, "rules.timer": 15})
    tv.play_to(Phase.SECOND_CUE)
    tv.wait(6)
    tv.tap("look")
    tv.wait(3)
    left = tv.session.game.countdown.seconds_left
    assert tv.scene.shows_secret
    assert left <= 6
    assert str(left) in tv.text.split()
    sounds = []
    tv.ui.speaker.play = sounds.append
    tv.wait(left + 1)
    assert sounds.count("tick") >= 4
    assert tv.session.game.table.moves[-1] == Timeout(0)
    assert not tv.scene.shows_secret
