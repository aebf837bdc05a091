"""A failing disk, as the players meet it."""

import os
import signal

import pytest

from game.formats.records import read_record
from game.storage.writer import CHECK_SECONDS
from game.tv.parts.signs import draw_unsaved_sign
from game.tv.render.display_list import DisplayList
from tests.drivers.failing_disk import FailingDisk
from tests.tv.test_launch import SCRIPT, run

# The game picks a square on a full disk.
IN_AN_OUTAGE = """
    from game.engine.moves import Pick
    from tests.drivers.failing_disk import FailingDisk
    app.session.files.saves.flush()
    disk = FailingDisk()
    disk.fault = "full"
    app.session.game.submit(Pick(0, app.session.game.view_of(app.session.game.view.giver).card[0]))
    app.session.files.saves.flush()
    assert app.session.files.game_unsaved
    """


def shows_the_sign(tv):
    draw_unsaved_sign(sign := DisplayList(tv.app.layout))
    return all(item in tv.app.moving.items for item in sign.items)


def saved_moves(folder):
    (save,) = folder.glob("saves/*.json")
    return read_record(save.read_text("utf-8")).moves


def test_each_outage_is_announced_and_has_a_sign_until_the_disk_catches_up(open_tv, tmp_path):
    tv = open_tv("ABCD")
    tv.take_turn()
    tv.take_turn()
    for _ in range(2):
        assert not shows_the_sign(tv)
        with FailingDisk() as disk:
            disk.fault = "read-only"
            tv.take_turn()
            tv.wait()
            assert "the disk is read-only" in tv.text
            tv.tap("ok")
            assert shows_the_sign(tv)
        tv.wait(2 * CHECK_SECONDS)
        assert saved_moves(tmp_path) == tv.session.game.table.moves
    assert not shows_the_sign(tv)


@pytest.mark.skipif(os.name == "nt", reason="a process cannot signal itself there")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_tries_once_more(tmp_path, name):
    number = int(getattr(signal, name))
    last = f"{IN_AN_OUTAGE}disk.mend(); signal.raise_signal({number}); endless(app)"
    script = SCRIPT.format(last=last).replace("loop._loop =", "endless, loop._loop = loop._loop,")
    # The tests may have been started with the signal ignored.
    heed = f"import signal; signal.signal({number}, signal.SIG_DFL)"
    result = run("-c", heed + script, "--players", "A,B,C")
    assert (result.returncode, result.stderr, len(saved_moves(tmp_path))) == (0, "", 1)


def test_a_crash_in_an_outage_does_not_claim_that_the_game_is_saved():
    result = run("-c", SCRIPT.format(last=f"{IN_AN_OUTAGE}raise KeyError"), "--players", "A,B,C")
    crash, leaving = result.stderr.splitlines()
    assert "could write neither its latest moves nor a log" in crash
    assert "could not be saved" in leaving
    assert "the disk is full" in leaving


def test_leaving_promises_nothing_in_an_outage(open_tv):
    tv = open_tv("ABCD")
    with FailingDisk() as disk:
        disk.fault = "full"
        tv.take_turn()
        tv.wait()
        tv.tap("ok", "pause", "end")
        assert "Go to menu (not saved yet)" in tv.text
        tv.tap("quit")
        assert "This game is not saved" in tv.text
        assert "You can continue" not in tv.text
