"""What version 1.0.0 wrote opens whole."""

import json

import pytest

from game.cli import main
from game.engine.seats import Level
from game.formats.records import read_lineup, read_record, write_record
from game.formats.settings import parse_settings
from game.words.i18n.notices import Warnings
from tests.drivers.seats import seat_for
from tests.engine.games import all_views
from tests.samples.spoiling import RELEASE_1


def sample(name):
    return (RELEASE_1 / name).read_text("utf-8")


@pytest.mark.parametrize("name", ["tie", "ten-players", "joins-and-leaves", "unfinished"])
def test_a_record_replays_as_it_did_and_survives_being_written_again(
    name, capsys, tmp_path, monkeypatch
):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    assert main(["replay", "--json", str(RELEASE_1 / f"{name}.json")]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out).items() >= json.loads(sample(f"{name}.replay.json")).items()
    assert printed.err == ""
    table = read_record(sample(f"{name}.json"))
    assert all_views(read_record(write_record(table.setup, table.moves))) == all_views(table)


def test_the_line_up_and_the_settings():
    assert read_lineup(sample("players.json")) == (
        seat_for("Hương", "star", colour_help=True),
        seat_for("Zoë", "fish"),
        seat_for("", "heart"),
        seat_for("", "moon", Level.HARD),
    )
    assert parse_settings(sample("config.toml"), Warnings()) == {
        "language": "vi",
        "rules.timer": 30,
        "rules.free_pick": True,
        "sound.volume": 40,
        "display.margin": 2,
        "help.hints": False,
    }
