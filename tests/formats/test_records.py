import json
import random

import pytest

from game.engine.deck import deal
from game.engine.moves import MOVES
from game.engine.seats import Level
from game.formats.records import BadMove, read_record, salvage_record, write_record
from game.formats.textfile import decode
from game.words.i18n.notices import Notice, Warnings
from tests.drivers.seats import seat_for
from tests.samples.spoiling import RECORD, assert_plain, spoil

SAMPLE = RECORD.read_text(encoding="utf-8")
PICK = {"seat": 0, "do": "pick", "square": "H15"}
CUE = {"seat": 0, "do": "cue", "text": None}


def record(*moves, **fields):
    players = [{"name": name} for name in "ABC"]
    plain = {"format": 1, "players": players, "rules": {"free_pick": True}, "moves": moves}
    return json.dumps(plain | fields)


def fault(text):
    with pytest.raises(Notice) as caught:
        read_record(text)
    return caught.value


def warnings_of(text):
    read_record(text, warnings := Warnings())
    return [warning.sentence("en") for warning in warnings.about("x.json")]


def test_the_format_1_sample_reads_as_it_always_has():
    table = read_record(SAMPLE)
    view = table.view()
    assert {move.do for move in table.moves} == set(MOVES) - {"last_lap", "double"}
    assert table.setup.seats[2] == seat_for("Robo", "rocket", Level.HARD, id="name:robo")
    assert view.seats == (
        seat_for("Ann", "cat", id="name:ann"),
        seat_for("Bà Ngoại", "flower", colour_help=True, id="name:bà ngoại"),
        seat_for("Eve", "rocket", id="name:eve"),
        seat_for("Danny", "tree", colour_help=True, id="name:dan"),
    )
    assert [one.cues for one in view.history] == [("hoàng hôn", "ripe peach"), ("moss",), (None,)]
    assert (view.scores, view.standings.winners, view.in_play) == ((3, 7, 5, 3), (1,), (1, 2, 3))
    assert warnings_of(SAMPLE) == []


def test_a_written_record_has_the_deck_and_one_move_a_line():
    table = read_record(SAMPLE)
    written = write_record(table.setup, table.moves)
    assert json.loads(written)["deck"] == json.loads(SAMPLE)["deck"]
    assert '\n    {"seat": 1, "do": "cue", "text": "hoàng hôn"},\n' in written
    assert read_record(written).moves == table.moves


def test_optional_fields_have_defaults_and_the_deck_comes_from_the_seed():
    setup = read_record(record(rules=None)).setup
    assert (setup.first_giver, setup.rules.free_pick, setup.deck) == (0, False, deal(0))
    assert read_record(record(seed=7)).setup.deck == deal(7)


def test_letter_case_wide_letters_and_a_decimal_point_make_no_difference():
    table = read_record(record({"seat": 0.0, "do": "Pick", "square": " ｈ１５"}, seed=7.0))
    plain = read_record(record(PICK, seed=7))
    assert write_record(table.setup, table.moves) == write_record(plain.setup, plain.moves)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"format": 4, "players": 5}, "format 4, from a newer version"),
        ({"format": True}, "format must be a number from 1 to 3, not true"),
        ({"format": 0}, "format must be a number from 1 to 3, not 0"),
        ({"players": [{"name": "A"}]}, "3 to 10 players, not 1"),
        ({"players": [1, 2, 3]}, "players[0] must be an object in curly brackets, not 1"),
        ({"players": [{"name": "A"}, {}]}, "players[1].name is missing"),
        ({"players": [{"name": "A", "pawn": "dog"}]}, 'players[0].pawn must be one of "star"'),
        ({"first_giver": 3}, "a seat from 0 to 2, not 3"),
        ({"first_giver": False}, "first_giver must be a seat number"),
        ({"rules": {"free_pick": "maybe"}}, "rules.free_pick must be true or false"),
        ({"seed": "seven"}, "seed must be a whole number"),
        ({"deck": []}, "deck must be a list of at least one card"),
        ({"deck": [["A1", "A1", "H15", "P30"]]}, "deck[0] must be a list of four different"),
        ({"deck": [["A1", "Z9", "H15", "P30"]]}, "deck[0] must be"),
        ({"moves": {}}, "moves must be a list"),
    ],
)
def test_a_fault_outside_the_moves_is_named(fields, words):
    found = fault(record(**fields))
    assert words in found.sentence("en")
    assert not isinstance(found, BadMove)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (5, "moves[2] must be an object"),
        ({"do": "skip"}, "seat is missing"),
        ({"seat": True, "do": "guess", "square": "A1"}, "seat must be a seat number"),
        ({"seat": 10**30, "do": "next"}, "seat must be a seat number"),
        ({"seat": -1, "do": "next"}, "There is no seat -1"),
        ({"seat": 1, "do": "dance"}, 'do must be one of "pick"'),
        ({"seat": 1, "do": "guess"}, "square is missing"),
        ({"seat": 1, "do": "guess", "square": "Q1"}, 'a square from A1 to P30, not "Q1"'),
        ({"seat": 2, "do": "guess", "square": "A1"}, "It is B's turn"),
        ({"seat": 1, "do": "rename", "text": 5}, "text must be text"),
        ({"seat": 3, "do": "join"}, "player is missing"),
        ({"seat": 1, "do": "colour_help", "on": 2}, "on must be true or false"),
    ],
)
def test_a_bad_move_is_named_with_its_index(move, words):
    found = fault(record(PICK, CUE, move))
    assert found.index == 2
    assert words in found.sentence("en")


def test_the_first_fault_in_move_order_is_reported():
    illegal, malformed = {"seat": 0, "do": "next"}, {"seat": "x"}
    assert fault(record(PICK, illegal, malformed)).index == 1
    assert fault(record(PICK, malformed, illegal)).index == 1


@pytest.mark.parametrize(
    ("seat", "words"), [("9" * 5000, "seat must be"), ('0, "seat": 1', "seat is given twice")]
)
def test_faults_in_the_json_of_a_move_belong_to_that_move(seat, words):
    found = fault(record(PICK, {"seat": "?", "do": "cue"}).replace('"?"', seat))
    assert found.index == 1
    assert words in found.sentence("en")


def test_long_texts_are_shortened_with_a_warning():
    players = [{"name": "n" * 17}, {"name": "m" * 16}, {"name": "C"}]
    text = record(PICK, CUE | {"text": "c" * 40 + " d"}, players=players)
    assert read_record(text).view().cues == ("c" * 40,)
    assert warnings_of(text) == [
        "x.json: players[0].name is shortened to 16 characters.",
        "x.json: moves[1].text is shortened to 40 characters.",
    ]


def test_unknown_keys_warn_with_the_nearest_known_one():
    assert warnings_of(record(PICK, CUE | {"txt": "sea"}, **{"note\n": 1})) == [
        "x.json: the unknown key note? is ignored.",
        "x.json: the unknown key moves[1].txt is ignored (did you mean moves[1].text?).",
    ]


def test_a_flood_of_warnings_is_cut_short():
    warnings = warnings_of(record(**{f"key{number}": 0 for number in range(500)}))
    assert (len(warnings), warnings[-1]) == (11, "x.json: 490 more warnings are not shown.")


def test_salvage_keeps_every_whole_move_of_a_record_cut_anywhere():
    moves = read_record(SAMPLE).moves
    start = SAMPLE.index('"moves": [\n') + len('"moves": [\n')
    assert salvage_record(SAMPLE[: start - 20]) is None
    for end in range(start, len(SAMPLE), 7):
        whole = sum(
            line.count("{") == line.count("}") > 0 for line in SAMPLE[start:end].split("\n")
        )
        assert salvage_record(SAMPLE[:end]).moves == moves[:whole]


def test_a_spoilt_record_gives_a_game_or_a_plain_sentence():
    dice, codes = random.Random(1), set()
    for _ in range(1000):
        data, warnings = spoil(RECORD, dice), Warnings()
        try:
            table = read_record(decode(data), warnings)
        except Notice as notice:
            codes.add(notice.code)
            assert_plain(notice)
            salvage_record(data.decode("utf-8", "replace"))
        else:
            codes.add("read")
            assert read_record(write_record(table.setup, table.moves)).view() == table.view()
        for warning in warnings.about("x.json"):
            assert_plain(warning)
    assert codes >= {"read", "syntax", "at_move", "wrong_value", "too_deep", "bad_encoding"}
