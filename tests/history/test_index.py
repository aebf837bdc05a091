"""The index follows games/, and no harm to it changes an answer."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.history import index
from game.history.index import Index
from tests.drivers.past_games import fill_home

RELEASED = Path(__file__).parents[1] / "samples" / "release-1.0"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    fill_home(tmp_path, 4)
    return tmp_path


@pytest.fixture
def records_read(monkeypatch):
    names, real = [], index._summary
    monkeypatch.setattr(
        index, "_summary", lambda path, *rest: names.append(path.name) or real(path, *rest)
    )
    return names


def printed(capsys):
    assert main(["history", "--json"]) == 0
    out, err = capsys.readouterr()
    assert out.count("\n") == 1
    return json.loads(out), err


def test_an_empty_home_has_no_games_and_stays_empty(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    assert printed(capsys) == ({"games": 0, "people": []}, "")
    assert list(tmp_path.iterdir()) == []


def test_released_games_count_and_an_abandoned_one_does_not(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    (tmp_path / "games").mkdir()
    for name in ("tie", "ten-players", "joins-and-leaves", "unfinished"):
        shutil.copy(RELEASED / f"{name}.json", tmp_path / "games")
    answer, complaints = printed(capsys)
    figures = {one["name"]: (one["games"], one["wins"]) for one in answer["people"]}
    assert (answer["games"], complaints) == (3, "")
    assert (figures["Zoë"], figures["Hương"], figures["Lee"]) == ((3, 1), (3, 0), (1, 1))
    assert main(["history"]) == 0
    assert "3 finished games\nZoë: 3 games, 1 win, " in capsys.readouterr().out


def test_only_added_and_changed_records_are_read_again(home, records_read):
    games = home / "games"
    before = Index(home).update()
    records_read.clear()
    assert (Index(home).update(), records_read) == (before, [])
    (games / "00000.json").unlink()
    (games / "00001.json").rename(games / "moved.JSON")
    edited, name = games / "00002.json", before[2].participants[0].person.name
    edited.write_text(edited.read_text("utf-8").replace(name, "Quinn"), "utf-8")
    after = {game.file: game for game in Index(home).update()}
    assert sorted(records_read) == ["00002.json", "moved.JSON"]
    assert sorted(after) == ["00002.json", "00003.json", "moved.JSON"]
    assert after["00002.json"].participants[0].person.name == "Quinn"


def test_a_lost_or_damaged_index_is_rebuilt(home, records_read):
    truth, file, dice = Index(home).update(), home / "history.index", random.Random(1)
    whole = file.read_bytes()
    spoilt = [b"", dice.randbytes(3000), whole[: len(whole) // 2], whole.replace(b"Ann", b"Amy")]
    spoilt.append(b"hues 2.0 history index, format 4\n")
    for at in [*range(0, 112, 8), *dice.sample(range(len(whole)), 8)]:
        spoilt.append(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
    for data in spoilt:
        file.write_bytes(data)
        assert Index(home).update() == truth
        Index(home).update()
        records_read.clear()
        assert (Index(home).update(), records_read) == (truth, [])
    file.unlink()
    file.mkdir()  # so it can be neither read nor written
    assert Index(home).update() == truth


def test_a_damaged_record_is_named_every_time_and_left_alone(home, capsys):
    damaged = home / "games" / "00001.json"
    damaged.write_bytes(data := damaged.read_bytes()[:900])
    for _ in range(2):
        answer, complaints = printed(capsys)
        assert answer["games"] == 3
        assert complaints.count("\n") == 1
        assert str(damaged) in complaints
    assert damaged.read_bytes() == data


def test_stopping_keeps_the_work_so_far(home, records_read):
    Index(home).update(lambda: len(records_read) == 3)
    records_read.clear()
    assert (len(Index(home).update()), records_read) == (4, ["00003.json"])


def test_copies_that_index_at_once_agree(home, records_read):
    command = [sys.executable, "-m", "game", "history", "--json"]
    copies = [subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ) for _ in range(3)]
    (answer,) = {copy.communicate()[0] for copy in copies}
    assert json.loads(answer)["games"] == 4
    assert (len(Index(home).update()), records_read) == (4, [])
