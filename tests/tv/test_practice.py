import pygame
import pytest

from game.engine.seats import Level, Seat
from game.engine.state import Phase
from game.session.commands import AddSeat, ChooseBoard, StartPractice
from game.tv.scenes.round.score import ScoreScene
from tests.drivers.seats import seat_for


def practising(open_tv, settings=None):
    tv = open_tv(settings=settings)
    tv.tap("play", "start", "practice")
    return tv


def test_the_first_evening_teaches_the_points_in_a_round_that_counts_for_nothing(open_tv, tmp_path):
    tv = practising(open_tv)
    pawns = [seat.pawn for seat in tv.session.lobby.seats]
    assert "carrot" in tv.text
    started, told = tv.now, set()
    while not isinstance(tv.scene, ScoreScene):
        tv.take_turn()
    assert len(tv.view.pawns) == len(pawns)
    while tv.scene.revealing:
        told |= {line.text for line in tv.app.moving.written}
        tv.frame(0.2)
    assert {"Touching the frame: +1", "Inside the frame: +2", "Bullseye! +3"} <= told
    assert tv.now - started < 20
    tv.tap("next")
    assert not [*tmp_path.glob("saves/*.json"), *tmp_path.glob("games/*.json")]
    tv.tap("random")
    assert [seat.pawn for seat in tv.view.seats] == pawns
    assert (tv.view.phase, tv.view.round_number, any(tv.view.scores)) == (Phase.PICK, 1, False)


def test_skipping_it_midway_goes_on_to_the_game_and_it_is_not_offered_again(open_tv):
    tv = practising(open_tv)
    tv.take_turn()
    tv.tap("skip", "random")
    assert not tv.view.practice
    assert not any(seat.computer for seat in tv.view.seats)
    tv.tap("pause", "end", "yes")
    tv.session.leave()
    tv.wait()
    tv.tap("play", "start")
    assert not tv.view.practice


def test_a_home_that_has_played_is_not_asked_but_finds_it_on_the_page_of_rules(open_tv):
    tv = open_tv("ABC", {"rules.cues": 1})
    tv.play_to(Phase.SCORED)
    tv.tap("pause", "help")
    assert "practice" not in tv.buttons
    tv.tap("done", "end", "yes")
    tv = open_tv()
    tv.tap("play", "start")
    assert "random" in tv.buttons
    tv.tap("back", "help", "practice")
    assert tv.view.practice


def test_a_restart_in_the_middle_leaves_no_game_and_no_extra_mascot(open_tv):
    practising(open_tv).take_turn()
    tv = open_tv()
    assert tv.session.unfinished is None
    assert [seat.computer for seat in tv.session.lobby.seats] == [None] * 3


def test_somebody_who_arrives_during_it_is_in_the_game(open_tv):
    tv = practising(open_tv)
    tv.session.run(AddSeat(seat_for("Dee", id="dee")))
    tv.tap("skip", "random")
    assert [seat.given_name for seat in tv.view.seats] == ["", "", "", "Dee"]


@pytest.mark.parametrize(
    "last", [seat_for("J", id="J"), Seat(computer=Level.EASY)], ids=["person", "bot"]
)
def test_at_a_full_table_every_person_places_a_pawn_and_keeps_their_seat(open_tv, last):
    tv = open_tv()
    tv.session.lobby.seat_all([*(seat_for(name, id=name) for name in "ABCDEFGHI"), last])
    before = tv.session.lobby.seats
    tv.session.run(StartPractice())
    tv.wait()
    tv.key(pygame.K_ESCAPE)
    tv.tap("players", "done", "resume")
    tv.play_to(Phase.SCORED)
    placed = {tv.view.seats[pawn.seat].name for pawn in tv.view.pawns}
    assert placed == {seat.name for seat in before if seat.people}
    tv.wait(10)
    tv.tap("next")
    assert [seat.name for seat in tv.session.lobby.seats] == [seat.name for seat in before]


@pytest.mark.parametrize(("board", "cue"), [("sea", "bầu trời"), ("dusk", "sô-cô-la")])
def test_it_is_played_on_the_chosen_board_in_the_tables_language(open_tv, board, cue):
    tv = open_tv(settings={"language": "vi"})
    tv.session.run(ChooseBoard(board))
    tv.tap("play", "start", "practice")
    assert (tv.view.rules.board, tv.view.cues) == (board, (cue,))
