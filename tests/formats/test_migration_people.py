"""Who was who in a record of format 1 or 2. The ids are those that people.json may hold."""

import pytest

from game.formats.migration_people import settle_people


def settled(players, *moves, **fields):
    settle_people(record := {"players": players, "moves": list(moves), **fields})
    entries = record["players"] + [move["player"] for move in record["moves"] if "player" in move]
    people = [one for entry in entries for one in (entry, *entry.get("members", ()))]
    return [(one["name"], one["id"]) for one in people]


@pytest.mark.parametrize(
    ("language", "names"),
    [("en", ["", "Tim", "Star 2"]), ("vi", ["Star", "", "Star 2"]), (None, ["", "", "Star 2"])],
)
def test_only_its_own_pawns_name_in_the_records_language_makes_a_seat_nobodys(language, names):
    people = settled(["Star", "Tim", "Star"], language=language)
    assert [name for name, _ in people] == names
    assert people[1][1] == "name:tim"


def test_repeated_names_and_ids_are_told_apart_as_they_were():
    players = ["Sam", "SAM", {"name": "Bo", "id": "name:sam"}]
    assert settled(players) == [("Sam", "name:sam"), ("SAM 2", "name:sam 2"), ("Bo", "name:sam+")]


def test_a_seat_that_is_named_during_the_game_has_the_id_of_its_last_name():
    moves = [{"seat": 0, "do": "rename", "text": text} for text in ("An", "Ann")]
    assert settled(["Star", "B", "C"], *moves)[0] == ("", "name:ann")
    assert settled([{"name": "Star", "id": "a1"}, "B", "C"], *moves)[0] == ("", "a1")


def test_a_newcomer_is_judged_by_the_pawn_that_they_get():
    takeover = {"seat": 2, "do": "takeover", "player": {"name": "Moon", "pawn": "cat"}}
    join = {"seat": 3, "do": "join", "player": {"name": "Fish"}}
    assert settled(["A", "B", "C"], takeover, join)[3:] == [
        ("", "name:moon"),
        ("Fish", "name:fish"),
    ]


def test_a_team_and_its_members_lose_the_names_that_the_game_gave_them():
    team = {"name": "Star", "id": "t", "members": [{"name": "Player 1", "id": "p"}, "Bạn số 2"]}
    assert settled([team, "B", "C"], language="en")[:3] == [
        ("", "t"),
        ("", "p"),
        ("Bạn số 2", "name:bạn số 2"),
    ]


def test_somebody_who_is_replaced_has_the_id_of_the_name_that_they_last_played_under():
    moves = [
        {"seat": 0, "do": "rename", "text": "An"},
        {"seat": 0, "do": "cue"},
        {"seat": 0, "do": "rename", "text": "Ann"},
        {"seat": 0, "do": "takeover", "player": {"name": "Bo"}},
    ]
    assert settled(["Star", "B", "C"], *moves)[0] == ("", "name:an")
