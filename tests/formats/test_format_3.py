"""The frozen sample of format 3 keeps its meaning."""

import json

import pytest

from game.cli import main
from game.formats.records import read_record, write_record
from game.words.i18n.notices import Warnings
from tests.engine.games import all_views
from tests.formats.test_records import fault, record
from tests.samples.spoiling import RECORD_2, RECORD_3


def test_the_record():
    table = read_record(RECORD_3.read_text("utf-8"), warnings := Warnings())
    setup, view = table.setup, table.view()
    assert (setup.daily, setup.rules.board, warnings.about("")) == ("2026-12-24", "sea", [])
    assert [(one.theme, one.cues) for one in view.history] == [
        ("food", ("mint",)),
        ("animals", ("cá voi",)),
    ]
    assert view.scores == (2, 3 * 2 + 2, 1 + 3)
    star, child, team = view.seats
    assert (star.people[0].name, child.language, child.helping_hand) == ("Star", "vi", True)
    assert [(one.name, one.colour_help) for one in team.people[1:3]] == [
        ("Bo", False),
        ("Ben", True),
    ]
    written = write_record(setup, table.moves)
    assert (read_record(written).setup, all_views(read_record(written))) == (
        setup,
        all_views(table),
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"themes": ["food", "cars"]}, 'themes[1] must be one of "food"'),
        ({"daily": "24/12/2026"}, "daily must be a date such as"),
        ({"rules": {"quiz": 21}}, "rules.quiz must be a whole number from 0 to 20"),
        ({"players": [{"name": "", "members": ["A"] * 11}]}, "members must be at most 10 people"),
    ],
)
def test_a_fault_in_what_it_adds_is_named(fields, words):
    assert words in fault(record(format=3, **fields)).sentence("en")


def test_replay_gives_stars_to_a_finished_co_op_game_only(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    game = json.loads(RECORD_2.read_text("utf-8"))
    (unfinished := tmp_path / "a.json").write_text(json.dumps(game | {"moves": game["moves"][:-1]}))
    assert main(["replay", "--json", str(RECORD_2), str(unfinished), str(RECORD_3)]) == 0
    stars = [json.loads(line)["stars"] for line in capsys.readouterr().out.splitlines()]
    assert stars == [5, None, None]  # 5 points of 6
