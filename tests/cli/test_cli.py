import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game import __version__
from game.cli import main
from game.engine.seats import Level
from game.formats.settings import KEYS
from game.storage.settings_file import load_settings
from tests.drivers.seats import seat_for
from tests.engine.games import new_table, open_round
from tests.samples.spoiling import AS_SAVED, CONFIG, RECORD

TOP = Path(__file__).parents[2]
SAMPLE_RESULT = {
    "scores": [3, 7, 5, 3],
    "winner": 1,
    "winners": [1],
    "over": True,
    "table_score": None,
    "stars": None,
    "rounds": [
        {"giver": 1, "target": "H15", "points": [3, 4, 3, 0]},
        {"giver": 2, "target": "J10", "points": [0, 2, 2, 3]},
        {"giver": 3, "target": "P1", "points": [0, 1, 0, 0]},
    ],
}


@pytest.fixture(autouse=True)
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "config.toml"


@pytest.fixture
def hues(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, errors=err.splitlines())

    return run


@pytest.fixture
def tv(monkeypatch):
    """Stands in for the screen, and keeps what it was started with."""
    started = SimpleNamespace()

    def play(home, **options):
        vars(started).update(options, settings=home.preferences.settings, home=home)
        home.saves.follow(table := new_table())
        open_round(table)
        return 7

    monkeypatch.setattr("game.cli.entry.play", play)
    return started


def json_lines(result):
    return [json.loads(line) for line in result.out.splitlines()]


def python(*words, environment=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    variables = os.environ | {"PYTHONPATH": str(TOP)} | (environment or {})
    return subprocess.run([sys.executable, *map(str, words)], env=variables, timeout=60, **options)


def sample_with(**fields):
    path = Path("game.json")
    path.write_text(json.dumps(json.loads(RECORD.read_bytes()) | fields))
    return path


def test_version_and_help(hues):
    assert hues("--version").out == f"hues {__version__}\n"
    assert "computer players" in hues("--help").out
    assert "trọng tài" in hues("check", "--help", "--lang", "vi").out


@pytest.mark.parametrize("way", AS_SAVED)
def test_replay_gives_scores_winner_and_rounds(hues, way):
    Path("saved.json").write_bytes(AS_SAVED[way](RECORD.read_text(encoding="utf-8")))
    result = hues("replay", "--json", "saved.json")
    assert (result.status, json_lines(result), result.errors) == (0, [SAMPLE_RESULT], [])


def test_replay_tells_the_story(hues):
    lines = hues("replay", RECORD).out.splitlines()
    assert lines[:2] == [
        'Round 1: Bà Ngoại picked H15 and gave "hoàng hôn", "ripe peach"',
        "  Ann (F13, G14): +3",
    ]
    assert lines[-2:] == ["Scores: Ann 3 (left), Bà Ngoại 7, Eve 5, Danny 3", "Winner: Bà Ngoại"]


def test_there_is_no_winner_before_the_end_or_in_a_shared_win(hues):
    moves = json.loads(RECORD.read_bytes())["moves"]
    (open_game,) = json_lines(hues("replay", "--json", sample_with(moves=moves[:-1])))
    (shared,) = json_lines(hues("replay", "--json", sample_with(moves=moves[-1:])))
    assert (open_game["winner"], open_game["winners"]) == (None, [])
    assert (shared["winner"], shared["winners"]) == (None, [0, 1, 2])


def test_replay_names_the_file_the_move_and_the_cause_and_goes_on(hues):
    moves = json.loads(RECORD.read_bytes())["moves"]
    moves[4]["square"] = "h15"
    result = hues("replay", "--json", sample_with(moves=moves), "no\nsuch\x1b", RECORD)
    assert result.status == 1
    assert json_lines(result) == [
        {"error": "H15 is taken", "move": 4},
        {"error": "there is no such file", "move": None},
        SAMPLE_RESULT,
    ]
    assert result.errors == ["game.json: move 4: H15 is taken.", "no?such?: there is no such file."]


def test_a_warning_does_not_fail_a_replay(hues):
    result = hues("replay", "--json", sample_with(sead=1))
    assert (result.status, json_lines(result)) == (0, [SAMPLE_RESULT])
    assert result.errors == ["game.json: the unknown key sead is ignored (did you mean seed?)."]


@pytest.mark.parametrize(
    "words",
    ["--lang VI config --json", "config --lang=Vi --json", "--lang en config --json --lang vi"],
)
def test_lang_works_on_either_side_of_the_subcommand(hues, words):
    (settings,) = json_lines(hues(*words.split()))
    assert settings["language"] == "vi"
    assert (settings["display"]["fullscreen"], settings["rules"]["free_pick"]) == (True, False)


def test_config_prints_its_sources_and_a_valid_settings_file(hues, own_file):
    result = hues("--config", CONFIG, "config")
    assert all(str(file) in result.out for file in (TOP / "config.toml", CONFIG, own_file))
    expected = load_settings(CONFIG).settings
    own_file.write_text(result.out, encoding="utf-8")
    assert load_settings().settings == expected


def test_a_broken_own_file_fails_config_and_only_warns_elsewhere(hues, own_file):
    own_file.write_text("\n[oops")
    config, board = hues("config", "--json"), hues("board")
    assert (config.status, config.out, board.status) == (1, "", 0)
    for result in (config, board):
        (error,) = result.errors
        assert str(own_file) in error
        assert "line 2" in error


def test_a_missing_named_file_fails_a_subcommand_but_not_the_game(hues, tv):
    assert hues("board", "--config", "none.toml").status == 1
    result = hues("--config", "none.toml")
    assert result.status == 7
    assert result.errors == [notice.sentence("en") for notice in tv.home.take_notices()] != []


def test_board_prints_csv(hues):
    header, *rows = hues("board").out.splitlines()
    assert (header, len(set(rows))) == ("square,hex", 480)
    assert all(re.fullmatch(r"[A-P]\d\d?,#[0-9a-f]{6}", row) for row in rows)
    assert [row.split(",")[0] for row in (rows[0], rows[1], rows[-1])] == ["A1", "A2", "P30"]


def test_board_prints_the_board_that_is_named_and_lists_the_others(hues):
    printed = [hues("board", name).out for name in ("classic", "sea", "dusk")]
    assert printed[0] == hues("board").out
    assert len(set(printed)) == 3
    refused = hues("board", "ocean")
    assert refused.status == 2
    assert '"classic", "sea", "dusk"' in refused.errors[0]
    assert "--board" in hues("guess", "--board", "ocean", "lemon").errors[0]


def test_check_fails_if_any_cue_is_refused(hues):
    result = hues("check", "--json", "darker", "lemon")
    darker, lemon = json_lines(result)
    assert (result.status, darker["ok"]) == (1, False)
    assert "steers" in darker["reason"]
    assert lemon == {"cue": "lemon", "ok": True, "reason": None}
    assert hues("check", "ripe peach").status == 1
    assert hues("check", "--second", "ripe peach").status == 0
    assert hues("check", "--lang", "vi", "cà chua").out == "cà chua: hợp lệ\n"


def test_guess_gives_a_square_with_its_colour_or_nulls(hues):
    result = hues("guess", "--json", "lemon", "")
    lemon, nothing = json_lines(result)
    assert f"{lemon['square']},{lemon['hex']}" in hues("board").out.splitlines()
    assert (result.status, nothing) == (0, {"cue": "", "square": None, "hex": None})


def test_plain_hues_opens_the_menu_and_closes_the_home(hues, tv):
    assert hues().status == 7
    assert (tv.lineup, tv.seed, tv.phones, tv.settings.display.fullscreen) == (
        (),
        None,
        False,
        True,
    )
    assert (tv.home.saves.busy, tv.home.saves.unfinished()) == (False, None)


def test_flags_reach_the_game_and_are_not_remembered(hues, tv, own_file):
    hues(*["--windowed", "--size", "800X600", "--lang", "vi", "--seed", "0", "--phones"])
    display = tv.settings.display
    assert (display.fullscreen, display.size, tv.settings.language) == (False, (800, 600), "vi")
    assert (tv.seed, tv.phones) == (0, True)
    hues("--host", "127.0.0.1", "--port", "0")
    assert (tv.settings.phones.host, tv.settings.phones.port) == ("127.0.0.1", 0)
    assert not own_file.exists()


def test_players_and_bots_make_the_line_up(hues, tv, own_file):
    own_file.write_text('computer.level = "hard"')
    computer = seat_for("", computer=Level.HARD)
    hues("--players", " An ,B\u200bình,", "--bots", 1)
    assert tv.lineup == (seat_for("An"), seat_for("Bình"), computer)
    hues("--bots", 2)
    assert tv.lineup == (seat_for(""), computer, computer)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("--players A,B", "come to 2"),
        ("--players A,,B", "come to 2"),
        ("--players A,B,C --bots 8", "come to 11"),
        ("--bots 1", "come to 2"),
        ("--bots -1", "--bots"),
        ("--bots 99999999999999", "--bots"),
        ("--seed x", "--seed"),
        ("--size big", "--size"),
        ("--lang xx", '"en", '),
        ("--port 70000", "--port"),
        ("--host a/b", "--host"),
        ("--nope", "--nope"),
        ("--config", "--config"),
        ("dance", "dance"),
        ("replay", "FILE"),
        ("--players A,B,C board", "--players"),
    ],
)
def test_bad_usage_exits_2_with_one_sentence(hues, tv, words, named):
    result = hues(*words.split())
    (error,) = result.errors
    assert (result.status, result.out, vars(tv)) == (2, "", {})
    assert named in error


def test_subcommands_never_import_pygame():
    commands = [["replay", str(RECORD)], ["config"], ["board"], ["check", "a"], ["guess", "lemon"]]
    program = f"import sys, game.cli\nfor words in {commands}: game.cli.main(words)\n"
    result = python("-c", program + "sys.exit('pygame' in sys.modules)")
    assert (result.returncode, result.stderr) == (0, b"")


def test_output_survives_a_console_without_unicode():
    words = ("-m", "game", "--lang", "vi", "replay", RECORD, "không")
    result = python(*words, environment={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
    assert b"Danny 3" in result.stdout


def test_piped_vietnamese_is_utf_8():
    result = python("-m", "game", "--lang", "vi", "replay", RECORD, "Nguyễn")
    assert "Bà Ngoại" in result.stdout.decode()
    assert "Nguyễn" in result.stderr.decode()


@pytest.mark.skipif(os.name == "nt", reason="Windows has no /dev/stdin")
def test_a_record_may_come_through_a_pipe():
    result = python("-m", "game", "replay", "--json", "/dev/stdin", input=RECORD.read_bytes())
    assert json.loads(result.stdout) == SAMPLE_RESULT


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    result = python("-m", "game", "replay", RECORD, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


def blocks(page, kind):
    text = (TOP / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{kind}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", ["commands.md", "record.md", "settings.md"])
def test_the_examples_in_the_docs_print_what_they_show(hues, page):
    Path("game.json").write_text(blocks("record.md", "json")[0], encoding="utf-8")
    Path("tv.toml").write_text(blocks("settings.md", "toml")[0], encoding="utf-8")
    examples = "".join(blocks(page, "console")).split("$ hues ")[1:]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        result = hues(*shlex.split(command))
        pattern = ".*".join(map(re.escape, shown.split("...")))
        printed = "".join(f"{line}\n" for line in result.errors) + result.out
        assert re.fullmatch(pattern, printed, re.DOTALL), printed


def test_the_docs_list_every_flag_and_setting(hues):
    commands, settings = (
        (TOP / "docs" / page).read_text(encoding="utf-8") for page in ("commands.md", "settings.md")
    )
    flags = set(re.findall(r"--\w+", hues("--help").out + hues("check", "--help").out))
    assert [flag for flag in flags if flag not in commands] == []
    assert [key for key in KEYS if f"`{key}`" not in settings] == []


@pytest.mark.parametrize(
    ("names", "sizes"), [(11, [3, 2, 2, 2, 2]), (25, [3, 2] * 5), (30, [3] * 10)]
)
def test_a_crowd_is_split_into_teams(hues, tv, names, sizes):
    people = [f"P{number}" for number in range(names)]
    hues("--players", ",".join(people))
    assert [len(team.members) for team in tv.lineup] == sizes
    assert [one.name for team in tv.lineup for one in team.members] == people
