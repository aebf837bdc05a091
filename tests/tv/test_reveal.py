import random
from itertools import combinations
from math import dist

import pygame
import pytest
from pygame import Rect

from game.bots.afterthoughts import afterthought
from game.colour.board import CLASSIC
from game.colour.oklab import luminance
from game.engine.moves import Cue, Double, Guess, Join, Leave, Pick, Skip
from game.engine.rules import Rules
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import SQUARES, square_named
from game.engine.state import Phase
from game.engine.table import Table
from game.tv.parts.board import BOARD
from game.tv.parts.camera import WINDOW, close_on, draw_board
from game.tv.parts.far_misses import pins
from game.tv.render import sprites
from game.tv.render.display_list import DisplayList
from game.tv.scenes.overlays.pictures import sheet_of
from game.tv.scenes.round.reveal import Act, beats
from game.words.descriptions import describe
from tests.drivers.rounds import play
from tests.drivers.seats import seat_for


def pawn_centres(tv):
    """Of the mascots in the board's window, in pixels."""
    sides = {box[2] for _, box in tv.app.controls.canvas.items if 15 < box[2] == box[3] < 60}
    images = {
        sprites.pawn(sprites.pawn_file(seat.pawn, 1, face), side, tv.app.layout)
        for side in sides
        for seat in tv.view.seats[1:]
        for face in ("delighted", "dismayed")
    }
    window = Rect(tv.app.layout.box(WINDOW))
    boxes = (Rect(box) for what, box in tv.app.controls.canvas.items if what in images)
    return [box.center for box in boxes if window.contains(box)]


def reveal(open_tv, settings=None):
    """A worked example of the scoring, up to the start of its reveal."""
    tv = open_tv("ABCD", {"rules.free_pick": True, **(settings or {})})
    play(tv, "H15", ["H15", "F13", "I16"], ["A1", "H18", "G14"])
    tv.wait(0.4)
    return tv


def told_until_done(tv):
    """Each caption once, and the seconds that it all took."""
    captions, started = [], tv.now
    while tv.scene.revealing:
        captions += [line.text for line in tv.app.moving.written]
        tv.frame(0.1)
    return list(dict.fromkeys(captions)), tv.now - started


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_points_are_told_from_the_least_and_then_the_givers(open_tv, reduced_motion):
    tv = reveal(open_tv, {"display.reduced_motion": reduced_motion})
    assert [text for text in told_until_done(tv)[0] if " +" in text or ": 0" in text] == [
        "Touching the frame: +1",
        "Inside the frame: +2",
        "Bullseye! +3",
        "3 pawns in the frame: A +3",
        "Too far away: 0",
    ]
    assert "5 +5 B 3 +3 A 2 +2 D 1 +1 C" in tv.text


def test_the_colour_stays_hidden_until_the_frame_lands(open_tv):
    tv = reveal(open_tv)
    assert tv.scene.beat.act is Act.HUNT and "H15" not in tv.text
    tv.wait(1.8)
    assert "H15" in tv.text


def test_eighteen_pawns_with_every_beat_take_at_most_eight_seconds(open_tv):
    tv = open_tv("ABCDEFGHIJ", {"rules.free_pick": True, "rules.guessing": "at_once"})
    play(tv, "H15", ["H15"] * 7 + ["H17", "A1"], ["P30", "H16"] + ["P30"] * 7)
    tv.frame()
    captions, seconds = told_until_done(tv)
    acts = {beat.act for beat in beats(tv.view, reduced_motion=False)}
    assert acts == set(Act) - {Act.HELPING_HAND, Act.DOUBLE}
    assert "A takes the lead!" in captions
    assert seconds <= 8


@pytest.mark.parametrize(("target", "near"), [("C7", "B5"), ("A1", "C3"), ("P30", "O29")])
def test_it_ends_close_on_the_frame_with_a_pin_for_each_far_miss(open_tv, target, near):
    tv = open_tv("ABC", {"rules.free_pick": True})
    play(tv, target, ["F20", near], ["P1", "A29"])
    tv.wait(10)
    board, target, near = tv.scene.board, square_named(target), square_named(near)
    camera = board.camera(tv.scene.beat)
    assert camera.cell >= 120
    assert WINDOW.contains(camera.square(near))
    ground = DisplayList(tv.app.layout)
    draw_board(ground, CLASSIC, camera, None)
    pixel = tv.app.layout.pixel(camera.centre(near))
    assert sheet_of(ground).get_at(pixel)[:3] == CLASSIC.colours[near]
    assert sum(dist(pixel, centre) < 2 for centre in pawn_centres(tv)) == 1
    assert len(pawn_centres(tv)) == 4
    assert {pin.square.name for pin in board.pins} == {"F20", "P1", "A29"}
    for pin in board.pins:
        way = pygame.Vector2(pin.square.column - target.column, pin.square.row - target.row)
        assert pin.direction.dot(way.normalize()) == pytest.approx(1)
        assert f"{pin.square.distance(target)} off" in tv.text


def test_pins_cover_neither_the_frame_nor_each_other():
    dice = random.Random(5)
    for _ in range(40):
        target = dice.choice(SQUARES)
        camera = close_on(target, 2)
        far = [square for square in SQUARES if not WINDOW.contains(camera.square(square))]
        scoring = camera.square(target, 2)
        rooms = [pin.room for pin in pins(camera, target, dice.sample(far, 18), [scoring])]
        assert all(WINDOW.contains(room) and not room.colliderect(scoring) for room in rooms)
        assert not any(one.colliderect(other) for one, other in combinations(rooms, 2))


@pytest.mark.parametrize(
    ("guess", "told", "row"),
    [("H15", "Double for B!", "×2 6 +6 B"), ("A1", "No luck with the double, B", "×2 0 +0 B")],
)
def test_a_double_gets_its_moment_after_the_pawns_are_counted(open_tv, guess, told, row):
    tv = open_tv("ABC", {"rules.free_pick": True, "rules.doubles": True, "rules.cues": 1})
    moves = Pick(0, square_named("H15")), Cue(0, None), Double(1), Guess(1, square_named(guess))
    for move in (*moves, Guess(2, square_named("H17"))):
        tv.game.table.play(move)
    tv.frame()
    while tv.scene.beat.act < Act.DOUBLE:
        assert "+6" not in tv.text
        tv.frame(0.1)
    assert told in told_until_done(tv)[0]
    assert row in tv.text


def test_a_helping_hand_is_a_wider_frame_that_is_in_view(open_tv):
    tv = open_tv(["A", seat_for("B", helping_hand=True), "C"], {"rules.free_pick": True})
    play(tv, "H15", ["E15", "K15"])
    tv.game.table.play(Skip(0))
    tv.frame()
    assert "A wider frame for B" in told_until_done(tv)[0]
    assert "1 +1 B" in tv.text
    assert not tv.scene.board.pins


def test_a_quizs_giver_has_no_row_and_no_points(open_tv):
    tv = open_tv()
    rules = Rules(free_pick=True, cues=1, quiz=3)
    tv.session.sit_down(Table(Setup(tuple(map(seat_for, "ABC")), rules=rules)))
    play(tv, "H15", ["H15", "H16"], cue="pearl")
    assert not any("in the frame" in text for text in told_until_done(tv)[0])
    assert [line.text for line in tv.app.controls.canvas.written if line.text in "ABC"] == [
        "B",
        "C",
    ]


@pytest.mark.parametrize(("button", "rounds"), [(None, [1, 2]), ("hold", [1, 1]), ("next", [2, 2])])
def test_the_count_to_the_next_round_can_be_held_or_cut_short(open_tv, button, rounds):
    tv = reveal(open_tv)
    tv.session.has_phone = lambda _: True
    tv.tap_at((800, 500))
    assert "8" in tv.text.split()
    tv.wait(1.2)
    assert "7" in tv.text.split()
    tv.tap(*filter(None, [button]))
    seen = [tv.view.round_number]
    tv.wait(9)
    assert [*seen, tv.view.round_number] == rounds
    assert "hold" not in tv.buttons


def test_the_givers_limit_is_explained_and_a_shared_square_shows_everybody(open_tv):
    tv = open_tv("ABCDEFGHIJ", {"rules.free_pick": True, "rules.guessing": "at_once"})
    play(tv, "H15", ["H15"] * 9, ["H16"] * 9)
    tv.frame()
    assert "18 pawns in the frame: A +9, the most allowed" in told_until_done(tv)[0]
    centres = pawn_centres(tv)
    assert len(centres) == 18
    assert all(
        dist(one, other) > tv.app.layout.length(33) for one, other in combinations(centres, 2)
    )


def test_a_spoken_cue_can_be_written_down_but_need_not_be(open_tv):
    tv = reveal(open_tv)
    tv.tap_at((800, 500))
    assert {"write", "next"} <= set(tv.buttons)
    tv.tap("write")
    tv.type("pearl")
    tv.tap("done")
    assert tv.view.history[-1].cues == ("pearl", None)
    assert "“pearl”" in tv.text


def test_the_button_that_ends_the_reveal_is_where_no_other_step_ends(open_tv):
    tv = reveal(open_tv)
    tv.tap_at((800, 500))
    button = tv.app.controls.canvas.buttons["next"].rect
    assert not button.colliderect(BOARD.rect)
    for keys in (["next"], ["pause", "end", "yes"]):
        tv.tap(*keys)
        tv.wait(12)
        canvas = tv.app.controls.canvas
        assert not button.colliderect(canvas.buttons[canvas.default].rect)


def test_co_op_shows_the_tables_climb(open_tv):
    tv = open_tv("AB", {"rules.free_pick": True, "rules.coop": True})
    play(tv, "H15", ["H15"], ["H16"])
    tv.frame()
    captions, _ = told_until_done(tv)
    assert {"The table earns its best guesser’s points: +5", "Warming up!"} <= set(captions)
    assert "1 more for “In tune”" in tv.text


def test_a_new_leader_gets_a_moment(open_tv):
    tv = reveal(open_tv)
    inks = {line.colour for line in tv.app.controls.canvas.written if line.text in set("ABCD")}
    assert len(inks) == 1, "no row gives the leader away beforehand"
    while tv.scene.revealing and "takes the lead" not in tv.text:
        tv.frame(0.1)
    assert "B takes the lead!" in tv.text


def test_a_tap_skips_to_the_same_picture(open_tv):
    watched = reveal(open_tv)
    watched.wait(20)
    picture = watched.window.get_buffer().raw
    skipped = reveal(open_tv)
    skipped.tap_at((800, 500))
    assert not skipped.scene.revealing
    skipped.wait(10)  # for the host's subtitles to go
    same = skipped.window.get_buffer().raw == picture
    assert same


def test_nothing_flashes_more_than_three_times_a_second(open_tv):
    """WCAG's general flash: a tenth of full luminance, up and down, over a ninth of the screen."""
    tv = reveal(open_tv, {"display.size": "640x480"})
    seen = []

    def record(now):
        tv.app.frame(now)
        ninths = pygame.transform.smoothscale(tv.window, (3, 3))
        seen.append([luminance(ninths.get_at(divmod(index, 3))[:3]) for index in range(9)])

    tv.run_frame, tv.smooth = record, True
    tv.wait(14)
    tv.tap("next", "pause", "end", "yes")
    tv.wait(6)
    swings = []
    for levels in zip(*seen, strict=True):
        turns, extreme, rising = [], levels[0], None
        for frame, level in enumerate(levels):
            if abs(level - extreme) >= 0.1 and (level > extreme) != rising:
                turns.append(frame)
                extreme, rising = level, level > extreme
            elif rising is not None:
                extreme = max(extreme, level) if rising else min(extreme, level)
        swings += [sum(start <= turn < start + 60 for turn in turns) for start in turns]
    assert 0 < max(swings) <= 6


def test_with_reduced_motion_the_menu_and_the_results_stand_still(open_tv):
    tv = open_tv(settings={"display.reduced_motion": True})
    assert not any(tv.app.frame(tv.now + step / 100) for step in range(50))
    tv.wait()
    tv.start_game()
    tv.tap("pause", "end", "yes")
    assert tv.view.phase is Phase.OVER
    assert not any(tv.app.frame(tv.now + step / 100) for step in range(50))


def test_a_waiting_round_draws_nothing(open_tv):
    tv = open_tv("ABC")
    for phase in (Phase.PICK, Phase.FIRST_CUE, Phase.FIRST_GUESS, Phase.SECOND_CUE):
        tv.play_to(phase)
        tv.wait(10)
        assert not any(tv.app.frame(tv.now + step / 1000) for step in range(10))


def test_the_reveal_waits_for_a_pause(open_tv):
    tv = reveal(open_tv)
    tv.tap("pause")
    tv.wait(30)
    tv.tap("resume")
    assert tv.scene.beat.act < Act.GIVER


@pytest.mark.parametrize("move", [Leave(0), Leave(1), Join(4, seat_for("E"))], ids=str)
def test_the_last_picture_follows_whoever_comes_or_goes(open_tv, move):
    tv = reveal(open_tv)
    tv.session.game.table.play(move)
    tv.wait()
    rows = [line.text for line in tv.app.controls.canvas.written if line.text in set("ABCDE")]
    assert rows == [tv.view.seats[seat].name for seat in tv.view.standings.order]
    assert "next" in tv.buttons


@pytest.mark.parametrize("language", ["en", "vi"])
def test_a_mascot_that_its_leaning_led_astray_says_so_at_the_end(open_tv, language):
    seats = ["A", *(seat_for(computer=Level.NORMAL) for _ in range(4))]
    tv = open_tv(seats, {"rules.free_pick": True, "rules.cues": 1, "language": language})
    play(tv, "H15", ["A30", "P1", "B8", "P30"], cue="apple")
    thought = afterthought(tv.view, language).text
    assert thought not in tv.text
    tv.wait(10)
    assert thought in tv.text
    assert min(line.size for line in tv.app.controls.canvas.written) >= tv.app.layout.length(32)


def test_the_cue_keeps_its_picture_and_counterpart_and_the_colour_is_told_in_ones_language(open_tv):
    grandmother = seat_for("B", colour_help=True, language="vi")
    tv = open_tv(["A", grandmother, seat_for("C", helping_hand=True)], {"rules.free_pick": True})
    play(tv, "E7", ["E7", "E8"], ["F7", "F8"], cue="carrot")
    tv.wait(12)
    assert "🥕 “carrot”" in tv.text
    assert "cà rốt" in tv.text
    assert describe(CLASSIC, square_named("E7"), "vi") in tv.text


def test_nobody_is_told_to_look_away_from_the_first_pawn_to_the_end_of_the_reveal(open_tv):
    tv = open_tv("ABC", {"display.size": "640x480"})
    tv.play_to(Phase.FIRST_GUESS)
    phases_with_eyes_shut = set()

    def record(now):
        tv.app.frame(now)
        if tv.scene.room_looks_away or "look away" in tv.text.lower():
            phases_with_eyes_shut.add(tv.view.phase)

    tv.run_frame = record
    tv.play_to(Phase.PICK)
    assert phases_with_eyes_shut == {Phase.PICK}
