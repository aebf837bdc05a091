import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.moves import Cue, Guess, Next, Pick, Rename, Skip, Takeover, Timeout
from game.engine.seats import Level
from game.engine.squares import Square
from game.session.holds import Hold
from tests.drivers.seats import seat_for

TOP = Path(__file__).parents[2]
A1, B2 = Square(0, 0), Square(1, 1)


def reply_to(session, move, turn=None, **options):
    replies = []
    session.game.submit(move, turn or session.game.turn, replies.append, **options)
    (refusal,) = replies
    return refusal and refusal.key


@pytest.fixture
def guessing(open_session):
    session = open_session("ABC", {"rules.free_pick": True, "rules.timer": 10})
    session.start(0, replacing=False)
    assert [reply_to(session, move) for move in (Pick(0, A1), Cue(0))] == [None, None]
    return session


def test_a_whole_game_with_the_timer_and_computers_needs_no_window_or_server(tmp_path):
    command = [sys.executable, "-m", "tests.session.headless_game"]
    environment = os.environ | {"HUES_HOME": str(tmp_path)}
    game = json.loads(subprocess.check_output(command, cwd=TOP, env=environment, timeout=120))
    made = set(map(tuple, game["moves"]))
    assert {(seat, do) for seat in (0, 2, 3) for do in ("pick", "cue", "guess")} <= made
    assert (1, "timeout") in made and (1, "guess") not in made
    assert (game["refused"], len(game["winners"])) == ([], 1)
    assert not {"pygame", "aiohttp"} & set(game["modules"])
    assert len(list(tmp_path.glob("games/*.json"))) == 1


def test_a_move_for_an_old_turn_is_refused_even_after_undo(guessing):
    turn = guessing.turn
    assert reply_to(guessing, Guess(1, A1)) is None
    guessing.undo()
    assert reply_to(guessing, Guess(1, B2), turn) == "error.stale"
    assert guessing.view.pawns == ()


def test_a_renaming_spoils_no_move_and_gives_no_more_time(guessing):
    turn = guessing.turn
    for seconds in (0, 4):
        guessing.update(seconds)
    guessing.submit(Rename(2, "Cy"))
    guessing.update(0)
    assert guessing.countdown.seconds_left == 6
    assert reply_to(guessing, Guess(1, B2), turn) is None


@pytest.mark.parametrize(("hold", "refusal"), [("pause", "error.held_by_pause"), ("dialog", None)])
def test_every_hold_stops_the_timer_and_a_pause_stops_people_too(guessing, hold, refusal):
    guessing.hold(Hold(hold))
    for seconds in (0, 60):
        guessing.update(seconds)
    assert guessing.countdown.seconds_left == 10
    assert reply_to(guessing, Guess(1, A1)) == refusal


def test_a_scored_round_is_held_until_its_reveal_is_released(guessing):
    for move in (Timeout(1), Timeout(2), Skip(0)):
        assert reply_to(guessing, move) is None
    assert reply_to(guessing, Next(1)) == "error.held_by_reveal"
    guessing.release(Hold.REVEAL)
    assert reply_to(guessing, Next(1)) is None


def test_a_computer_waits_for_a_spoken_cue_until_it_is_told_to_go_without(guessing):
    guessing.submit(Takeover(1, seat_for("Robo", computer=Level.EASY)))
    assert guessing.reason_to_wait is Hold.SPELLING
    guessing.release(Hold.SPELLING)
    guessing.submit(Rename(2, "Cy"))
    assert guessing.reason_to_wait is None
