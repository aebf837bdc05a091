"""Today's five at the TV: its page, a whole puzzle, and its result."""

from datetime import date, timedelta
from itertools import count

import pygame
import pytest

from game.bots.daily_cues import daily_board, daily_rounds
from game.history.daily import first_tries
from game.session import new_games
from game.tv.scenes.history.daily import DailyScene
from game.tv.scenes.overlays.recap import RecapScene
from game.tv.scenes.round.puzzle_results import PuzzleResultsScene

TODAY = date.today()


@pytest.fixture(autouse=True)
def a_minute_between_games(monkeypatch):
    """Tries are told apart by the second that they began in, and a test can play two in one."""
    minutes = count()
    monkeypatch.setattr(new_games, "_now", lambda: f"{TODAY}T12:{next(minutes):02}:00")


def play_out(tv):
    """Each guesser's first pawn is on the target."""

    def aim(view, target):
        return target if len(view.cues) == 1 else target._replace(row=(target.row + 8) % 16)

    def done():
        assert not tv.scene.room_looks_away and "type" not in tv.buttons
        return isinstance(tv.scene, PuzzleResultsScene)

    tv.play_until(done, aim)
    tv.wait(2)


def test_a_couple_plays_it_from_its_page_and_passes_on_a_result_with_no_answer(open_tv, tmp_path):
    tv = open_tv(("Ann", "Ben", "Chi"), {"display.size": "640x480"})
    tv.session.leave()
    tv.wait()
    lineup = tv.session.lobby.seats
    tv.ui.stack.push(DailyScene(tv.app.context))
    tv.wait()
    tv.tap("player:moon", "start")
    play_out(tv)
    rounds = daily_rounds(TODAY, "en")
    assert tv.view.rules.board == daily_board(TODAY).name
    assert [(one.target, *one.cues) for one in tv.view.history] == list(rounds)
    assert tv.text.count("15/25") == tv.text.count("1 day so far") == 2
    assert "win" not in tv.text.split() and "Chi" not in tv.text
    tv.tap("copy")
    _, *lines = pygame.scrap.get_text().splitlines()
    assert lines == [f"🎯🎯🎯🎯🎯 15/25 {name} · 1 day so far" for name in ("Ann", "Ben")]
    tv.tap("save", "ok")
    assert len(list((tmp_path / "pictures").iterdir())) == 1
    tv.tap("calendar")
    assert isinstance(tv.scene, DailyScene)
    assert "Only a first try counts" in tv.text
    assert f"day:{TODAY + timedelta(1)}" not in tv.buttons
    assert tv.session.lobby.seats == lineup


def test_the_flag_starts_any_day_for_one_person_whatever_the_settings(open_tv):
    day, settings = date(2026, 3, 4), {"rules.cues": 1, "rules.coop": True, "rules.doubles": True}
    tv = open_tv((), settings, daily=day)
    rules = tv.view.rules
    assert (tv.view.daily, len(tv.view.rivals)) == ("2026-03-04", 1)
    assert (rules.quiz, rules.cues, rules.coop, rules.doubles) == (5, 2, False, False)


def test_with_nobody_chosen_it_cannot_start(open_tv):
    tv = open_tv()
    tv.ui.stack.push(DailyScene(tv.app.context))
    tv.wait()
    assert "Give your pawn a name" in tv.text
    tv.tap("player:star")
    assert "start" not in tv.buttons and "Choose who plays" in tv.text


def test_a_try_that_is_left_unfinished_counts_at_once_and_stays_the_first(open_tv):
    tv = open_tv(["Ann"], daily=TODAY)
    tv.play_until(lambda: tv.view.round_number == 3 and tv.view.cues)
    tv.tap("pause", "end", "menu")
    (ann,) = tv.session.history.household.people
    assert len(first_tries(tv.session.history.household, ann.id)[TODAY].hits) == 2
    tv = open_tv(settings={"rules.board": "sea"})
    tv.session.lobby.welcome(ann.person)
    tv.tap("history", "games", "game:0")
    assert isinstance(tv.scene, RecapScene)
    tv.tap("done", "back")
    tv.ui.stack.push(DailyScene(tv.app.context))
    tv.wait()
    assert "Your first try counts" in tv.text and "Continue the puzzle" in tv.text
    tv.tap("start")
    play_out(tv)
    assert "1 day so far" in tv.text and len(tv.session.history.household.games) == 1
    tv.tap("calendar", "start")
    play_out(tv)
    assert "Not a first try" in tv.text


def test_no_wrong_tap_cuts_a_first_try_short_unasked(open_tv):
    tv = open_tv(["Ann"], daily=TODAY)
    tv.play_until(lambda: tv.view.round_number == 2 and tv.view.cues)
    giver = tv.view.seats[0]
    tv.tap("pause", "players")
    assert f"player:{giver.pawn}" not in tv.buttons  # nothing about it can be changed
    tv.tap("done", "end")
    assert "last_lap" not in tv.buttons and "winner" not in tv.text
    tv.tap("menu")
    assert "Continue Ann Today's five" in tv.text
    tv.ui.stack.push(DailyScene(tv.app.context))
    tv.wait()
    tv.tap("earlier", f"day:{TODAY.replace(day=1) - timedelta(1)}", "start")
    assert "is not finished" in tv.text
    tv.tap("no")
    assert tv.session.unfinished.daily == str(TODAY)
    tv.tap("start", "yes")
    assert tv.view.daily < str(TODAY)
