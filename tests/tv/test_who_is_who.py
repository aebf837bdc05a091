"""Nobody's games go to somebody else, whatever is typed or tapped at the TV."""

import pytest

from game.engine.seats import Level
from game.session.commands import EndGame
from tests.drivers.seats import seat_for
from tests.drivers.tables import finish_a_game, line_up, names, retype, score_a_round, type_names

pytestmark = pytest.mark.usefixtures("unpainted")


@pytest.fixture
def regulars(open_tv):
    """In the menu, after one game of these people, whose ids are their names."""

    def played(*people):
        tv = open_tv([seat_for(name, id=name) for name in people])
        finish_a_game(tv)
        return tv

    return played


def games(tv):
    """How many each person in the history has finished."""
    return {one.name: len(one.finished) for one in tv.session.history.household.regulars()}


def pawns(tv):
    return {seat.name: seat.pawn for seat in tv.session.seats if not seat.computer}


def ids(tv):
    return [person.id for seat in tv.session.seats for person in seat.people]


def test_tim_with_the_heart_is_a_person_although_it_is_the_hearts_vietnamese_name(open_tv):
    tv = open_tv()
    type_names(tv, "Ann", "Tim", "Sue")
    assert pawns(tv)["Tim"] == "heart"
    for _ in range(3):
        tv.ui.answered.clear()
        tv.start_game("star")
        finish_a_game(tv)
    assert tv.session.history.household.person(ids(tv)[1]).wins == 3


@pytest.mark.parametrize("typed", ["Dung", "Bob", "Ann"])
def test_another_name_over_a_regular_always_asks(regulars, typed):
    tv = regulars("Dũng", "Bình", "Chi", "Ann")
    tv.tap("player:cat", "remove")
    retype(tv, "star", typed)
    assert "Is this still Dũng?" in tv.text
    assert names(tv)[0] == "Dũng"
    tv.tap("other")
    assert (names(tv)[0], ids(tv)[0] == "Ann") == (typed, typed == "Ann")
    assert games(tv) == dict.fromkeys(["Dũng", "Bình", "Chi", "Ann"], 1)


def test_the_same_person_keeps_their_games_under_the_new_name(regulars, open_tv):
    tv = regulars("Ann", "Binh", "Chi")
    retype(tv, "heart", "Bình")
    tv.tap("same", "done")
    tv = open_tv()
    assert (names(tv)[1], ids(tv)[1]) == ("Bình", "Binh")
    assert games(tv) == {"Ann": 1, "Bình": 1, "Chi": 1}


def test_going_back_from_the_question_changes_nobody(regulars):
    tv = regulars("Ann", "Binh", "Chi")
    retype(tv, "star", "Zoe")
    tv.scene.back()
    assert names(tv) == ids(tv) == ["Ann", "Binh", "Chi"]


def test_other_spellings_find_the_regulars(regulars):
    tv = regulars("Hòa", "D'Arcy", "Cy")
    line_up(tv, ["", "", ""])
    type_names(tv, "Hoà", "D’Arcy", "CY")
    assert ids(tv) == ["Hòa", "D'Arcy", "Cy"]


def test_a_regular_whose_seat_went_to_a_computer_is_found_by_name(regulars):
    tv = regulars("Ann", "Bo", "Cy")
    tv.tap("player:star", "level:normal", "done")
    type_names(tv, "Ann")
    assert (ids(tv), pawns(tv)["Ann"]) == (["Bo", "Cy", "Ann"], "star")
    computer = next(seat for seat in tv.session.seats if seat.computer)
    tv.tap(f"player:{computer.pawn}", "remove")
    assert [seat.name for seat in tv.session.seats] == ["Bo", "Cy", "Ann"]


@pytest.mark.parametrize("earlier_games", [0, 1])
@pytest.mark.parametrize("typed", [False, True])
def test_a_seat_goes_to_a_computer_and_back_to_the_same_person(open_tv, earlier_games, typed):
    tv = open_tv([seat_for(name, id=name) for name in ("Ann", "Bo", "Cy")])
    if earlier_games:
        finish_a_game(tv)
        tv.start_game("star")
    score_a_round(tv)
    tv.tap("pause", "players", "player:heart", "level:easy")
    assert (tv.view.seats[1].computer, ids(tv)) == (Level.EASY, ["Ann", "Cy"])
    tv.tap("level:person")
    if typed:
        tv.tap("new")
        tv.type("bo")
    tv.tap("done" if typed else "regular:Bo")
    assert ids(tv) == ["Ann", "Bo", "Cy"]
    finish_a_game(tv)
    assert games(tv) == dict.fromkeys(["Ann", "Bo", "Cy"], earlier_games + 1)


def test_a_latecomer_typed_over_somebody_is_not_credited_with_their_round(open_tv):
    tv = open_tv([seat_for(name, id=name) for name in ("Ann", "Binh", "Chi")])
    score_a_round(tv)
    tv.tap("pause", "players")
    retype(tv, "heart", "Bob")
    tv.tap("other")
    assert names(tv)[1] == "Bob"
    assert tv.view.history[0].pawns[0].pawn.by.name == "Binh"


def test_regulars_get_their_usual_pawns_from_the_computers(regulars):
    tv = regulars(*"ABCDEFG")
    usual = pawns(tv)
    tv.session.lobby.seat_all(tv.session.seats[:1])
    tv.wait()
    tv.add(*["computer"] * 6)
    tv.tap(*(f"regular:{name}" for name in "BCDEFG"))
    assert pawns(tv) == usual
    assert "All ten pawns are taken" not in tv.text


def test_pawns_stay_through_teams_and_through_coming_back_by_name(regulars):
    tv = regulars(*"ABCDEF")
    tv.tap("player:heart", "pawn:tree", "done")
    usual = pawns(tv)
    tv.tap("teams", "shuffle", "undo_teams")
    assert pawns(tv) == usual
    tv.tap("player:tree", "remove", "player:star", "remove")
    type_names(tv, "b", "a")
    assert pawns(tv) == usual


def test_a_team_mates_colour_help_is_their_own(open_tv):
    tv = open_tv()
    line_up(tv, "ABCDEF")
    tv.tap("player:star", "colour_help", "done", "player:heart", "colour_help", "done")
    tv.tap("teams", "player:star", "member:0", "colour_help", "done", "done")
    assert tv.session.seats[0].colour_help
    tv.tap("undo_teams")
    assert [seat.colour_help for seat in tv.session.seats[:3]] == [False, True, False]


def test_a_name_and_a_need_changed_in_the_menu_are_kept_by_continue(open_tv):
    tv = open_tv(["Ann", "Bo", "Cy"])
    tv.tap("pause", "end", "menu")
    retype(tv, "heart", "Bob")
    tv.tap("colour_help", "done", "continue")
    assert (names(tv)[1], tv.view.seats[1].colour_help) == ("Bob", True)


def test_somebody_forgotten_is_not_on_continue_and_does_not_come_back(regulars):
    tv = regulars("Ann", "Zelda", "Cy")
    tv.start_game("star")
    score_a_round(tv)
    tv.tap("pause", "end", "menu", "history")
    place = [one.name for one in tv.session.history.household.regulars()].index("Zelda")
    tv.tap(f"person:{place}", "forget", "yes")
    tv.ui.stack.pop_overlays()
    tv.wait()
    assert "Continue" in tv.text and "Zelda" not in tv.text
    tv.tap("continue")
    finish_a_game(tv)
    assert games(tv) == {"Ann": 2, "Cy": 2}
    assert "Zelda" not in tv.text


def test_a_game_that_ends_before_any_reveal_is_no_game(open_tv):
    tv = open_tv("ABC")
    tv.session.run(EndGame())
    tv.wait(10)
    assert "win" not in tv.text
    assert games(tv) == {}


def test_two_who_type_sam_get_names_that_read_as_no_score(open_tv):
    tv = open_tv()
    type_names(tv, "Sam", "Ann", "Sam")
    assert names(tv) == ["Sam", "Ann", "Sam II"]
    assert len(set(ids(tv))) == 3


def test_the_vietnamese_keys_show_once_somebody_at_the_table_has_that_language(open_tv):
    tv = open_tv()
    tv.tap("player:star", "rename")
    assert "key:ư" not in tv.buttons
    tv.tap("back", "language", "language", "rename")
    assert "key:ư" in tv.buttons
