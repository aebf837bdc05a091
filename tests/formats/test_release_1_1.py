"""A user's whole folder, as version 1.1.0 wrote it, opens as it did."""

import json
import shutil

import pytest

from game.cli import main
from game.formats.records import read_record, write_record
from game.history.live import History
from game.phones.lobby.room_file import remembered_rooms
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from tests.engine.games import all_views
from tests.samples.spoiling import RELEASE_1_1


def printed(name):
    return (RELEASE_1_1 / "printed" / name).read_text("utf-8")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return shutil.copytree(RELEASE_1_1 / "home", tmp_path / "home")


def test_each_record_replays_as_it_did_and_survives_being_written_again(home, capsys):
    files = sorted(home.glob("*s/*-*-*.json"))
    assert main(["replay", "--json", *map(str, files)]) == 0
    now = capsys.readouterr()
    for line, before in zip(
        now.out.splitlines(), printed("replay.jsonl").splitlines(), strict=True
    ):
        assert json.loads(line) == json.loads(before) | {"stars": None}
    assert now.err == ""
    for table in (read_record(file.read_text("utf-8")) for file in files):
        assert all_views(read_record(write_record(table.setup, table.moves))) == all_views(table)


def test_people_have_the_ids_that_the_release_gave_them(home):
    expected = json.loads(printed("ids.json"))
    expected["2026-12-30-021600-e083e8.json"].append("name:tim")  # typed at an English table
    for name, ids in expected.items():
        view = read_record((home / "games" / name).read_text("utf-8")).view()
        seats = [*view.playing, *(one.pawn.by for past in view.history for one in past.pawns)]
        assert {one.id for seat in seats for one in seat.people if one.name} == set(ids)


def test_the_history_keeps_its_merge_its_rename_and_its_forgetting(capsys):
    assert main(["history", "--json"]) == 0
    now, before = json.loads(capsys.readouterr().out), json.loads(printed("history.json"))
    assert now["games"] == before["games"]
    assert [one["games"] for one in now["people"] if one["name"] == "Tim"] == [1]
    assert [one for one in now["people"] if one["name"] != "Tim"] == before["people"]
    assert main(["history"]) == 0
    lines = capsys.readouterr()
    assert [name for name in ("Zed", "Dũng") if name in lines.out] == []
    assert lines.err == ""


def test_the_save_the_line_up_the_settings_and_the_room_come_back(home):
    files, history = UserFiles(load_settings()), History(home)
    session = Session(files, history)
    for seats in (session.seats, session.unfinished.playing):
        assert [[one.name for one in seat.people] for seat in seats] == [
            ["Ann"], ["Hòa", "Susan"], [""], []
        ]  # fmt: skip
        assert [one.colour_help for one in seats[1].people] == [True, False]
    assert (session.settings.sound.volume, session.settings.rules.guessing) == (40, "at_once")
    (room,) = remembered_rooms(files.rooms_folder)
    assert (room.locked, room.seed, set(room.guests.values())) == (
        True,
        4,
        {"name:ann", "name:hòa"},
    )
    assert files.take_notices() == []
    history.close()
    files.close()
