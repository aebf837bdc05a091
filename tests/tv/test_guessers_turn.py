"""What a guesser's turn shows and offers: the cue, the double, a language, a child's picture."""

from itertools import combinations

import pytest
from pygame import Rect

from game.engine.moves import Cue, Guess, Pick
from game.engine.seats import Person, Seat
from game.engine.squares import Square
from game.tv.parts.board import BOARD
from game.tv.parts.confirm_spot import confirm_spot
from tests.drivers.tv import LONG_NAMES

pytestmark = pytest.mark.usefixtures("unpainted")

HERE, THERE = Square(4, 5), Square(11, 22)
PARTY = {"rules.guessing": "at_once"}


@pytest.fixture
def guessing(open_tv):
    def start(seats="ABC", settings=None, cue="banana", **options):
        tv = open_tv(seats, {"rules.free_pick": True, **(settings or {})}, **options)
        for move in (Pick(0, Square(8, 8)), Cue(0, cue)):
            tv.game.table.play(move)
        tv.wait()
        tv.wait()
        return tv

    return start


def squares(tv):
    return [pawn.square for pawn in tv.view.pawns]


def largest_text(tv):
    lines = sorted(tv.app.controls.canvas.written, key=lambda line: -line.size)
    assert lines[0].size > lines[1].size
    return lines[0].text


@pytest.mark.parametrize("cue", ["fog", "strawberry-milkshake"])
def test_the_cue_is_the_largest_text_beside_a_theme_a_double_and_a_timer(guessing, cue):
    tv = guessing("ABC", {"rules.themes": True, "rules.doubles": True, "rules.timer": 30}, cue)
    assert tv.ui.t(f"theme.{tv.view.theme}") in tv.text
    assert largest_text(tv) == cue


def test_one_tap_stakes_the_double_and_later_guessers_see_it(guessing):
    tv = guessing("ABC", {"rules.doubles": True})
    assert "Last chance" not in tv.text
    tv.tap("double")
    assert (tv.view.doubled, "double" in tv.buttons) == ({1}, False)
    assert "B plays for double points" in tv.text
    tv.guess(HERE)
    assert tv.text.count("×2") == 2  # B's stake, and C's button


def test_the_last_chance_to_double_is_pointed_out(guessing):
    tv = guessing("ABC", {"rules.doubles": True, "rules.laps": 1})
    tv.play_until(lambda: len(tv.view.history) == 2 and "double" in tv.buttons)
    assert "Last chance" in tv.text


def test_without_the_rule_there_is_no_double(guessing):
    assert "double" not in guessing().buttons


@pytest.mark.parametrize("settings", [{}, PARTY])
def test_a_chosen_square_is_placed_when_the_time_runs_out(guessing, settings):
    tv = guessing("ABC", {"rules.timer": 15, **settings}, device="touch")
    tv.tap_square(HERE)
    tv.wait(16)
    assert squares(tv) == [HERE]


def test_a_guesser_is_spoken_to_in_their_language_over_the_tables(guessing):
    tv = guessing(["A", Seat.of(Person("Bà", language="vi")), "C"], device="touch")
    assert "Chọn ô màu" in tv.text
    assert "Tap the colour" in tv.text
    assert "chuối" in tv.text
    assert "banana" in tv.text
    tv.tap_square(HERE)
    assert "Đặt quân" in tv.text
    tv.tap("confirm")
    assert "Chọn ô màu" not in tv.text
    assert "chuối" in tv.text


def test_a_table_of_one_language_without_a_child_sees_the_cue_alone(guessing):
    tv = guessing()
    assert "chuối" not in tv.text
    assert "🍌" not in tv.text


def test_a_childs_turn_has_pictures_and_one_button(guessing):
    tv = guessing(["A", Seat.of(Person("Bé", helping_hand=True)), "C"])
    assert "🍌" in tv.text
    assert "fits the cue" not in tv.text
    assert tv.buttons == ["pause"]
    tv.tap_at(BOARD.square(HERE).center)
    assert tv.buttons == ["pause", "confirm"]
    assert "Place it" not in tv.text
    tv.tap("confirm")
    assert squares(tv) == [HERE]


def test_seats_at_the_tv_place_after_the_phones_and_their_pawns_stay_in_view(guessing):
    tv = guessing("ABCD", PARTY)
    tv.session.has_phone = lambda seat: seat.name == "C"
    tv.game.changed()
    tv.wait()
    tv.tap_at(BOARD.square(HERE).center)
    assert tv.view.acting == {1, 2, 3}
    assert "Phones first" in tv.text
    tv.game.submit(Guess(2, THERE))
    tv.wait()
    tv.guess(HERE)
    assert [(pawn.seat, pawn.square) for pawn in tv.scene.view.pawns] == [(1, HERE)]
    for square in (THERE, HERE):
        tv.hover(BOARD.square(square).center)
    assert "E6 B" in tv.text  # the magnifier says who is there


@pytest.mark.parametrize("has_phone", [False, True])
def test_a_hovering_mouse_chooses_only_for_whoever_plays_at_the_tv(guessing, has_phone):
    tv = guessing("ABC", {"rules.timer": 15})
    tv.session.has_phone = lambda seat: has_phone
    tv.hover(BOARD.square(HERE).center)
    tv.wait(16)
    assert tv.view.turn == 2
    assert [pawn.square for pawn in tv.view.pawns] == ([] if has_phone else [HERE])


@pytest.mark.parametrize("settings", [{}, PARTY])
def test_the_room_sees_who_has_a_cue_ready_while_it_guesses(guessing, settings):
    tv = guessing("ABC", {"rules.cues_ahead": True, **settings})
    assert "Cue ready" not in tv.text
    for move in (Pick(1, THERE), Cue(1, "moss")):
        tv.game.table.play(move)
    tv.hover(BOARD.square(HERE).center)
    assert "Cue ready" in tv.text and "moss" not in tv.text


def test_a_crowd_that_is_ready_is_counted_and_not_squeezed(guessing):
    tv = guessing(LONG_NAMES, {"rules.cues_ahead": True})
    for seat in range(1, 10):
        for move in (Pick(seat, THERE), Cue(seat, "moss")):
            tv.game.table.play(move)
    tv.frame()
    assert "Cue ready +5" in tv.text


def test_a_guesser_with_the_tables_language_reads_it_first(guessing):
    tv = guessing([Seat.of(Person("Bà", language="vi")), "B", "C"], cue="rêu")
    assert "moss · rêu" in tv.text
    assert "Xem lại màu" in tv.text and "Rút lại gợi ý" in tv.text  # the giver's own buttons


def test_a_subtitle_covers_no_button_and_no_guessers_name(guessing):
    tv = guessing(LONG_NAMES, PARTY)
    (subtitle,) = (one for one in tv.app.moving.written if one.text == tv.app.announcer.caption)
    buttons = [tv.app.layout.box(one.rect) for one in tv.app.controls.canvas.buttons.values()]
    assert not Rect(subtitle.ink).collidelistall(buttons)


def test_nine_guessers_at_once_have_names_on_their_tiles(guessing):
    tv = guessing(LONG_NAMES, PARTY)
    for name in LONG_NAMES[1:]:
        assert name.split()[-1] in tv.text


@pytest.mark.parametrize("corner", [Square(0, 0), Square(7, 14), Square(13, 27)])
def test_confirm_buttons_never_overlap_each_other_or_a_held_pawn(corner):
    held = [Square(corner.row + at // 3, corner.column + at % 3) for at in range(9)]
    places = [BOARD.square(square) for square in held]
    for square in held:
        places.append(confirm_spot(square, (148, 84), places))
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))
