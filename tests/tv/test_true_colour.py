import pygame
import pytest

from game.colour.board import CLASSIC, DUSK, SEA
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.squares import SQUARES
from game.engine.state import Phase
from game.engine.table import Table
from game.tv.parts import answer, side
from game.tv.parts.board import BOARD
from game.tv.parts.card import CARD_BOARD, CARD_LENS, SWATCHES
from game.tv.parts.magnifier import cells
from game.words.descriptions import describe
from tests.drivers.seats import seat_for


def colour_at(tv, point):
    return tuple(tv.window.get_at(tv.app.layout.pixel(point)))[:3]


def written_near(tv, rect):
    box = pygame.Rect(tv.app.layout.box(rect))
    written = tv.app.controls.canvas.written + tv.app.moving.written
    return [line.text for line in written if box.contains(line.ink)]


def test_the_board_and_the_magnifier_agree_on_all_480_squares(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.FIRST_GUESS)
    on_board = {square: colour_at(tv, BOARD.square(square).center) for square in SQUARES}
    assert on_board == CLASSIC.colours
    for square in SQUARES:
        tv.hover(BOARD.square(square).center)
        assert side.square_name(square) in written_near(tv, side.slot(side.LENS.bottom, 80))
        for shown, cell in cells(side.LENS, square).items():
            assert not shown.on_board or colour_at(tv, cell.center) == on_board[shown]


def test_the_card_agrees_with_the_board_on_all_480_squares(open_tv):
    tv = open_tv(settings={"display.reduced_motion": True, "display.size": "960x540"})
    for start in range(0, len(SQUARES), 4):
        card = SQUARES[start : start + 4]
        tv.session.sit_down(Table(Setup(tuple(map(seat_for, "ABC")), deck=(card,))))
        tv.wait()
        tv.tap("show")
        for square, swatch in zip(card, SWATCHES, strict=True):
            tv.tap_at(swatch.center, then_wait=0)
            assert written_near(tv, swatch.move(0, 90)) == [side.square_name(square)]
            places = (swatch, CARD_LENS, CARD_BOARD.square(square))
            assert {colour_at(tv, place.center) for place in places} == {CLASSIC.colours[square]}


@pytest.mark.parametrize("board", [SEA, DUSK], ids=str)
def test_the_card_the_board_and_the_reveal_show_the_games_own_board(open_tv, board):
    tv = open_tv(settings={"display.reduced_motion": True})
    card = SQUARES[40::120]
    tv.session.sit_down(
        Table(Setup(tuple(map(seat_for, "ABC")), rules=Rules(board=board.name), deck=(card,)))
    )
    tv.wait()
    tv.tap("show")
    assert [colour_at(tv, one.center) for one in SWATCHES] == [board.colours[one] for one in card]
    tv.play_to(Phase.FIRST_GUESS)
    assert {one: colour_at(tv, BOARD.square(one).center) for one in SQUARES} == board.colours
    tv.play_to(Phase.SCORED)
    tv.wait(10)
    assert colour_at(tv, answer.SWATCH.center) == board.colours[tv.view.history[-1].target]


def test_the_surround_is_grey_while_somebody_chooses(open_tv):
    tv = open_tv("ABC", {"rules.timer": 15})
    tv.play_to(Phase.FIRST_GUESS)
    tv.wait(11)
    tv.hover(BOARD.rect.center)
    for judged, reach in ((BOARD.rect, 34), (side.LENS.inflate(-24, -24), 5)):
        for margin in (3, reach):
            edge = judged.inflate(2 * margin, 2 * margin)
            spots = [
                (x, y) for x in range(judged.left, judged.right, 9) for y in (edge.top, edge.bottom)
            ]
            spots += [
                (x, y) for y in range(judged.top, judged.bottom, 9) for x in (edge.left, edge.right)
            ]
            assert all(len(set(colour_at(tv, spot))) == 1 for spot in spots)


def test_colour_help_shows_on_that_players_turns_only(open_tv):
    tv = open_tv([seat_for("A", colour_help=True), seat_for("B"), seat_for("C", colour_help=True)])
    tv.tap("show")
    assert all(
        describe(CLASSIC, square, "en") in tv.text for square in tv.session.game.table.view(0).card
    )
    tv.tap("swatch:0", "confirm", "said")
    for square, helped in ((SQUARES[100], False), (SQUARES[200], True)):
        tv.tap_square(square)
        assert (describe(CLASSIC, square, "en") in tv.text) == helped
        assert ("Purple" in tv.text) == helped
        tv.tap("confirm")
