import os
import threading

import pytest

from game.engine.moves import (
    End,
)
from game.formats.records import read_record
from tests.drivers.seats import seat_for
from tests.engine.games import all_views, guess, new_table, open_round, play_round
from tests.samples.spoiling import RECORD


def records(folder):
    return [read_record(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("*.json"))]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix != ".lock"}


def codes(home):
    return [notice.code for notice in home.take_notices()]


def followed(home, **options):
    home.saves.follow(table := new_table(free_pick=False, **options))
    return table


@pytest.fixture
def interrupted(launch):
    """A game that was left in the middle of its second round."""
    table = followed(home := launch())
    play_round(table)
    open_round(table, cue="cà chua")
    home.close()
    return table


@pytest.fixture
def save(folder, interrupted):
    (file,) = (folder / "saves").glob("*.json")
    return file


def test_a_first_launch_offers_nothing_and_writes_nothing(launch, folder):
    home = launch()
    assert (home.saves.unfinished(), home.preferences.lineup(), codes(home)) == (None, (), [])
    home.close()
    assert list(folder.iterdir()) == []


def test_every_move_and_undo_reaches_the_disk(launch, folder):
    table = followed(home := launch())
    for step in (lambda: None, lambda: open_round(table), lambda: guess(table, "A1"), table.undo):
        step()
        home.saves.flush()
        assert not home.saves.busy
        assert [one.moves for one in records(folder / "saves")] == [table.moves]


def test_continue_gives_the_same_position_and_carries_on_with_its_file(launch, interrupted, save):
    home = launch()
    table = home.saves.unfinished()
    assert all_views(table) == all_views(interrupted)
    home.saves.follow(table)
    home.saves.follow(table)
    guess(table, "A1")
    assert home.saves.unfinished() is table
    home.close()
    assert list(save.parent.parent.rglob("*.json")) == [save]
    assert launch().saves.unfinished().moves == table.moves


def test_a_slow_disk_holds_up_busy_and_not_the_caller(launch, monkeypatch, save):
    home = launch()
    table, before = home.saves.unfinished(), save.read_bytes()
    writing, go_on = threading.Event(), threading.Event()

    def slow(descriptor):
        writing.set()
        go_on.wait(30)

    monkeypatch.setattr(os, "fsync", slow)
    home.saves.follow(table)
    assert writing.wait(30)
    guess(table, "A1", "A2")
    assert home.saves.busy
    assert save.read_bytes() == before
    go_on.set()
    home.saves.flush()
    assert records(save.parent)[0].moves == table.moves


def test_a_finished_game_is_kept_and_not_offered(launch, folder):
    table = followed(home := launch())
    play_round(table)
    table.play(End(0))
    assert home.saves.unfinished() is None
    home.close()
    assert [one.moves for one in records(folder / "games")] == [table.moves]
    assert list((folder / "saves").iterdir()) == []


def test_a_finished_game_left_among_the_saves_is_kept_and_replaces_nothing(launch, folder):
    for name, text in (("saves", RECORD.read_bytes()), ("games", b"older")):
        (folder / name).mkdir()
        (folder / name / "a.json").write_bytes(text)
    home = launch()
    assert home.saves.unfinished() is None
    home.close()
    assert contents(folder / "games") == {"a.json": b"older", "a-2.json": RECORD.read_bytes()}


def test_a_replaced_game_is_kept(launch, folder, interrupted):
    home = launch()
    second = followed(home, seed=2)
    open_round(second)
    moves = second.moves
    followed(home, seed=3)
    guess(second, "A1")
    home.close()
    assert {one.moves for one in records(folder / "games")} == {interrupted.moves, moves}
    assert launch().saves.unfinished().setup.seed == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data.replace(b'"skip"', b'"next"'),
        lambda data: data + b" " * 2_000_000,
    ],
    ids=["empty", "cut", "zeros", "illegal", "huge"],
)
def test_a_damaged_save_is_set_aside_and_the_spare_is_offered(launch, interrupted, save, damage):
    save.write_bytes(damaged := damage(save.read_bytes()))
    home = launch()
    assert home.saves.unfinished().moves == interrupted.moves
    (notice,) = home.take_notices()
    assert notice.code == "save_recovered"
    assert notice.details["file"].parent.name == "damaged"
    assert notice.details["file"].read_bytes() == damaged
    home.close()
    later = launch()
    assert (later.saves.unfinished().moves, codes(later)) == (interrupted.moves, [])


def test_without_a_spare_the_moves_before_the_damage_are_offered(launch, interrupted, save):
    save.with_suffix(".spare").unlink()
    save.write_bytes(save.read_bytes()[:-20])
    assert launch().saves.unfinished().moves == interrupted.moves[:-1]


def test_a_save_beyond_repair_is_still_kept(launch, folder, save):
    for file in (save, save.with_suffix(".spare")):
        file.write_bytes(b"\xff junk")
    home = launch()
    assert (home.saves.unfinished(), codes(home)) == (None, ["save_lost"])
    assert list(contents(folder / "damaged").values()) == [b"\xff junk"] * 2


def test_a_newer_save_is_refused_and_left_untouched(launch, save):
    save.write_bytes(save.read_bytes().replace(b'"format": 3', b'"format": 4'))
    before, home = contents(save.parent), launch()
    assert home.saves.unfinished() is None
    followed(home).play(End(0))
    home.close()
    (notice,) = home.take_notices()
    assert "newer version" in notice.sentence("en")
    assert contents(save.parent) == before


def test_a_failing_disk_gives_one_notice_and_play_goes_on(launch, save, spoil_disk):
    before, mend = contents(save.parent), spoil_disk()
    home = launch()
    home.saves.follow(table := home.saves.unfinished())
    for square in ("A1", "A2"):
        guess(table, square)
        home.saves.flush()
        assert not home.saves.busy
    home.preferences.change("sound.volume", 5)
    home.preferences.remember_lineup([seat_for("An")])
    home.preferences.flush()
    assert codes(home) == ["cannot_save"]
    assert contents(save.parent) == before
    mend()
    guess(table, "A3")
    home.saves.flush()
    assert records(save.parent)[0].moves == table.moves


def test_damage_on_a_failing_disk_is_recovered_without_touching_anything(
    launch, interrupted, save, spoil_disk
):
    save.write_bytes(b"{")
    before = contents(save.parent)
    spoil_disk()
    assert launch().saves.unfinished().moves == interrupted.moves
    assert contents(save.parent) == before


def test_a_home_that_cannot_be_a_folder_gives_one_notice(launch, folder):
    folder.rmdir()
    folder.write_text("in the way")
    table = followed(home := launch())
    play_round(table)
    home.preferences.change("sound.mute", True)
    home.preferences.remember_lineup([seat_for("An")])
    assert home.saves.unfinished() is table
    home.close()
    assert codes(home) == ["cannot_save"]


def test_two_copies_never_share_a_save(launch, folder, interrupted):
    first, second = launch(), launch()
    first.saves.follow(continued := first.saves.unfinished())
    assert second.saves.unfinished() is None
    other = followed(second, seed=9)
    open_round(other)
    guess(continued, "A1")
    second.saves.flush()
    assert launch().saves.unfinished() is None
    first.close()
    second.close()
    offered = {launch().saves.unfinished().moves for _ in range(2)}
    assert offered == {continued.moves, other.moves}
