"""What a daily puzzle counts for, and how it is saved."""

from datetime import date, timedelta

import pytest

from game.cli import main
from game.engine.moves import Cue, End, Guess, Next, Pick, Skip
from game.engine.rules import Rules
from game.engine.seats import Seat
from game.engine.setup import Setup
from game.engine.squares import square_named
from game.engine.table import Table
from game.history.daily import first_tries, streak
from game.session import commands
from game.session.new_games import puzzle_seats
from tests.drivers.past_games import keep
from tests.drivers.seats import seat_for
from tests.engine.games import play_round

DAY = date(2026, 3, 4)


def add_try(home, day, *names, played=None, hour=12, rounds=5):
    """Each guesser is on or beside the target in the first round, and misses in the others."""
    started = f"{played or day}T{hour:02}:00:00"
    seats = puzzle_seats([seat_for(name) for name in names])
    table = Table(Setup(seats, rules=Rules(True, quiz=5), started=started, daily=str(day)))
    play_round(table, {1: "H15", 2: "H16"})
    for _ in range(rounds - 1):
        play_round(table)
    keep(home.folder, table, f"{day}-{started.replace(':', '')}")
    return table


def tries(home, name):
    return first_tries(home.read(), home.named(name).id)


def test_a_puzzle_is_a_game_with_no_win(home, printed):
    assert add_try(home, DAY, "Ann", "Ben").view().standings.winners == ()
    assert home.figures() == [("Ann", 1, 0), ("Ben", 1, 0)]
    assert printed()[0] == "2026-03-04  Ann: 3, Ben: 2  (Today's five, 2026-03-04)"
    assert tries(home, "Ann")[DAY].hits == (square_named("H15"), None, None, None, None)


def test_only_a_first_try_counts_or_teaches_finished_or_not(home):
    add_try(home, DAY, "Ann", rounds=2)
    add_try(home, DAY, "Ann", hour=13)
    add_try(home, DAY, "Ben", "Ann", hour=14)
    add_try(home, DAY, "", hour=15)
    assert home.figures() == [("Ann", 0, 0), ("Ben", 1, 0)]
    assert len(tries(home, "Ann")[DAY].hits) == 2
    taught_by = [
        {pawn.people for past in game.rounds() for pawn in past.pawns} for game in home.read().games
    ]
    assert taught_by == [{("name:ann",)}, {("name:ben",)}]


def test_a_streak_runs_to_yesterday_and_an_earlier_day_does_not_mend_it(home):
    for ago in (0, 1, 3, 4):
        add_try(home, DAY - timedelta(ago), "Ann")
    add_try(home, DAY - timedelta(2), "Ann", played=DAY, hour=20)
    ann = tries(home, "Ann")
    assert len(ann) == 5
    assert [streak(ann, DAY + timedelta(later)) for later in (0, 1, 2)] == [2, 2, 0]


def start_puzzle(evening, day=DAY, who="Ann"):
    evening.run(commands.StartPuzzle(day, (Seat.of(evening.register.called(who)),)))
    return evening.game.table


def play_a_round(table):
    from_giver = [Pick(0, square_named("H15")), Cue(0, "pearl"), Guess(1, square_named("H15"))]
    for move in (*from_giver, Skip(0), Next(1)):
        table.play(move)


def test_a_puzzle_never_displaces_an_unfinished_game_and_both_go_on(home, open_evening):
    evening = open_evening("Ann", "Ben", "Chi")
    evening.run(commands.StartGame(0, rules=Rules(free_pick=True)))
    play_round(evening.game.table)
    evening.leave()
    play_a_round(start_puzzle(evening))
    evening.close()
    assert len(list((home.folder / "saves").glob("*.json"))) == 2
    evening = open_evening("Ann", "Ben", "Chi")
    assert [seat.name for seat in evening.unfinished.seats] == ["Ann", "Ben", "Chi"]
    assert (evening.unfinished.daily, len(evening.unfinished.history)) == ("", 1)
    table = start_puzzle(evening)
    assert len(table.view().history) == 1
    table.play(End(0))
    evening.leave()
    assert (evening.unfinished.daily, len(evening.unfinished.history)) == ("", 1)
    assert evening.figures() == [("Ann", 1, 0)]


def test_a_try_that_is_left_for_another_puzzle_was_still_the_first(open_evening):
    evening = open_evening("Ann", "Ben", "Chi")
    play_a_round(start_puzzle(evening))
    evening.leave()
    assert evening.unfinished.daily == str(DAY)
    assert start_puzzle(evening, who="Ben").view().history == ()
    evening.leave()
    play_a_round(table := start_puzzle(evening))
    table.play(End(0))
    assert evening.figures() == [("Ann", 0, 0)]


def test_nobody_takes_the_seat_of_the_puzzles_computer(open_evening):
    evening, replies = open_evening("Ann", "Ben", "Chi"), []
    pawn = start_puzzle(evening).view().seats[0].pawn
    evening.settle()
    evening.run(
        commands.HandOver(pawn, Seat.of(evening.register.called("Ben"))), reply=replies.append
    )
    evening.settle()  # a move waits for a write that is under way
    assert [one.key for one in replies] == ["error.puzzle_giver"]


def test_ten_guessers_share_nine_seats():
    seats = puzzle_seats([seat_for(name) for name in "ABCDEFGHIJ"])
    assert (len(seats), sum(len(seat.people) for seat in seats)) == (10, 10)


@pytest.mark.parametrize("words", [["2026-02-30"], ["soon"], ["--bots", "2"]])
def test_bad_usage_of_the_flag_is_named(home, monkeypatch, capsys, words):
    monkeypatch.setenv("HUES_HOME", str(home.folder))
    assert main(["--daily", *words]) == 2
    assert "--daily" in capsys.readouterr().err


def test_a_first_pawn_cannot_be_taken_back_once_the_second_cue_has_shown():
    seats = puzzle_seats([seat_for("Ann")])
    table = Table(Setup(seats, rules=Rules(True, quiz=5), daily=str(DAY)))
    for move in (Pick(0, square_named("H15")), Cue(0, "moss"), Guess(1, square_named("A1"))):
        table.play(move)
    assert table.undoable() == (1, "guess")
    table.play(Cue(0, "wet stone"))
    assert table.undoable() is None
