"""What Notepad, TextEdit, Word and habit do to a small file is read, or named with its cure."""

import json
import re

import pytest

from game.cli import main
from game.formats.records import read_lineup, read_record, write_record
from game.formats.settings import parse_settings, with_setting
from game.formats.textfile import decode, parse_json, parse_toml
from game.words.i18n.notices import Notice, Warnings
from tests.formats.test_records import PICK, fault, record, warnings_of
from tests.samples.spoiling import CONFIG, PLAYERS, PLAYERS_2, RECORD, RECORD_2, assert_plain


def curly(text):
    return re.sub(r'"([^"\n]*)"', "\u201c\\1\u201d", text)


def capitalised(text):
    return re.sub(r"(?m)^\W*\w", lambda found: found[0].upper(), text)


IN_JSON = {
    "copied with its fence": lambda text: f"```json\n{text}```\n",
    "full stops": lambda text: re.sub(r'("do": "\w+)', r"\1.", text),
    "curly quotes": curly,
    "curly closing quotes": lambda text: re.sub(r'(: "[^"\n]*)"', "\\1\u201d", text),
    "curly opening quotes": lambda text: text.replace(': "', ": \u201c"),
    "single quotes": lambda text: text.replace('"', "'"),
    "word": lambda text: capitalised(curly(text)),
    "python": lambda text: text.replace("true", "True").replace("null", "None"),
    "trailing commas": lambda text: re.sub(r'(?<=["\]}e0-9])(\s*[\]}])', r",\1", text),
    "comments": lambda text: "// it's mine\n" + text.replace("[\n", '[ /* "a */ # b\n'),
    "values in quotes": lambda text: re.sub(r": (\d+|true|false)\b", r': "\1"', text),
    "squares as on the TV": lambda text: re.sub(r'"([A-P])(\d+)"', r'"\1-\2"', text),
}
IN_TOML = {
    "copied with its fence": lambda text: f"```toml\n{text}```\n",
    "curly quotes": curly,
    "one curly quote": lambda text: text.replace('= "', "= \u201c"),
    "no quotes": lambda text: text.replace('"', ""),
    "python": lambda text: text.replace("true", "True").replace("false", "FALSE"),
    "word": lambda text: capitalised(curly(text)),
    "colons": lambda text: text.replace(" = ", ": "),
    "other comments": lambda text: "; mine\n// too\n" + text,
    "values in quotes": lambda text: re.sub(r"= (\d+|true|false)\b", r'= "\1"', text),
}


def rewritten(text):
    table = read_record(text)
    return write_record(table.setup, table.moves)


@pytest.mark.parametrize("edit", IN_JSON.values(), ids=IN_JSON)
def test_records_and_line_ups_read_the_same(edit):
    samples = {RECORD: rewritten, RECORD_2: rewritten, PLAYERS: read_lineup, PLAYERS_2: read_lineup}
    assert edit(RECORD_2.read_text("utf-8")) != RECORD_2.read_text("utf-8")
    for sample, read in samples.items():
        assert read(edit(text := sample.read_text("utf-8"))) == read(text)


@pytest.mark.parametrize("edit", IN_TOML.values(), ids=IN_TOML)
def test_settings_read_the_same_and_can_still_be_changed(edit):
    text = CONFIG.read_text("utf-8")
    expected, edited, warnings = parse_settings(text, Warnings()), edit(text), Warnings()
    assert edited != text
    assert parse_settings(edited, warnings) == expected
    changed = with_setting(with_setting(edited, "sound.volume", 3), "language", "en")
    assert parse_settings(changed, warnings) == expected | {"sound.volume": 3, "language": "en"}
    assert warnings.about("") == []


def test_what_stands_inside_quotes_is_never_put_right():
    texts = ["say \u201chi\u201d, Bo", "True, ]", "a // b # c", "Bo\u2019s \u2013 it's", 'a", "b']
    assert parse_json(json.dumps(texts, ensure_ascii=False)[:-1] + ",]").document == texts
    assert parse_json("[\u201cBo\u2019s\u201d, \u20135]").document == ["Bo\u2019s", -5]


@pytest.mark.parametrize("name", ["I-7", "i 7", "I07", "I \u2013 7", "7I"])
def test_a_square_may_be_spelt_in_any_plain_way(name):
    assert read_record(record(PICK | {"square": name})).moves[0].square.name == "I7"


def test_players_may_be_bare_names():
    assert rewritten(record(players=["A", "B", "C"])) == rewritten(record())


def test_format_1_ignores_what_it_always_has_and_format_2_reads_any_case():
    assert (
        read_record(record(Seed=7, rules={"laps": 1})).setup == read_record(record(rules={})).setup
    )
    assert read_record(record(Seed=7, format=2)).setup.seed == 7
    assert warnings_of(record(rules={"laps": 1})) == [
        'x.json: rules.laps is ignored, because it needs "format": 2.'
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_a_fault_comes_with_the_warning_that_explains_it(version, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("HUES_HOME", str(tmp_path))
    (file := tmp_path / "a.json").write_text(record(PICK, format=version, rules={}, free_pick=True))
    assert main(["replay", "--lang", "en", str(file)]) == 1
    fault, warning = capsys.readouterr().err.splitlines()
    assert "not on the card" in fault
    assert "free_pick is ignored (did you mean rules.free_pick?)" in warning


@pytest.mark.parametrize(
    ("read", "text", "words"),
    [
        (parse_json, '{"a": 1\n"b": 2}', "a comma or a closing bracket is missing"),
        (parse_json, '{"a" 1}', "put a colon"),
        (parse_json, "{1: 1}", "in double quotes"),
        (parse_json, '{"a": Ann}', "text needs double quotes"),
        (parse_json, '{"a": "Ann\n}', "a closing quote is missing"),
        (parse_toml, 'a = """\n\\o/"""', "backslash twice"),
        (parse_json, "{}}", "remove what follows"),
        (parse_json, '{"a": [1', "before its brackets are closed"),
        (parse_toml, "a = 1\na = 2", "there already"),
        (parse_toml, "[a]\n[a]", "there already"),
        (parse_toml, "[display", "a section starts with"),
        (parse_toml, 'a = "vi\n', "a closing quote is missing"),
        (parse_toml, "volume 3", "one setting a line"),
        (decode, b"{\\rtf1\\ansi language = vi}", "Make Plain Text"),
        (decode, b"PK\x03\x04\x14\x00", "save it as plain text"),
        (decode, b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as plain text"),
    ],
)
def test_the_cure_is_named_in_the_readers_language(read, text, words):
    with pytest.raises(Notice) as caught:
        read(text)
    assert_plain(caught.value)
    assert words in caught.value.sentence("en")
    assert not re.search(r"\b(Expect|Invalid|the|is|a|files)\b", caught.value.sentence("vi"))


def test_a_slip_in_every_player_is_told_once_and_hides_no_other():
    players, warnings = [{"name": f"P{at}", "colour_hlep": True} for at in range(11)], Warnings()
    read_lineup(json.dumps({"format": 1, "players": players}), warnings)
    slip, seat, rest = (warning.sentence("en") for warning in warnings.about("x"))
    assert "players[0].colour_help?" in slip
    assert "P10" in seat
    assert "10 more" in rest


@pytest.mark.parametrize(
    "text",
    [
        '{"players": [{"name": "No", "computer": false, "colour_help": "yes"}]}',
        "{players: [{name: 'No', computer: no, color_help: on}]}",
        '{"Format": 02, "players": [{"name": No, "computer": "none", "colour help": 1},]}',
    ],
)
def test_a_line_up_as_it_is_typed_is_the_clean_one(text):
    clean = read_lineup('{"format": 3, "players": [{"name": "No", "colour_help": true}]}')
    assert read_lineup(text, warnings := Warnings()) == clean
    assert warnings.about("") == []


def test_a_backslash_that_escapes_nothing_stands_for_itself():
    assert parse_json(r'["\o/", "a\\b\u00e9"]').document == ["\\o/", "a\\bé"]


def test_a_key_given_twice_is_a_fault_among_slips_too():
    with pytest.raises(Notice) as caught:
        parse_json("{a: {b: 1}, b: '}',\n 'a': 2,}")
    assert caught.value.sentence("en") == "line 2: a is given twice."


def test_what_format_3_added_is_not_read_from_an_older_record():
    players = [{"name": "A", "helping_hand": True}, "B", "C"]
    assert warnings_of(record(format=2, players=players)) == [
        'x.json: players[0].helping_hand is ignored, because it needs "format": 3.'
    ]
    assert 'rules.board needs "format": 3' in fault(
        record(format=2, rules={"board": "sea"})
    ).phrase("en")
    assert '"classic", "sea", "dusk"' in fault(record(format=3, rules={"board": "x"})).phrase("en")
    assert read_record(record(format=3, rules={"board": "Sea"})).setup.rules.board == "sea"
