"""The game always knows whether what is on screen is on disk, and keeps trying if it is not."""

import errno
import os
import shutil
import threading

import pytest

from game.engine.moves import End, Guess
from game.engine.rules import Guessing, Rules
from game.engine.seats import Person, Seat
from game.engine.squares import SQUARES
from game.formats.records import write_record
from game.history.live import History
from game.session.commands import AddSeat, StartGame
from game.session.session import Session
from game.storage.writer import CHECK_SECONDS
from tests.drivers.failing_disk import FailingDisk
from tests.drivers.power_cuts import cut_power
from tests.drivers.seats import seat_for
from tests.engine.games import guess, new_table, open_round, play_round
from tests.storage.test_saves import codes, followed, records


def settle(home, seconds=0):
    home.update(seconds)
    home.saves.flush()
    home.preferences.flush()


def moves_in(folder):
    return [table.moves for table in records(folder)]


@pytest.fixture
def home(launch):
    return launch()


@pytest.fixture
def table(home):
    open_round(table := followed(home))
    settle(home)
    return table


def test_moves_made_in_an_outage_arrive_without_another_move(home, table, folder, spoil_disk):
    mend = spoil_disk()
    guess(table, "A1", "A2")
    settle(home, CHECK_SECONDS)
    assert home.game_unsaved
    mend()
    settle(home, CHECK_SECONDS)
    assert (home.unsaved, moves_in(folder / "saves")) == (False, [table.moves])


def test_leaving_tries_once_more(home, table, folder, launch, spoil_disk):
    mend = spoil_disk()
    guess(table, "A1")
    home.preferences.change("sound.volume", 5)
    home.preferences.change("sound.mute", True)
    home.preferences.remember_lineup([seat_for("An")])
    settle(home)
    mend()
    assert home.close() == []
    later = launch()
    assert later.saves.unfinished().moves == table.moves
    sound = later.preferences.settings.sound
    assert (sound.volume, sound.mute) == (5, True)
    assert later.preferences.lineup() == (seat_for("An"),)


def test_leaving_in_an_outage_says_what_is_lost(home, table, folder, spoil_disk):
    spoil_disk()
    guess(table, "A1")
    home.preferences.change("sound.volume", 5)
    game, settings = (notice.sentence("en") for notice in home.close())
    assert "could not be saved" in game
    assert str(folder / "saves") in game
    assert "config.toml" in settings


@pytest.mark.parametrize("fault", ["full", "read-only", "no moves"])
@pytest.mark.parametrize("finished", [True, False])
def test_a_game_reaches_games_whole_and_is_told_of_once(home, table, folder, fault, finished):
    home.saves.kept_listeners.append((arrived := []).append)
    with FailingDisk() as disk:
        disk.fault = fault
        guess(table, "A1")
        table.play(End(0)) if finished else followed(home, seed=2)
        settle(home, CHECK_SECONDS)
        assert (home.game_unsaved, arrived) == (True, [])
    settle(home, CHECK_SECONDS)
    settle(home, CHECK_SECONDS)
    assert (home.unsaved, moves_in(folder / "games")) == (False, [table.moves])
    assert arrived == list((folder / "games").iterdir())
    assert len(records(folder / "saves")) == (not finished)


def test_every_outage_is_announced_once(home, table, spoil_disk):
    for square in ("A1", "A2"):
        mend = spoil_disk()
        guess(table, square)
        home.preferences.remember_lineup([seat_for(square)])
        settle(home, CHECK_SECONDS)
        settle(home, CHECK_SECONDS)
        assert codes(home) == ["cannot_save"]
        mend()
        settle(home, CHECK_SECONDS)
        assert (home.unsaved, codes(home)) == (False, [])


def test_broken_settings_hide_no_outage_and_are_written_once_mended(
    home, table, folder, launch, spoil_disk
):
    (folder / "config.toml").write_text("[oops")
    home.preferences.change("sound.volume", 5)
    settle(home)
    assert (home.unsaved, home.game_unsaved, codes(home)) == (True, False, ["cannot_save"])
    mend = spoil_disk()
    guess(table, "A1")
    settle(home)
    assert codes(home) == ["cannot_save"]
    mend()
    (folder / "config.toml").write_text("display.margin = 1\n")
    settle(home, CHECK_SECONDS)
    settings = launch().preferences.settings
    assert (home.unsaved, settings.sound.volume, settings.display.margin) == (False, 5, 1)


@pytest.mark.skipif(os.name == "nt", reason="a held lock cannot be deleted there")
@pytest.mark.parametrize("then", ["move", "wait", "quit"])
def test_a_deleted_home_gets_its_files_and_its_lock_back(launch, folder, then):
    (folder / "config.toml").write_text("language = 'vi'  # mine\n")
    home = launch()
    home.preferences.remember_lineup([seat_for("An")])
    open_round(table := followed(home))
    settle(home)
    shutil.rmtree(folder)
    if then == "move":
        guess(table, "A1")
    if then != "quit":
        settle(home, CHECK_SECONDS * (then == "wait"))
        assert moves_in(folder / "saves") == [table.moves]
        assert launch().saves.unfinished() is None
    assert home.close() == []
    later = launch()
    assert later.saves.unfinished().moves == table.moves
    assert later.preferences.lineup() == (seat_for("An"),)
    assert (folder / "config.toml").read_text() == "language = 'vi'  # mine\n"


@pytest.mark.skipif(os.name == "nt", reason="a held lock cannot be deleted there")
def test_if_another_copy_took_the_unguarded_game_both_go_on(home, table, folder, launch):
    next((folder / "saves").glob("*.lock")).unlink()
    other = launch()
    other.saves.follow(taken := other.saves.unfinished())
    guess(taken, "B1")
    guess(table, "A1")
    settle(other)
    settle(home)
    assert set(moves_in(folder / "saves")) == {table.moves, taken.moves}


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_file_system_without_locks_saves_and_keeps_nobody_out(launch, monkeypatch, code):
    def flock(*_arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", flock)
    play_round(table := followed(killed := launch()))
    killed.preferences.change("sound.volume", 5)
    settle(killed)
    assert (killed.unsaved, codes(killed)) == (False, [])
    later = launch()
    assert later.saves.unfinished().moves == table.moves
    assert later.preferences.settings.sound.volume == 5


@pytest.mark.parametrize("call", ["replace", "rename"])
def test_a_scanner_that_has_the_file_open_is_waited_for(home, table, folder, monkeypatch, call):
    real, refusals = getattr(os, call), [PermissionError(errno.EACCES, "in use")] * 2

    def in_use(*paths):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, call, in_use)
    table.play(End(0))
    settle(home)
    assert (refusals, codes(home), moves_in(folder / "games")) == ([], [], [table.moves])


def test_a_disk_that_never_answers_is_an_outage_and_holds_up_no_move(
    home, table, folder, monkeypatch
):
    writing, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: (writing.set(), go_on.wait(30)))
    guess(table, "A1")
    assert writing.wait(30)
    home.update(CHECK_SECONDS)
    assert (home.saves.busy, home.unsaved) == (True, False)
    with monkeypatch.context() as later:
        later.setattr("game.storage.writer._PATIENCE_SECONDS", -1)
        home.update(CHECK_SECONDS)
        assert (home.saves.busy, home.unsaved, codes(home)) == (False, True, ["cannot_save"])
    guess(table, "A2")
    go_on.set()
    settle(home)
    assert (home.unsaved, moves_in(folder / "saves")) == (False, [table.moves])


def test_a_game_that_is_only_on_offer_is_put_back_too(home, table, folder, launch):
    home.close()
    (later := launch()).saves.unfinished()
    next(folder.glob("saves/*.json")).unlink()
    later.close()
    assert moves_in(folder / "saves") == [table.moves]


def test_two_quick_adds_during_a_slow_write_seat_two(home, monkeypatch):
    session, go_on = Session(home, History(home.folder), map(seat_for, "ABC")), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: go_on.wait(30))
    session.run(StartGame(0))
    for person in ("one", "two"):
        session.run(AddSeat(Seat("cat", (Person(id=person),))))
    go_on.set()
    session.leave()
    assert {player.name for player in session.seats} == {"A", "B", "C", "Cat", "Fish"}


def test_moves_that_wait_for_one_write_share_the_next(home, folder, monkeypatch):
    session = Session(home, History(folder), map(seat_for, "ABCDEFGHIJ"))
    session.run(StartGame(0, rules=Rules(guessing=Guessing.AT_ONCE)))
    open_round(table := session.game.table)
    settle(home)
    go_on, written = threading.Event(), []

    def write(setup, moves):
        go_on.wait(30)
        written.append(len(moves))
        return write_record(setup, moves)

    monkeypatch.setattr("game.storage.save_file.write_record", write)
    for seat in range(1, 10):
        session.game.submit(Guess(seat, SQUARES[seat]))
    go_on.set()
    settle(home)
    session.update(0)
    settle(home)
    assert (written, moves_in(folder / "saves")) == ([3, 11], [table.moves])


def test_kills_and_outages_lose_nothing_that_was_claimed_as_saved(tmp_path):
    tally = cut_power(tmp_path, kills=10, seed=1)
    assert tally.moves > 100
    assert tally.outages > 5


@pytest.mark.skipif(os.name == "nt", reason="a held lock cannot be deleted there")
def test_a_game_whose_last_move_meets_a_failing_disk_is_kept_once(launch, folder, spoil_disk):
    home = launch()
    home.saves.follow(table := new_table(), replacing=False)
    open_round(table)
    home.saves.flush()
    for lock in folder.glob("saves/*.lock"):  # as on a file system that has no locks
        lock.unlink()
    mend = spoil_disk()
    table.play(End(0))
    home.saves.flush()
    assert home.saves.unfinished() is None
    home.saves.follow(new_table())
    mend()
    home.close()
    assert moves_in(folder / "games") == [table.moves]
