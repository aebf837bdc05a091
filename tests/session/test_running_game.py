import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.engine.moves import Cue, Guess, Next, Pick, Rename, Skip, Takeover, Timeout
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.state import Phase
from game.session import commands
from game.session.commands import Role
from game.session.holds import Hold
from game.session.running_game import TvState
from tests.drivers.seats import seat_for
from tests.session.hosting import run, start

TOP = Path(__file__).parents[2]
TIMED = {"rules.free_pick": True, "rules.timer": 10}
A1, B2 = Square(0, 0), Square(1, 1)


def reply_to(game, move, turn=None, **options):
    replies = []
    game.submit(move, turn or game.turn, replies.append, **options)
    (refusal,) = replies
    return refusal and refusal.key


def guessing_in(session):
    start(session)
    assert [reply_to(session.game, move) for move in (Pick(0, A1), Cue(0))] == [None, None]
    return session.game


@pytest.fixture
def guessing(open_session):
    return guessing_in(open_session("ABC", TIMED))


def let_pass(game, seconds):
    for step in (0, seconds, 0):
        game.update(step)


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


def test_a_chosen_square_is_placed_when_the_time_runs_out(guessing):
    guessing.choose(1, B2)
    let_pass(guessing, 10)
    guessing.choose(2, B2)  # taken by now
    let_pass(guessing, 10)
    assert guessing.table.moves[-2:] == (Guess(1, B2), Timeout(2))


def test_at_once_the_tvs_seats_place_after_the_phones_on_their_own_clock_and_in_view(open_session):
    session = open_session("ABCD", {**TIMED, "rules.guessing": "at_once"})
    session.has_phone = lambda seat: seat.name == "C"
    game = guessing_in(session)
    assert (game.placing, reply_to(game, Guess(1, A1))) == ({2}, "error.phones_first")
    let_pass(game, 9)
    assert reply_to(game, Guess(2, B2)) is None
    let_pass(game, 2)
    assert (game.placing, game.countdown.seconds_left, game.pawns_on_tv) == ({1, 3}, 8, ())
    assert reply_to(game, Guess(3, A1)) is None
    assert [(pawn.seat, pawn.square) for pawn in game.pawns_on_tv] == [(3, A1)]


@pytest.mark.parametrize(
    ("without_phone", "command", "phase"),
    [
        ("", None, Phase.PICK),
        ("B", None, Phase.SCORED),
        ("", commands.HoldCount(), Phase.SCORED),
        ("", commands.Pause(), Phase.SCORED),
    ],
)
def test_the_next_round_begins_by_itself_if_all_have_phones_and_none_holds_it(
    open_session, without_phone, command, phase
):
    session = open_session("ABC", TIMED)
    session.has_phone = lambda seat: seat.name != without_phone
    game = guessing_in(session)
    for move in (Timeout(1), Timeout(2), Skip(0)):
        reply_to(game, move)
    let_pass(game, 60)
    game.release(Hold.REVEAL)
    let_pass(game, 7)
    assert game.view.phase is Phase.SCORED
    assert command is None or run(session, command) is None
    let_pass(game, 1)
    assert game.view.phase is phase


def test_a_cue_made_ahead_is_refereed_as_a_first_cue_and_is_stale_once_its_hand_is_gone(guessing):
    replies, hand = [], guessing.view_of(1).ahead.number
    for move in (Timeout(1), Timeout(2)):
        reply_to(guessing, move)
    for move in (Pick(1, A1), Cue(1, "wet moss"), Cue(1, "moss")):
        guessing.prepare(move, hand, replies.append)
    guessing.prepare(Cue(1, "fern"), hand + 1, replies.append)
    keys = [refusal and refusal.key.partition(".")[0] for refusal in replies]
    assert (keys, guessing.view.ready, guessing.holds) == (
        [None, "referee", None, "error"],
        {1},
        set(),
    )


def test_a_guest_may_end_only_a_plain_pause_and_give_no_other_command(open_session):
    session = open_session("ABC", TIMED)
    assert run(session, commands.StartGame(), Role.GUEST) == "error.host_only"
    game = guessing_in(session)
    assert run(session, commands.RemoveSeat("star"), Role.HOSTS_PHONE) == "error.host_only"
    assert run(session, commands.Pause(), Role.HOSTS_PHONE) is None
    game.follow_tv(TvState(host_is_busy=True))
    assert run(session, commands.Resume(), Role.GUEST) == "error.host_is_busy"
    game.follow_tv(TvState())
    assert (run(session, commands.Resume(), Role.GUEST), game.holds) == (None, set())


def test_only_the_clock_says_that_time_has_run_out(guessing):
    late = []
    guessing.timeout_listeners.append(late.append)
    guessing.time_out(1)  # as when the host moves past a sleeping phone
    let_pass(guessing, 10)
    assert (guessing.table.moves[-2:], late) == ((Timeout(1), Timeout(2)), [[2]])
