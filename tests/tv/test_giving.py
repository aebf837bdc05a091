"""The giver's turn at the TV: pick, hide, and then speak."""

from math import dist

import pygame
import pytest

from game.colour.board import CLASSIC
from game.engine.moves import Takeover, Timeout
from game.engine.seats import Level, Person, Seat
from game.engine.squares import Square
from game.engine.state import Phase
from game.tv.parts.board import BOARD
from game.tv.parts.side import square_name
from game.tv.scenes.round.cue import CueScene
from game.tv.scenes.round.guess import GuessScene
from game.tv.scenes.round.opening import OpeningScene
from game.words.lexicon.counterparts import picture_of
from game.words.lexicon.reading import read
from game.words.lexicon.themes import theme_picture
from game.words.referee.judging import judge
from tests.drivers.giving_tour import prepare
from tests.drivers.seats import seat_for

pytestmark = pytest.mark.usefixtures("unpainted")

SMALL = {"display.size": "640x480"}
COMPUTERS = [seat_for(name, computer=Level.EASY) for name in "BC"]


@pytest.fixture
def tv(open_tv):
    return open_tv("ABC", SMALL)


def test_the_colour_is_picked_and_hidden_before_a_cue_is_asked_for(tv):
    tv.tap("show", "swatch:0", "swatch:2")
    square = tv.session.game.view_of(0).card[2]
    assert tv.text.count(square_name(square)) == 3  # on the card, on the board and beneath it
    tv.type("l")
    assert "Say" not in tv.text
    assert tv.app.controls.canvas.default == "confirm"
    tv.tap("confirm")
    assert (tv.target, tv.scene.room_looks_away) == (square, False)
    assert "Everyone can look again!" in tv.text
    tv.tap("said")
    assert (tv.view.phase, tv.view.cues) == (Phase.FIRST_GUESS, (None,))


def test_the_keyboard_shows_no_colour_to_a_room(tv):
    tv.pick()
    for letter in "lemon":
        tv.type(letter)
    assert square_name(tv.target) not in tv.text
    assert CLASSIC.colours[tv.target] not in [what for what, _ in tv.app.controls.canvas.items]
    tv.key(pygame.K_RETURN)
    assert tv.view.cues == ("lemon",)


def test_a_pick_that_is_taken_back_warns_the_room_again(tv):
    tv.pick()
    assert isinstance(tv.scene, CueScene)
    tv.tap("undo")
    assert (tv.view.phase, tv.scene.shows_secret) == (Phase.PICK, False)
    assert "Everyone, look away!" in tv.text
    assert "look again" not in tv.text


def test_an_idle_card_asks_before_it_hides(tv):
    tv.choose_colour()
    tv.wait(15)
    assert "Still thinking?" in tv.text
    tv.tap_at((700, 50))
    tv.wait(10)
    assert tv.scene.shows_secret
    assert "Still thinking?" not in tv.text


def test_the_second_cue_asks_nobody_to_look_away_unless_the_giver_wants_a_look(tv):
    tv.play_to(Phase.SECOND_CUE)
    assert "look away" not in tv.text
    assert tv.app.controls.canvas.default == "said"
    tv.tap("peek")
    assert "Everyone, look away!" in tv.text
    assert square_name(tv.target) not in tv.text
    tv.tap("show")
    assert square_name(tv.target) in tv.text
    tv.tap("confirm", "said")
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
    tv.pick(yellow)
    tv.tap("idea", "show")
    offered = list(tv.scene.ideas)
    assert tv.scene.shows_secret and all(idea in tv.text for idea in offered)
    tv.tap("more")
    offered += tv.scene.ideas
    assert len(set(offered)) == 6
    for idea in offered:
        assert judge(idea, language) is None
        gap = dist(read(idea, language).shades[0].lab, CLASSIC.labs[yellow])
        assert gap < dist(CLASSIC.labs[yellow], CLASSIC.labs[Square(4, 2)])
    tv.tap("idea:1")
    assert (tv.target, tv.view.cues) == (yellow, (offered[4],))
    assert not tv.scene.room_looks_away


def test_the_giver_is_spoken_to_in_their_own_language_with_the_tables_beneath(open_tv):
    tv = open_tv([Seat.of(Person("Bà", language="vi")), "B", "C"], SMALL)
    for words in ("Everyone, look away!", "Mọi người quay đi nào!", "Chỉ Bà", "Only Bà"):
        assert words in tv.text
    tv.pick()
    assert "Hãy nói một từ" in tv.text and "Say one word" in tv.text
    tv.tap("idea", "show")
    assert not all(idea.isascii() for idea in tv.scene.ideas)
    tv.tap("confirm", "type")
    for letter in "caf chua":
        tv.type(letter)
    tv.key(pygame.K_RETURN)
    assert tv.view.cues == ("cà chua",)


@pytest.mark.parametrize("others", [["B", "C"], ["B", COMPUTERS[1]], COMPUTERS])
def test_a_child_gives_both_cues_by_pictures(open_tv, others):
    tv = open_tv([Seat.of(Person("Na", free_pick=True, helping_hand=True)), *others], SMALL)
    sounds = []
    tv.ui.speaker.play = sounds.append
    tv.pick(Square(9, 2))
    ideas = tv.scene.ideas
    assert "look_back" not in sounds  # the pictures are part of the pick's look-away
    assert ideas and all(picture_of(idea, "en") in tv.text for idea in ideas)
    tv.tap("idea:0")
    assert (tv.view.cues, tv.scene.room_looks_away) == ((ideas[0],), False)
    assert not [idea for idea in ideas[1:] if picture_of(idea, "en") in tv.text]
    tv.play_to(Phase.SECOND_CUE)
    assert tv.app.controls.canvas.default == ("idea" if tv.view.has_computer else "said")
    assert "type" not in tv.buttons
    tv.play_until(lambda: len(tv.view.cues) == 2)


def test_a_round_opens_on_its_theme_before_the_room_looks_away(open_tv):
    tv = open_tv("ABC", {**SMALL, "rules.themes": True})
    name = tv.ui.t(f"theme.{tv.view.theme}")
    assert name in tv.text and theme_picture(tv.view.theme) in tv.text
    assert not tv.scene.room_looks_away
    tv.wait(3)
    tv.choose_colour()
    assert name in tv.text


def test_a_prepared_round_opens_on_its_cue_and_goes_straight_to_the_guesses(open_tv):
    tv = open_tv("ABC", {**SMALL, "rules.timer": 15})
    assert "Cue ready" not in tv.text
    prepare(tv, 1, "walrus")
    tv.frame()
    assert "Cue ready" in tv.text
    while tv.view.giver == 0:
        assert "walrus" not in tv.text
        tv.take_turn()
    assert isinstance(tv.scene, OpeningScene) and "walrus" in tv.text
    tv.wait(2.4)
    assert isinstance(tv.scene, GuessScene) and tv.session.game.countdown.seconds_left >= 14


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
    tv.tap("peek", "show")
    tv.wait(1)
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


def test_no_name_of_a_region_lies_under_the_givers_frame(open_tv):
    seats = [Seat.of(Person(name, colour_help=True)) for name in "ABC"]
    tv = open_tv(seats, {"rules.free_pick": True, "rules.board": "sea"})
    tv.choose_colour(Square(8, 15))
    frame = pygame.Rect(tv.app.layout.box(BOARD.square(Square(8, 15)).inflate(100, 100)))
    assert "Grey" in tv.text
    assert not any(frame.colliderect(line.ink) for line in tv.app.controls.canvas.written)


def test_the_hint_for_a_first_cue_suggests_nothing_outside_the_theme(open_tv):
    tv = open_tv("ABC", {**SMALL, "rules.themes": True})
    tv.play_to(Phase.FIRST_CUE)
    tv.wait(5)
    assert "fits the theme" in tv.text and "A fruit" not in tv.text
