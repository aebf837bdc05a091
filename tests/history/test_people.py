"""Who is who, what they are credited with, and correcting it."""

import errno
from pathlib import Path

import pytest
from game.history.corrections import Corrections, Naming, read_corrections, write_corrections
from game.history.past_view import past_view

from game.colour.board import CLASSIC
from game.engine.moves import End, Rename, Takeover
from game.engine.seats import Level
from game.history.album import album_of
from game.session.lobby import new_person_id
from game.words.i18n.notices import os_cause
from tests.drivers.past_games import keep, played_game
from tests.drivers.seats import seat_for
from tests.engine.games import play_round

SAMPLE = Path(__file__).parents[1] / "samples" / "people-format-1.json"


def correct(home, change, *arguments):
    outcomes = []
    change(*arguments, outcomes.append)
    home.history.flush()
    (failure,) = outcomes
    return failure


def test_one_name_under_ids_that_the_game_made_is_one_person(home):
    home.add("Ben", "Ann", "Chi")
    later = new_person_id()
    home.add("Ben", seat_for("ANN", "moon", colour_help=True, id=later, free_pick=True), "Chi")
    assert home.figures() == [("ANN", 2, 2), ("Ben", 2, 0), ("Chi", 2, 0)]
    ann = seat_for("ANN", "moon", None, True, "name:ann", True)
    assert home.history.regular(later) == home.history.regular_named(" ann ") == ann


def test_namesakes_with_chosen_ids_or_at_one_table_are_two_people(home):
    home.add("Ben", seat_for("Sam", id="big"), "Chi")
    home.add("Ben", seat_for("Sam", id="little"), "Chi")
    twins = [seat_for(team, members=(seat_for("Lan", id=new_person_id()),)) for team in "XY"]
    home.add("Ben", *twins)
    assert [one for one in home.figures() if one[0] in ("Sam", "Lan")] == [
        ("Lan", 1, 0),
        ("Lan", 1, 1),
        ("Sam", 1, 1),
        ("Sam", 1, 1),
    ]


def test_an_id_keeps_its_games_under_a_new_name(home):
    home.add("Ben", seat_for("Ann", id="a"), "Chi")
    home.add("Ben", seat_for("Annie", id="a"), "Chi")
    assert ("Annie", 2, 2) in home.figures()


def test_a_seat_called_after_its_pawn_is_nobody_until_it_is_named(home):
    for name in ("Ann", "Ben"):
        table = home.table(
            seat_for("Star", "star"), seat_for("Heart", "heart"), seat_for("Mèo", "cat")
        )
        play_round(table, {1: "H15"})
        table.play(Rename(1, name))
        table.play(End(0))
        home.keep(table)
    assert home.figures() == [("Ann", 1, 1), ("Ben", 1, 1)]


def test_team_members_are_people_and_teams_and_computers_are_not(home):
    owls = seat_for("Owls", members=(seat_for("Ann"), seat_for("Ben"), seat_for("Player 3")))
    home.add("Chi", owls, seat_for("Ann", computer=Level.EASY))
    assert home.figures() == [("Ann", 1, 1), ("Ben", 1, 1), ("Chi", 1, 0)]


def test_a_teams_pawn_does_not_replace_a_persons_own(home):
    home.add("Chi", seat_for("Ann", "tree"), "Ben")
    home.add("Chi", seat_for("Owls", "fish", members=(seat_for("Ann"), seat_for("Dan"))), "Ben")
    assert [home.read().named(name).player.pawn for name in ("Ann", "Dan")] == ["tree", "fish"]


def test_a_computers_rounds_are_never_a_persons(home):
    table = home.table("Ben", "Chi", "Ann")
    play_round(table, {2: "H16"})
    table.play(Takeover(2, seat_for("Ann", computer=Level.HARD, id="name:ann")))
    play_round(table, {2: "H15"})
    table.play(End(0))
    assert home.keep(table).view().standings.winners == (2,)
    ((_, part),) = home.read().named("Ann").finished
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
    names = [one.name for one in home.history.regulars([seat_for("ben", id="new")])]
    assert names == ["Ann", "Chi", "Dan", "Eve", "Fay"]


def test_corrections_outlive_the_index_and_touch_no_record(home):
    home.add("Ben", "Ann", "Chi")
    home.add("Benny", "Ann", "Dan")
    records = {path: path.read_bytes() for path in (home.folder / "games").iterdir()}
    named = home.read().named
    assert correct(home, home.history.rename, named("Ann"), "Mum") is None
    assert correct(home, home.history.merge, named("Benny"), named("Ben")) is None
    assert correct(home, home.history.forget, named("Chi"), None) is None
    home.restart_without_the_index()
    assert home.figures() == [("Ben", 2, 0), ("Dan", 1, 0), ("Mum", 2, 2)]
    assert {path: path.read_bytes() for path in records} == records


def test_forgetting_removes_every_trace_and_lets_them_start_afresh(home):
    players = [seat_for("Quinn"), seat_for("Ben"), seat_for("Chi")]
    keep(home.folder, table := played_game(players), "first")
    unfinished = home.table(*players)
    play_round(unfinished)
    correct(home, home.history.rename, home.read().named("Quinn"), "Quincy")
    correct(home, home.history.forget, home.read().named("Quincy"), unfinished.view())
    home.keep(unfinished)
    household = home.read()
    game = household.games[0]
    view = past_view(home.folder, household, game, "Someone")
    assert home.history.regular("name:quinn") is None
    assert "Quin" not in repr(view) + repr(household.seats(game, "Someone"))
    assert "quin" not in (home.folder / "people.json").read_text().lower()
    theirs = {at for at, one in enumerate(table.view().history) if one.giver == 0}
    assert {view.history[at].cues for at in theirs} == {(None, None)}
    rounds = {cue.round for cue in album_of(household, CLASSIC).cues}
    assert rounds == set(range(len(view.history))) - theirs
    assert {pawn.seat for past in game.rounds() for pawn in past.pawns} == {1, 2}
    home.add("Ben", "Quinn", "Chi")
    assert ("Quinn", 1, 1) in home.figures()


@pytest.mark.parametrize("text", ['{"format": 1, "people": [', '{"format": 1, "peple": []}'])
def test_a_people_file_with_a_fault_is_named_and_kept(home, text):
    home.add("Ben", "Ann", "Chi")
    (home.folder / "people.json").write_text(text)
    ann = home.read().named("Ann")
    assert "people.json" in home.history.complaints[0].sentence("en")
    assert correct(home, home.history.rename, ann, "Mum") is None
    assert (home.folder / "damaged" / "people.json").read_text() == text
    assert ("Mum", 1, 1) in home.figures()


def test_a_newer_people_file_is_left_alone(home):
    home.add("Ben", "Ann", "Chi")
    (file := home.folder / "people.json").write_text('{"format": 2}')
    assert correct(home, home.history.rename, home.read().named("Ann"), "Mum") is not None
    assert file.read_text() == '{"format": 2}'


def test_a_failed_read_of_the_people_file_undoes_no_earlier_change(home, monkeypatch):
    def failing_read(_path):
        raise os_cause(OSError(errno.EIO, "Input/output error"))

    home.add("Ben", "Ann", "Chi")
    assert correct(home, home.history.rename, home.read().named("Ann"), "Mum") is None
    ben = home.read().named("Ben")
    with monkeypatch.context() as patch:
        patch.setattr("game.history.corrections.read_text", failing_read)
        assert correct(home, home.history.rename, ben, "Dad").code == "people_not_changed"
    assert [name for name, _, _ in home.figures()] == ["Ben", "Chi", "Mum"]


def test_the_frozen_people_file_opens_whole():
    corrections = read_corrections(SAMPLE.read_text(encoding="utf-8"))
    namings = (Naming("Bà Ngoại", ("3f9c2ab07d41", "name:grandma")),)
    assert corrections == Corrections(namings, frozenset({"5be1a0c9d27f4e68"}))
    assert read_corrections(write_corrections(corrections)) == corrections
