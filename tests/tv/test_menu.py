"""Choosing a game and its players, by real taps."""

import pygame
import pytest

from game.engine.rules import Rules
from game.engine.seats import Level
from game.session.commands import Role, StartGame
from game.session.named_games import GAMES, game_of
from game.tv.scenes.history.daily import DailyScene
from game.tv.scenes.menu.who_is_here import WhoIsHereScene
from game.tv.scenes.overlays.dialog import tell
from tests.drivers.seats import seat_for
from tests.drivers.tables import finish_a_game, line_up, names, retype, type_names

BOX = Rules(cues_ahead=True)  # which shows only on phones


@pytest.fixture
def open_tv(open_tv):
    return lambda players="", settings=None, **options: open_tv(
        players, {"display.size": "640x480", **(settings or {})}, **options
    )


def team_sizes(tv):
    return [len(seat.people) for seat in tv.session.seats]


def controls(tv):
    return [key for key in tv.buttons if not key.startswith(("player:", "regular:", "game:"))]


def test_a_newcomer_is_offered_the_practice_and_then_gets_the_boxs_game(open_tv):
    tv = open_tv()
    tv.key(pygame.K_RETURN)
    tv.key(pygame.K_RETURN)
    assert tv.buttons == ["practice", "skip"]
    tv.tap("skip")
    tv.key(pygame.K_RETURN)
    assert tv.view.rules == BOX


def test_a_game_that_a_phone_starts_closes_what_was_open_in_the_menu(open_tv):
    for keys in (["add", "names"], ["settings"], ["quit"], ["play", "rules"]):
        tv = open_tv()
        tv.tap(*keys)
        tv.session.run(StartGame(), Role.HOSTS_PHONE)
        tv.wait()
        assert (len(tv.ui.stack.scenes), tv.session.game.holds) == (1, set())


def test_a_returning_family_presses_twice_and_is_asked_about_colours_once_an_evening(open_tv):
    tv = open_tv()
    line_up(tv, "ABCD")
    tv.start_game()
    finish_a_game(tv)
    tv = open_tv()
    tv.tap("play", "start")
    assert "Who is wearing the most colours?" in tv.text
    tv.tap("player:moon")
    assert ([seat.name for seat in tv.view.seats], tv.view.giver) == (list("ABCD"), 2)
    tv.tap("pause", "end", "yes", "menu", "play", "start")
    assert tv.view.round_number == 1


def test_one_person_with_computers_is_never_asked_about_colours(open_tv):
    tv = open_tv()
    line_up(tv, "A")
    tv.add("computer", "computer")
    tv.tap("player:star", "later", "done")
    tv.start_game()
    assert tv.view.seats[tv.view.giver].name == "A"
    assert "first_giver" not in tv.ui.answered


def test_neither_screen_has_more_than_ten_controls(open_tv):
    open_tv("ABCDEF")
    tv = open_tv(settings={"phones.port": 0})
    tv.add("person")
    tv.open_phones()
    tv.tap("done")
    assert {"continue", "phones", "teams", "history", "settings"} <= set(controls(tv))
    assert len(controls(tv)) <= 10
    tv.tap("play")
    assert len(controls(tv)) <= 10


@pytest.mark.parametrize(("people", "game"), [("A", "coop"), ("AB", "coop"), ("ABCD", "classic")])
def test_the_game_that_suits_the_party_is_already_chosen(open_tv, people, game):
    tv = open_tv()
    line_up(tv, people)
    tv.start_game(game=None)
    assert game_of(tv.view.rules) == game


def test_party_is_chosen_only_when_everyone_has_a_phone(open_tv):
    tv, with_phones = open_tv(), {"A", "B"}
    tv.session.has_phone = lambda seat: seat.given_name in with_phones
    line_up(tv, "ABC")
    assert game_of(tv.session.lobby.rules) == "classic"
    with_phones.add("C")
    tv.tap("play")
    assert game_of(tv.session.lobby.rules) == "party"
    assert "one after another" not in tv.text


def test_a_game_that_was_chosen_stays_whoever_comes_even_the_default_one(open_tv):
    tv = open_tv()
    line_up(tv, "AB")
    tv.tap("play", "game:classic")
    assert open_tv().session.lobby.rules == BOX


def test_another_house_rule_or_board_leaves_the_suggestion_at_work(open_tv):
    tv = open_tv()
    tv.tap("play", "game:classic", "board:dusk")
    tv.set_options("rules", {"rules.long_cues": True})
    line_up(tv, "AB")
    assert tv.session.lobby.rules == BOX._replace(coop=True, long_cues=True, board="dusk")


def test_a_named_game_sets_its_rules_and_leaves_the_other_house_rules(open_tv):
    tv = open_tv(settings={"rules.free_pick": True, "rules.laps": 3})
    tv.tap("play")
    assert "3 laps, free pick for all" in tv.text
    tv.tap("game:surprise")
    tv.set_options("rules", {"rules.long_cues": True, "rules.cues_ahead": False})
    tv.start_game()
    assert tv.view.rules == GAMES["surprise"]._replace(free_pick=True, long_cues=True)


def test_todays_five_is_among_the_games(open_tv):
    tv = open_tv()
    tv.tap("play", "game:daily")
    assert isinstance(tv.scene, DailyScene)


def test_party_says_that_one_mouse_still_places_one_after_another(open_tv):
    tv = open_tv()
    tv.tap("play", "game:party")
    assert "share one mouse or remote still place their pawns one after another" in tv.text


def test_colour_help_brings_the_offer_of_sea_with_its_reason(open_tv):
    tv = open_tv()
    line_up(tv, ["An", "Gran", "Cy"])
    tv.tap("play")
    assert "Try the Sea board" not in tv.text
    tv.tap("back", "player:heart", "colour_help", "done", "play")
    assert "Try the Sea board for Gran: it looks the same with red-green" in tv.text
    tv.tap("board:sea")
    assert "Try the Sea board" not in tv.text
    tv.start_game()
    assert tv.view.rules.board == "sea"


def test_a_couple_reaches_coop_in_one_tap_and_the_third_seat_comes_back(open_tv):
    tv = open_tv()
    three = tv.session.seats
    tv.tap("play", "game:coop")
    assert tv.session.seats == three[:2]
    tv.tap("game:party")
    assert tv.session.seats == three
    tv.tap("game:coop")
    tv.start_game()
    assert (len(tv.view.seats), tv.view.has_computer) == (2, False)


def test_coop_sets_nobody_with_a_name_aside_and_gives_one_person_a_partner(open_tv):
    tv = open_tv()
    line_up(tv, "ABC")
    tv.tap("play", "game:coop")
    assert names(tv) == list("ABC")
    line_up(tv, "A")
    tv.start_game()
    assert [player.computer for player in tv.view.seats] == [None, Level.NORMAL]


@pytest.mark.parametrize(("remedy", "seats"), [("computers", 3), ("coop", 2)])
def test_two_are_told_why_classic_does_not_fit_and_offered_what_does(open_tv, remedy, seats):
    tv = open_tv(settings={"rules.coop": False})
    tv.tap("player:star", "remove", "play")
    assert "Classic needs three players. Add a person or a computer, or play Co-op." in tv.text
    tv.tap("start", remedy, "skip", "random")
    assert (len(tv.view.seats), tv.view.rules.coop) == (seats, remedy == "coop")


def test_names_are_typed_in_a_row_past_the_seats_that_were_there(open_tv):
    tv = open_tv()
    type_names(tv, "An", "Bình", "Chi", "Dũng")
    assert names(tv) == ["An", "Bình", "Chi", "Dũng"]
    assert "play" in tv.buttons


def test_twelve_typed_names_make_even_teams_whose_number_the_host_chooses(open_tv):
    tv = open_tv()
    type_names(tv, *"ABCDEFGHIJKL")
    assert sorted(team_sizes(tv)) == [2, 2, 2, 3, 3]
    tv.tap("teams", "more")
    assert team_sizes(tv) == [2] * 6
    tv.tap(*["fewer"] * 3)
    assert team_sizes(tv) == [4] * 3
    tv.tap("fewer")
    assert (team_sizes(tv), "fewer" in tv.buttons) == ([6, 6], False)
    assert sorted(names(tv)) == list("ABCDEFGHIJKL")


def test_the_eleventh_is_offered_a_team_and_the_thirty_first_is_told_why_not(open_tv):
    tv = open_tv()
    line_up(tv, [""] * 10)
    tv.add("person")
    tv.tap("teams")
    assert team_sizes(tv) == [3, 2, 2, 2, 2]
    tv.add(*["person"] * 20)
    assert team_sizes(tv) == [6] * 5
    assert "Thirty people are playing" in tv.text


def test_the_host_moves_people_names_a_team_and_finds_it_all_again(open_tv):
    tv = open_tv()
    line_up(tv, "ABCDEF")
    a, _, c, _, _, f = (f"person:{one.id}" for one in tv.session.lobby.people)
    tv.tap("teams", a, f, c, "into:star")
    retype(tv, "star", "Owls")
    tv = open_tv()
    assert team_sizes(tv) == [3, 1, 2]
    assert (names(tv), tv.session.seats[0].name) == (list("FBCDEA"), "Owls")
    tv.tap("teams", "undo_teams")
    assert [one.name for one in tv.session.seats] == list("FBCDEA")


def test_two_teams_are_told_that_classic_needs_a_third(open_tv):
    tv = open_tv(settings={"rules.coop": True})
    line_up(tv, "ABCD")
    tv.tap("teams", "done", "play", "game:classic")
    assert "Classic needs three teams" in tv.text


def test_one_switch_gives_a_child_their_aids_and_leaves_the_others_their_cards(open_tv):
    tv = open_tv()
    tv.tap("player:heart", "child")
    assert "A child: On" in tv.text
    tv.tap("done")
    tv.start_game("heart")
    assert (tv.view.free_pick, tv.view.rules.free_pick) == (True, False)
    assert [one.helping_hand for one in tv.view.seats] == [False, True, False]


def test_a_person_keeps_their_own_language(open_tv):
    tv = open_tv()
    line_up(tv, ["An", "Bà", "Cy"])
    tv.tap("player:heart", "language", "language")
    assert "Language: Tiếng Việt" in tv.text
    tv = open_tv()
    tv.start_game()
    assert [seat.language for seat in tv.view.seats] == ["", "vi", ""]


def test_a_language_that_is_not_installed_counts_as_the_tables(open_tv, tmp_path):
    (tmp_path / "players.json").write_text('{"players": [{"name": "Zoe", "language": "fr"}]}')
    tv = open_tv()
    tv.tap("player:star")
    assert "Language: English" not in tv.text
    tv.tap("language")
    assert "Language: English" in tv.text


def test_continue_names_the_game_and_a_rematch_keeps_its_rules(open_tv):
    open_tv(["An", "Bình"], {"rules.coop": True, "rules.laps": 3})
    tv = open_tv()
    assert "An, Bình Co-op, round 1 of 6" in tv.text
    tv.tap("continue", "pause", "end", "yes")
    tv.wait(20)
    tv.tap("again")
    assert (sorted(names(tv)), tv.view.rules) == (["An", "Bình"], BOX._replace(coop=True, laps=3))
    assert tv.ui.settings.rules.of_a_new_game == BOX


def test_each_regular_is_one_tap_away_with_their_pawn_and_help(open_tv):
    family = [seat_for(name, id=name) for name in "ABCD"]
    tv = open_tv([*family, seat_for("Gran", "tree", colour_help=True, id="Gran")])
    played = set(tv.view.seats)
    finish_a_game(tv)
    line_up(tv, ["", "", ""])
    tv.tap(*(f"regular:{one}" for one in (*"ABCD", "Gran")))
    tv.start_game()
    assert set(tv.view.seats) == played


def test_a_double_tap_on_a_regular_seats_only_them(open_tv):
    tv = open_tv([seat_for(name, id=name) for name in "ABCDEFGH"])
    finish_a_game(tv)
    line_up(tv, "X")
    spot = tv.centre_of(next(key for key in tv.buttons if key.startswith("regular:")))
    tv.tap_at(spot, then_wait=0)
    tv.tap_at(spot)
    assert len(names(tv)) == 2


def test_removing_somebody_who_would_be_forgotten_asks_first(open_tv):
    tv = open_tv()
    line_up(tv, "ABC")
    tv.tap("player:star", "remove")
    assert names(tv) == list("ABC")
    tv.tap("yes")
    assert names(tv) == list("BC")


def test_a_notice_at_the_start_floats_over_the_whole_menu(open_tv):
    tv = open_tv()
    menu = WhoIsHereScene(tv.app.context)
    tv.ui.stack.set_base(menu)
    tell(tv.ui, "Notice", "A file could not be read.")
    assert menu.progress(1) == 1


def test_a_bare_button_shows_its_card_when_pointed_at(open_tv):
    tv = open_tv()
    x, y = tv.centre_of("history")
    beside_the_words = tv.app.layout.pixel((x - 190, y))
    wallpaper = tv.window.get_at(beside_the_words)
    tv.hover((x, y))
    assert tv.window.get_at(beside_the_words) != wallpaper
    tv.hover((960, 20))
    assert tv.window.get_at(beside_the_words) == wallpaper
