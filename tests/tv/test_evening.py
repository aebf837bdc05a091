"""Resuming, undoing, coming and going, the timer, and what is remembered."""

import threading

import pygame
import pytest

from game.colour.board import CLASSIC
from game.engine.moves import (
    Join,
    Leave,
    Rename,
    Timeout,
)
from game.engine.seats import Level
from game.engine.squares import Square
from game.engine.state import Phase
from game.storage.save_file import SaveFile
from game.tv.scenes.overlays.keyboard import KeyboardScene
from tests.drivers.seats import seat_for

pytestmark = pytest.mark.usefixtures("unpainted")


def names(tv):
    return [tv.view.seats[seat].name for seat in tv.view.in_play]


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase is not Phase.OVER])
def test_continue_goes_on_at_the_same_move_with_the_secret_hidden(open_tv, phase):
    tv = open_tv("ABC")
    tv.play_to(phase)
    view = tv.view
    tv = open_tv()
    tv.tap("continue")
    assert tv.view == view
    assert not tv.scene.shows_secret


def test_a_new_game_asks_before_it_replaces_an_unfinished_one(open_tv):
    open_tv("ABC").play_to(Phase.FIRST_GUESS)
    tv = open_tv()
    tv.tap("play", "start")
    assert "unfinished game" in tv.text
    tv.tap("no", "start", "yes", "back", "back", "continue")
    assert tv.view.phase is Phase.FIRST_GUESS


def test_a_game_from_the_command_line_leaves_an_unfinished_one_to_continue(open_tv):
    open_tv("ABC").play_to(Phase.FIRST_GUESS)
    tv = open_tv("XYZ")
    tv.tap("pause", "end", "yes", "again", "pause", "end", "yes", "menu", "continue")
    assert names(tv) == ["A", "B", "C"]


def test_a_damaged_save_is_explained_and_the_last_good_state_offered(open_tv, tmp_path):
    open_tv("ABC").play_to(Phase.SECOND_CUE)
    open_tv()
    (save,) = (tmp_path / "saves").glob("*.json")
    save.write_bytes(b"\0" * 100)
    tv = open_tv()
    assert "damaged" in tv.text
    tv.tap("ok", "continue")
    assert tv.view.pawns


def test_a_broken_settings_file_is_explained_and_play_goes_on(open_tv, tmp_path):
    (tmp_path / "config.toml").write_text("language = = 3")
    tv = open_tv()
    assert "line 1" in tv.text
    tv.tap("ok", "language")
    assert tv.session.files.unsaved
    assert "dòng 1" in tv.text
    tv.tap("ok")
    tv.start_game()
    assert tv.view.phase is Phase.PICK
    assert (tmp_path / "config.toml").read_text() == "language = = 3"


@pytest.fixture
def stalled(open_tv, monkeypatch):
    """B's pawn is being written to a disk that hangs, and C's waits for it."""
    tv = open_tv("ABCD")
    tv.play_to(Phase.FIRST_GUESS)
    disk, write = threading.Event(), SaveFile.write
    monkeypatch.setattr(SaveFile, "write", lambda *given: disk.wait(30) and write(*given))
    with monkeypatch.context() as patch:
        patch.setattr(tv.files.saves, "flush", lambda: None)
        tv.guess(Square(0, 0))
        tv.guess(Square(5, 5))

        def mend():
            patch.undo()
            disk.set()
            tv.wait()
            tv.wait()

        yield tv, mend
        disk.set()


def test_a_slow_disk_holds_back_the_next_move_but_not_the_picture(stalled):
    tv, mend = stalled
    tv.tap_square(Square(6, 6))
    assert "G7" in tv.text
    tv.tap("confirm")
    assert len(tv.view.pawns) == 1
    mend()
    assert [pawn.square.name for pawn in tv.view.pawns] == ["A1", "F6"]
    assert not tv.ui.toast


def test_a_move_that_waits_for_the_disk_is_not_lost_or_undone_unseen(stalled):
    tv, mend = stalled
    tv.tap("pause")
    assert "undo" not in tv.buttons
    tv.tap("end", "menu")
    mend()
    tv.tap("continue")
    assert len(tv.view.pawns) == 2


def test_undo_says_whose_move_it_takes_back(open_tv):
    tv = open_tv(["Ann", "Bo", seat_for("Cy", computer=Level.NORMAL)])
    tv.play_to(Phase.SECOND_CUE, iter(["lemon"]))
    tv.tap("pause")
    assert "Undo Bo's pawn" in tv.text
    tv.tap("undo")
    assert "Took back Bo's pawn" in tv.text
    assert (tv.view.pawns, tv.view.turn) == ((), 1)


def test_undo_stops_at_the_reveal(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.SECOND_CUE)
    tv.tap("skip")
    assert "Nobody will place a second pawn" in tv.text
    tv.tap("yes", "pause")
    assert tv.view.phase is Phase.SCORED
    assert "undo" not in tv.buttons


def test_coming_going_and_renaming_are_moves_in_the_record(open_tv):
    tv = open_tv("ABCD")
    tv.play_to(Phase.FIRST_GUESS)
    tv.tap("pause", "players", "add", "unnamed", "player:fish", "rename", "clear")
    tv.type("Lan")
    tv.tap("done", "done", "player:heart", "remove", "yes")
    assert names(tv) == ["A", "C", "D", "Lan"]
    assert [type(move) for move in tv.session.game.table.moves[2:]] == [Join, Rename, Leave]
    tv.tap("done", "resume")
    assert tv.view.turn == 2


def test_a_computer_that_takes_over_asks_for_the_spoken_cue(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.FIRST_GUESS)
    tv.tap("pause", "players", "player:heart", "remove", "yes", "done", "done", "resume")
    assert isinstance(tv.scene, KeyboardScene)
    tv.type("lemon")
    tv.tap("done")
    tv.wait(3)
    assert tv.view.cues == ("lemon",)
    assert [pawn.seat for pawn in tv.view.pawns] == [1]
    tv.tap("pause", "players", "player:heart", "level:person")
    tv.tap(next(key for key in tv.buttons if key.startswith("regular:")))
    assert names(tv) == ["A", "B", "C"]
    assert not tv.view.has_computer


def test_a_computer_says_when_it_does_not_know_a_cue(open_tv):
    tv = open_tv(["A", "B", seat_for("C", computer=Level.HARD)])
    tv.play_to(Phase.FIRST_GUESS, iter(["qzxvjk"]))
    tv.guess(Square(3, 3))
    tv.wait(1.2)
    assert "I don't know “qzxvjk”, so I'll follow the others." in tv.text


def test_the_timer_stops_during_pause_and_running_out_is_a_move(open_tv):
    tv = open_tv("ABC", {"rules.timer": 15})
    tv.wait(19)
    tv.play_to(Phase.FIRST_GUESS)
    tv.wait(10)
    tv.tap("pause")
    tv.wait(60)
    tv.tap("resume")
    assert tv.view.turn == 1
    tv.wait(5)
    assert isinstance(tv.session.game.table.moves[-1], Timeout)
    assert "Time is up for B" in tv.text
    tv.wait(31)
    assert (tv.view.phase, tv.view.pawns) == (Phase.SCORED, ())


def test_the_line_up_and_the_settings_are_remembered(open_tv):
    tv = open_tv()
    tv.add("person", "computer")
    tv.tap("player:heart", "remove")
    tv.tap("player:moon", "colour_help", "pawn:tree", "earlier", "done")
    tv.tap("play")
    tv.set_options("rules", {"rules.free_pick": True, "rules.timer": 15})
    tv.tap("back")
    tv.set_options("settings", {"sound.volume": 60, "display.margin": 1})
    tv.tap("language")
    tv = open_tv()
    assert [(one.pawn, one.colour_help, one.computer) for one in tv.session.seats] == [
        ("tree", True, None),
        ("star", False, None),
        ("cat", False, None),
        ("fish", False, Level.NORMAL),
    ]
    settings = tv.ui.settings
    assert (settings.rules.free_pick, settings.rules.timer) == (True, 15)
    assert (settings.sound.volume, settings.display.margin) == (60, 1)
    assert "Hôm nay ai chơi?" in tv.text


def test_the_language_switches_in_the_middle_of_a_turn(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.FIRST_GUESS)
    tv.tap_square(Square(2, 2))
    tv.key(pygame.K_ESCAPE)
    tv.set_options("settings", {"language": "vi"})
    tv.tap("resume")
    assert "Đặt quân" in tv.text
    assert tv.scene.ghost == Square(2, 2)


def test_quitting_takes_a_confirmation(open_tv):
    tv = open_tv("ABC")
    tv.tap("pause", "end", "quit")
    assert not tv.ui.quitting
    tv.tap("yes")
    assert tv.ui.quitting


def test_one_tap_saves_the_recap_as_a_picture(open_tv, tmp_path):
    tv = open_tv("ABC")
    tv.play_to(Phase.SCORED)
    tv.tap("pause", "end", "yes", "save")
    (file,) = (tmp_path / "pictures").glob("*.png")
    picture = pygame.image.load(file)
    swatch = CLASSIC.colours[tv.view.history[0].target]
    assert pygame.mask.from_threshold(picture, swatch, (1, 1, 1)).count() > 190 * 100
    assert "Picture saved" in tv.text


def test_hints_end_with_the_first_game(open_tv):
    tv = open_tv("ABC")
    tv.play_to(Phase.FIRST_GUESS)
    assert "The closer your pawn" in tv.text
    tv.play_out()
    tv.tap("again")
    tv.play_to(Phase.FIRST_GUESS)
    assert "The closer your pawn" not in tv.text
    tv.tap("pause")
    tv.set_options("settings", {"help.hints": not tv.ui.settings.help.hints})
    tv.tap("resume")
    tv.play_out()
    tv.wait(2)
    assert tv.ui.settings.help.hints
