"""Choosing a game and its players, by real taps."""

import subprocess
import sys

import pygame
import pytest
from game.tv.scenes.menu.main_menu import MenuScene

from game.engine.moves import End
from game.engine.rules import Rules
from game.engine.seats import Level
from game.session.named_games import GAMES
from game.tv.scenes.overlays.dialog import message
from tests.drivers.seats import seat_for
from tests.drivers.tour import pointless_move


@pytest.fixture
def open_tv(open_tv):
    return lambda players="", settings=None, **options: open_tv(
        players, {"display.size": "640x480", **(settings or {})}, **options
    )


def names(tv):
    return [person.name for seat in tv.session.seats for person in seat.people]


def seat(tv, people):
    lineup = tv.session.lobby
    lineup.replace_all([])
    for person in people:
        lineup.add(seat_for(person) if isinstance(person, str) else person)
    tv.wait()


def finish_a_game(tv):
    table = tv.session.game.table
    while not tv.view.history:
        table.play(pointless_move(table))
    table.play(End(0))
    tv.session.leave()
    tv.files.saves.flush()
    tv.session.history.refresh()
    tv.session.history.flush()
    tv.wait()
    tv.wait()


def retype(tv, pawn, name):
    tv.tap(f"player:{pawn}", "rename")
    tv.type(name)
    tv.tap("done")


def test_a_newcomer_sees_the_first_card_of_the_boxs_game_in_three_taps(open_tv):
    tv = open_tv()
    tv.tap("play", "random", "show")
    assert tv.scene.shows_secret
    assert tv.view.rules == Rules()


def test_a_named_game_sets_its_rules_and_leaves_the_other_house_rules(open_tv):
    tv = open_tv(settings={"rules.free_pick": True, "rules.laps": 3})
    assert "3 laps, free pick for all" in tv.text
    tv.tap("game:quick")
    tv.set_options("rules", {"rules.long_cues": True})
    tv.tap("play", "random")
    assert tv.view.rules == GAMES["quick"]._replace(free_pick=True, long_cues=True)


def test_a_couple_reaches_coop_in_one_tap_and_the_third_seat_comes_back(open_tv):
    tv = open_tv()
    three = tv.session.seats
    tv.tap("game:coop")
    assert tv.session.seats == three[:2]
    tv.tap("game:party")
    assert tv.session.seats == three
    tv.tap("game:coop", "play", "random")
    assert (len(tv.view.seats), tv.view.has_computer) == (2, False)


def test_coop_sets_nobody_with_a_name_aside_and_gives_one_person_a_partner(open_tv):
    tv = open_tv()
    seat(tv, "ABC")
    tv.tap("game:coop")
    assert names(tv) == list("ABC")
    seat(tv, "A")
    tv.tap("play")
    assert [player.computer for player in tv.view.seats] == [None, Level.NORMAL]


@pytest.mark.parametrize(("remedy", "seats"), [("computers", 3), ("coop", 2)])
def test_two_are_told_why_classic_does_not_fit_and_offered_what_does(open_tv, remedy, seats):
    tv = open_tv()
    tv.tap("player:star", "remove")
    assert "Classic needs three players. Add a person or a computer, or play Co-op." in tv.text
    tv.tap("play", remedy, "random")
    assert (len(tv.view.seats), tv.view.rules.coop) == (seats, remedy == "coop")


def test_party_is_suggested_only_when_everyone_has_a_phone(open_tv, monkeypatch):
    tv, with_phones = open_tv(), {"A", "B"}
    monkeypatch.setattr(tv.phones, "connected", lambda one: one.name in with_phones or None)
    seat(tv, "ABC")
    assert "Try Party" not in tv.text
    with_phones.add("C")
    seat(tv, "ABC")
    assert "Try Party" in tv.text


def test_names_are_typed_in_a_row_past_the_seats_that_were_there(open_tv):
    tv = open_tv()
    tv.tap("names")
    for name in ("An", "Bình", "Chi", "Dũng"):
        tv.type(name)
        tv.tap("next")
    tv.tap("done")
    assert names(tv) == ["An", "Bình", "Chi", "Dũng"]
    assert "play" in tv.buttons


def test_add_player_stays_in_place_up_to_thirty_and_the_eleventh_is_offered_a_team(open_tv):
    tv = open_tv()
    spot = tv.centre_of("add")
    for _ in range(8):
        tv.tap_at(spot, then_wait=0)
    assert len(names(tv)) == 10
    tv.wait()
    tv.tap("teams")
    assert [len(one.people) for one in tv.session.seats] == [3, 2, 2, 2, 2]
    for _ in range(20):
        tv.tap_at(spot, then_wait=0)
    assert [len(one.people) for one in tv.session.seats] == [3] * 10
    assert "Every team is full" in tv.text


def test_the_host_moves_people_names_a_team_and_finds_it_all_again(open_tv):
    tv = open_tv()
    seat(tv, [seat_for(name, id=name) for name in "ABCDEF"])
    tv.tap("teams", "person:A", "person:F", "person:C", "into:star")
    retype(tv, "star", "Owls")
    tv = open_tv()
    assert [len(one.people) for one in tv.session.seats] == [3, 1, 2]
    assert (names(tv), tv.session.seats[0].name) == (list("FBCDEA"), "Owls")
    tv.tap("teams", "undo_teams")
    assert [one.name for one in tv.session.seats] == list("FBCDEA")


def test_an_eleventh_guest_joins_a_team_in_the_middle_of_a_game_and_leaves_it(open_tv):
    tv = open_tv("ABCDEFGHIJ")
    before = tv.view.seats
    tv.tap("pause", "players", "add", "player:heart")
    tv.type("Kim")
    tv.tap("done")
    assert [one.name for one in tv.view.seats[1].members] == ["B", "Kim"]
    tv.tap("player:heart", "member:1", "remove", "yes")
    assert tv.view.seats == before


def test_free_pick_for_a_child_leaves_the_others_their_cards(open_tv):
    tv = open_tv()
    tv.tap("player:heart", "free_pick")
    assert "for children: On" in tv.text
    tv.tap("done", "play", "player:heart")
    assert (tv.view.free_pick, tv.view.rules.free_pick) == (True, False)
    assert [one.free_pick for one in tv.view.seats] == [False, True, False]


def test_finishing_after_this_lap_halves_a_game_of_two_laps(open_tv):
    tv = open_tv("ABC")
    tv.tap("pause", "last_lap", "yes")
    assert "Round 1 of 3" in tv.text
    assert "last_lap" not in tv.buttons


def test_continue_names_the_game_and_a_rematch_keeps_its_rules(open_tv):
    open_tv(["An", "Bình"], {"rules.coop": True, "rules.laps": 3})
    tv = open_tv()
    tv.wait()
    assert "An, Bình Co-op, round 1 of 6" in tv.text
    tv.tap("continue", "pause", "end", "yes")
    tv.wait(20)
    tv.tap("again", "random")
    assert (sorted(names(tv)), tv.view.rules) == (["An", "Bình"], Rules(coop=True, laps=3))
    assert tv.ui.settings.rules.of_a_new_game == Rules()


def test_the_first_frame_has_continue_in_its_place(open_tv):
    open_tv("ABC")
    open_tv().files.close()
    script = """
import sys
from game.cli.play import open_app
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from game.tv.display.window import start_video
start_video()
app = open_app(UserFiles(load_settings(None, {"display.fullscreen": False})), now=0)
for now in (0, 0.02):
    app.frame(now)
    print("filelock" in sys.modules, app.controls.form.buttons["continue"].rect)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    first, second = (line.split(" ", 1) for line in run.stdout.splitlines()[-2:])
    assert (first[0], second[0], first[1]) == ("True", "True", second[1])


def test_a_returning_family_starts_in_under_ten_taps_with_their_pawns_and_help(open_tv):
    family = [seat_for(name, id=name) for name in "ABCD"]
    family.append(seat_for("Gran", "tree", colour_help=True, id="Gran"))
    tv = open_tv(family)
    played = set(tv.view.seats)
    finish_a_game(tv)
    seat(tv, ["", "", ""])
    taps = ["regulars", *(f"regular:{one.id}" for one in family), "done", "play", "random"]
    tv.tap(*taps)
    assert len(taps) < 10
    assert set(tv.view.seats) == played


def test_only_a_correction_keeps_a_regulars_past(open_tv):
    tv = open_tv([seat_for(name, id=name) for name in ("Ann", "Binh", "Chi")])
    finish_a_game(tv)
    retype(tv, "star", "Bob")
    tv.tap("other", "done")
    retype(tv, "heart", "Bình")
    tv.tap("done")
    retype(tv, "moon", "Chi Lan")
    tv.tap("same", "done")
    bob, *others = tv.session.seats
    assert (bob.name, tv.session.history.regular(bob.id)) == ("Bob", None)
    assert [(one.name, one.id) for one in others] == [("Bình", "Binh"), ("Chi Lan", "Chi")]
    tv.session.history.flush()
    tv.session.history.flush()
    assert tv.session.history.regular("Chi").name == "Chi Lan"
    retype(tv, "star", "ann")
    assert tv.session.seats[0].id == "Ann"


def test_removing_somebody_who_would_be_forgotten_asks_first(open_tv):
    tv = open_tv()
    seat(tv, "ABC")
    tv.tap("player:star", "remove")
    assert names(tv) == list("ABC")
    tv.tap("yes")
    assert names(tv) == list("BC")


def pause_by_key(tv):
    tv.key(pygame.K_ESCAPE)
    if "resume" not in tv.buttons:
        tv.key(pygame.K_ESCAPE)


def ask_over_a_card_that_stays_open(tv):
    tv.scene.covered = lambda: None
    tv.ui.stack.push(message(tv.ui, "Title", "Text"))


@pytest.mark.parametrize("cover", [pause_by_key, ask_over_a_card_that_stays_open])
def test_no_secret_shows_through_the_dimmed_game(open_tv, cover):
    seen, secrets = set(), set()
    for seed in (1, 2):
        tv = open_tv("ABC", seed=seed)
        tv.tap("show", f"swatch:{seed}")
        secrets.add(tv.window.get_buffer().raw)
        cover(tv)
        tv.wait()
        tv.tap_at((4, 4))
        assert tv.scene.floats
        seen.add(tv.window.get_buffer().raw)
    assert (len(secrets), len(seen)) == (2, 1)


def test_the_game_shows_behind_pause(open_tv):
    tv, beside_the_box = open_tv("ABC"), pygame.Rect(0, 120, 45, 240)
    while not tv.view.cues:
        tv.session.game.table.play(pointless_move(tv.session.game.table))
    tv.wait()
    tv.tap("pause")
    strip = tv.window.subsurface(beside_the_box)
    colours = {tuple(strip.get_at((35, y)))[:3] for y in range(strip.height)}
    assert len(colours) > 10
    assert max(map(max, colours)) < 110


def test_how_to_play_follows_the_rules_in_hand_and_covers_every_game(open_tv):
    tv = open_tv(settings={"rules.coop": True, "rules.cues": 1, "rules.guessing": "at_once"})
    tv.tap("help")
    read = ""
    while "later" in tv.buttons:
        read += tv.text
        tv.tap("later")
    for words in ("2. One word, all guess", "3. The closer", "Co-op:", "Quick", "Party", "Teams"):
        assert words in read
    assert "Most points wins" not in read


def test_a_latecomer_typed_over_somebody_mid_game_is_not_credited_with_their_round(open_tv):
    tv = open_tv([seat_for(name, id=name) for name in ("Ann", "Binh", "Chi")])
    tv.play_until(lambda: tv.view.round_number == 2)
    tv.tap("pause", "players")
    retype(tv, "heart", "Bob")
    tv.tap("other")
    assert names(tv)[1] == "Bob"
    assert tv.view.name_now(tv.view.history[0].pawns[0].pawn.by) == "Binh"


def test_two_teams_are_told_that_classic_needs_a_third(open_tv):
    tv = open_tv(settings={"rules.coop": True})
    seat(tv, "ABCD")
    tv.tap("teams", "done", "game:classic")
    assert "Classic needs three teams" in tv.text


def test_pause_and_quit_promise_no_save_that_is_not_on_disk(open_tv, monkeypatch):
    tv = open_tv("ABC")
    tv.tap("pause")
    assert "Save and go to menu" in tv.text
    for name in ("unsaved", "game_unsaved"):
        monkeypatch.setattr(type(tv.session), name, True)
    tv.wait()
    assert "Save and go to menu" not in tv.text
    tv.tap("quit")
    assert tv.ui.t("unsaved.quit_game") in tv.text


def test_a_notice_at_the_start_floats_over_the_whole_menu(open_tv):
    tv = open_tv()
    menu = MenuScene(tv.ui, tv.session, tv.phones)
    tv.ui.stack.set_base(menu)
    tv.ui.stack.push(message(tv.ui, "Notice", "A file could not be read."))
    assert menu.progress(1) == 1


def test_a_bare_button_shows_its_card_when_pointed_at(open_tv):
    tv = open_tv()
    x, y = tv.centre_of("help")
    beside_the_words = tv.app.layout.pixel((x - 190, y))
    wallpaper = tv.window.get_at(beside_the_words)
    tv.hover((x, y))
    assert tv.window.get_at(beside_the_words) != wallpaper
    tv.hover((960, 20))
    assert tv.window.get_at(beside_the_words) == wallpaper
