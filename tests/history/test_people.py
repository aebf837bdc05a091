"""Who is who, what they are credited with, and correcting it."""

import json

from game.cli import main
from game.colour.board import CLASSIC
from game.engine.moves import Double, End, Rename, Skip, Takeover
from game.engine.seats import Level, Person
from game.history.album import album_of
from game.people.register import new_person_id
from tests.drivers.past_games import played_game
from tests.drivers.seats import seat_for
from tests.engine.games import go_on, guess, open_round, play_round, turn


def older_id():
    return new_person_id()[:12]


def write_older_record(home, players, number=1, **fields):
    """Of format 2. The second seat wins."""
    moves = [
        {"seat": 0, "do": "pick", "square": "H15"},
        {"seat": 0, "do": "cue"},
        {"seat": 1, "do": "guess", "square": "H15"},
        {"seat": 2, "do": "guess", "square": f"A{number}"},
        {"seat": 0, "do": "skip"},
        {"seat": 0, "do": "end"},
    ]
    record = {"format": 2, "players": players, "rules": {"free_pick": True}, "moves": moves}
    (home.folder / "games").mkdir(exist_ok=True)
    (home.folder / "games" / f"{number}.json").write_text(json.dumps(record | fields))


def test_one_name_under_ids_that_an_earlier_version_made_is_one_person(home):
    home.add("Ben", "Ann", "Chi")
    later = older_id()
    home.add("Ben", seat_for("ANN", "moon", colour_help=True, id=later, free_pick=True), "Chi")
    assert home.figures() == [("ANN", 2, 2), ("Ben", 2, 0), ("Chi", 2, 0)]
    ann = Person("ANN", "name:ann", "moon", colour_help=True, free_pick=True)
    assert home.history.regular(later) == home.history.register.called(" ann ") == ann


def test_older_ids_are_matched_however_the_tone_or_apostrophe_is_written(home):
    home.add("Hòa", "D'Arcy", "Dũng")
    home.add("Hoà", "D’Arcy", "Dung")
    assert home.figures() == [("Dung", 1, 0), ("Dũng", 1, 0), ("D’Arcy", 2, 2), ("Hoà", 2, 0)]


def test_ids_of_this_version_are_never_matched_by_name(home):
    for _ in range(2):
        home.add("Ben", seat_for("Ann", id=new_person_id()), "Chi")
    assert home.figures()[:2] == [("Ann", 1, 1), ("Ann II", 1, 1)]


def test_in_an_older_record_only_the_pawns_name_in_its_own_language_is_nobody(home):
    players = [{"name": "Ann"}, {"name": "Tim", "pawn": "heart"}, {"name": "Moon", "pawn": "moon"}]
    for number in (1, 2, 3):
        write_older_record(home, players, number, language="en")
    assert home.figures() == [("Ann", 3, 0), ("Tim", 3, 3)]
    write_older_record(home, players, 4)
    assert home.figures() == [("Ann", 4, 0), ("Tim", 3, 3)]


def test_a_typed_name_is_a_person_whatever_it_is(home):
    home.add(seat_for("Star", "star"), seat_for("Tim", "heart"), seat_for("Player 3"))
    assert home.figures() == [("Player 3", 1, 0), ("Star", 1, 0), ("Tim", 1, 1)]


def test_namesakes_with_chosen_ids_or_at_one_table_are_two_people(home, monkeypatch, capsys):
    home.add("Ben", seat_for("Sam", id="big"), "Chi")
    home.add("Ben", seat_for("Sam", id="little"), "Chi")
    twins = [seat_for(team, members=(seat_for("Lan", id=older_id()),)) for team in "XY"]
    home.add("Ben", *twins)
    assert home.figures()[2:] == [("Lan", 1, 1), ("Lan II", 1, 0), ("Sam", 1, 1), ("Sam II", 1, 1)]
    monkeypatch.setenv("HUES_HOME", str(home.folder))
    main(["history", "--json"])
    names = [one["name"] for one in json.loads(capsys.readouterr().out)["people"]]
    assert sorted(names)[2:] == ["Lan", "Lan", "Sam", "Sam"]


def test_an_id_keeps_its_games_under_a_new_name(home):
    home.add("Ben", seat_for("Ann", id="a"), "Chi")
    home.add("Ben", seat_for("Annie", id="a"), "Chi")
    assert ("Annie", 2, 2) in home.figures()


def test_a_seat_without_a_name_is_nobody_until_it_is_named(home):
    for name in ("Ann", "Ben"):
        table = home.table(*(seat_for(id=new_person_id()) for _ in range(3)))
        play_round(table, {1: "H15"})
        table.play(Rename(1, name))
        table.play(End(0))
        home.keep(table)
    assert home.figures() == [("Ann", 1, 1), ("Ben", 1, 1)]


def test_team_members_are_people_and_teams_and_computers_are_not(home):
    owls = seat_for("Owls", members=(seat_for("Ann"), seat_for("Ben"), seat_for()))
    home.add("Chi", owls, seat_for("Ann", computer=Level.EASY))
    assert home.figures() == [("Ann", 1, 1), ("Ben", 1, 1), ("Chi", 1, 0)]


def test_a_teams_pawn_does_not_replace_a_persons_own(home):
    home.add("Chi", seat_for("Ann", "tree"), "Ben")
    home.add("Chi", seat_for("Owls", "fish", members=(seat_for("Ann"), seat_for("Dan"))), "Ben")
    assert [home.named(name).pawn for name in ("Ann", "Dan")] == ["tree", "fish"]


def test_a_computers_rounds_are_never_a_persons(home):
    table = home.table("Ben", "Chi", "Ann")
    play_round(table, {2: "H16"})
    table.play(Takeover(2, seat_for("Ann", computer=Level.HARD, id="name:ann")))
    play_round(table, {2: "H15"})
    table.play(End(0))
    assert home.keep(table).view().standings.winners == (2,)
    ((_, part),) = home.named("Ann").finished
    assert (part.won, part.score, part.pawns) == (False, 2, 1)


def test_an_abandoned_game_gives_peoples_cues_but_no_game(home):
    whole = played_game([seat_for("Ann"), seat_for("Bot", computer=Level.EASY), seat_for("Chi")])
    table = type(whole)(whole.setup)
    for move in whole.moves:
        if len(table.view().history) < 2:
            table.play(move)
    home.keep(table)
    assert home.figures() == [("Ann", 0, 0), ("Chi", 0, 0)]
    words = {cue.text for cue in album_of(home.read(), CLASSIC).cues}
    assert words == set(table.view().history[0].cues)


def test_those_who_played_with_the_seated_come_first(home):
    home.add("Ann", "Ben", "Chi")
    home.add("Dan", "Eve", "Fay")
    home.read()
    assert [one.name for one in home.history.regulars()][:3] == ["Dan", "Eve", "Fay"]
    names = [one.name for one in home.history.regulars([seat_for("Ben", id="name:ben")])]
    assert names == ["Ann", "Chi", "Dan", "Eve", "Fay"]


def test_a_double_counts_in_the_score_but_not_in_the_points_a_pawn(home):
    table = home.table("Chi", "Ann", "Ben", doubles=True)
    open_round(table)
    table.play(Double(1))
    guess(table, "H15", "A1")
    turn(table, Skip)
    go_on(table)
    table.play(End(0))
    home.keep(table)
    ((_, part),) = home.named("Ann").finished
    assert (part.score, part.pawn_points) == (6, 3)
