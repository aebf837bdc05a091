"""Pause, and coming and going in the middle of a game."""

import pygame
import pytest

from game.tv.scenes.overlays.dialog import tell
from tests.drivers.tour import pointless_move


@pytest.fixture
def open_tv(open_tv):
    return lambda players, **options: open_tv(players, {"display.size": "640x480"}, **options)


def test_pause_has_six_buttons(open_tv):
    tv = open_tv("ABC")
    tv.session.game.table.play(pointless_move(tv.session.game.table))
    tv.wait()
    tv.tap("pause")
    assert tv.buttons == ["resume", "undo", "players", "help", "settings", "end"]


def test_finishing_after_this_lap_halves_a_game_of_two_laps(open_tv):
    tv = open_tv("ABC")
    tv.tap("pause", "end", "last_lap")
    assert "Round 1 of 3" in tv.text
    tv.tap("end")
    assert "last_lap" not in tv.buttons


def test_a_latecomer_is_asked_for_and_nobody_joins_until_the_answer(open_tv):
    tv = open_tv("ABC")
    tv.tap("pause", "players", "add")
    assert "Who is it?" in tv.text
    assert len(tv.view.seats) == 3
    tv.tap("new")
    tv.type("Kim")
    tv.tap("done", "add", "computer")
    assert [(seat.name, bool(seat.computer)) for seat in tv.view.seats[3:]] == [
        ("Kim", False),
        ("Fish", True),
    ]


def test_an_eleventh_guest_joins_a_team_in_the_middle_of_a_game_and_leaves_it(open_tv):
    tv = open_tv("ABCDEFGHIJ")
    before = tv.view.seats
    tv.tap("pause", "players", "add", "new")
    tv.type("Kim")
    tv.tap("done", "player:heart")
    assert [one.name for one in tv.view.seats[1].members] == ["B", "Kim"]
    tv.tap("player:heart", "member:1", "remove", "yes")
    assert tv.view.seats == before


def pause_by_key(tv):
    tv.key(pygame.K_ESCAPE)
    if "resume" not in tv.buttons:
        tv.key(pygame.K_ESCAPE)


def ask_over_a_card_that_stays_open(tv):
    tv.scene.covered = lambda: None
    tell(tv.ui, "Title", "Text")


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


def test_stopping_promises_no_save_that_is_not_on_disk(open_tv, monkeypatch):
    tv = open_tv("ABC")
    tv.tap("pause", "end")
    assert "Save and go to menu" in tv.text
    for name in ("unsaved", "game_unsaved"):
        monkeypatch.setattr(type(tv.files), name, True)
    tv.wait()
    assert "Save and go to menu" not in tv.text
    assert "You can continue" not in tv.text
    tv.tap("quit")
    assert tv.ui.t("unsaved.quit_game") in tv.text


def test_pause_gives_nobody_a_place_until_somebody_has_scored(open_tv):
    tv = open_tv("ABC")
    tv.tap("pause")
    written = [line.text for line in tv.app.controls.canvas.written]
    assert (written.count("0"), written.count("1")) == (3, 0)
