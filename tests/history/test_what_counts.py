"""Which records are games, who won them, and when."""

import os
import shutil

import pytest

from game.engine.moves import End
from game.engine.table import Table
from game.history.index import Index
from tests.drivers.past_games import keep, played_game
from tests.drivers.seats import seat_for
from tests.engine.games import play_round

TRIO = ("Chi", "Ann", "Ben")


def cut_short(table, moves):
    shorter = Table(table.setup)
    for move in table.moves[:moves]:
        shorter.play(move)
    return shorter


def test_a_copied_record_counts_once(home):
    home.add(*TRIO)
    (record,) = (home.folder / "games").iterdir()
    shutil.copy(record, record.with_name("a copy.json"))
    assert home.figures() == [("Ann", 1, 1), ("Ben", 1, 0), ("Chi", 1, 0)]


@pytest.mark.parametrize("started", ["2026-01-01T19:00:00", ""])
def test_an_earlier_copy_of_a_game_is_the_same_game(home, started):
    table = played_game([seat_for(name) for name in TRIO])
    table.setup = table.setup._replace(started=started)
    ended_early = cut_short(table, 20)
    ended_early.play(End(0))
    for name, copy in {"a": cut_short(table, -1), "b": table, "c": ended_early}.items():
        keep(home.folder, copy, name)
    assert [game.summary.file for game in home.read().games] == ["b.json"]


def test_the_same_moves_by_others_or_on_another_day_are_other_games(home):
    table = played_game([seat_for(name) for name in TRIO])
    keep(home.folder, table, "first")
    keep(home.folder, played_game([seat_for(name) for name in ("Dan", "Eve", "Fay")]), "others")
    home.keep(table)
    assert len(home.read().games) == 3


def test_undated_games_with_one_seed_differ_by_their_rounds(home):
    for name, square in (("first", "H15"), ("second", "H16")):
        table = home.table(*TRIO)
        play_round(table)
        play_round(table, {0: square})
        keep(home.folder, table, name)
    assert len(home.read().games) == 2


def test_a_game_that_ends_before_any_reveal_is_no_game(home, printed):
    table = home.table(*TRIO)
    table.play(End(0))
    home.keep(table)
    assert (home.figures(), printed()) == ([], ["0 finished games"])


def test_nobody_wins_on_no_points(home):
    table = home.table(*TRIO)
    play_round(table, {1: "A1", 2: "A2"})
    table.play(End(0))
    home.keep(table)
    assert home.figures() == [("Ann", 1, 0), ("Ben", 1, 0), ("Chi", 1, 0)]
    assert not any(seat.won for seat in home.read().games[0].summary.seats)


def test_printed_names_cannot_be_read_as_scores(home, printed):
    home.add("Sam", "Sam 2", "Ann: 9, Bo")
    assert printed()[0] == "2026-01-01  Sam 2: 3, Sam: 2, “Ann: 9, Bo”: 0"


@pytest.mark.parametrize("started", ["1970-01-01T00:03:00+00:00", "1969-12-31T19:03:00-05:00", ""])
def test_a_game_from_a_computer_with_no_clock_has_no_date_and_is_not_the_oldest(
    home, printed, started
):
    home.add(*TRIO)
    table = home.play("Dan", "Eve", "Fay")
    table.setup = table.setup._replace(started=started)
    os.utime(keep(home.folder, table, "1970-01-01-000300-abcdef"), (180, 180))
    assert [line.split("  ")[0] for line in printed()[:2]] == ["2026-01-01", "Date unknown"]


def test_odd_file_names_and_ids_survive_the_index(home):
    table = home.play("Chi", seat_for("Ann", id="a\0'\"b"), "Ben")
    keep(home.folder, table, "ván ' 1")
    first = Index(home.folder).update()
    assert first == Index(home.folder).update() != []
