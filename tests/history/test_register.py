"""Renaming, merging and forgetting: what they reach, and how people.json keeps them."""

import errno
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.colour.board import CLASSIC
from game.engine.moves import Cue, End, Pick, Skip, Takeover
from game.engine.rules import Rules
from game.engine.seats import Level, Person, Seat
from game.formats.people import KnownPerson, People, read_people, write_people
from game.history.album import album_of
from game.history.awards import awards
from game.history.summary import game_keys
from game.people.register import forgotten_mark
from game.session import commands
from game.session.who_is_who import after_naming
from game.words.i18n.notices import Warnings, os_cause
from tests.drivers.past_games import keep, played_game
from tests.drivers.seats import seat_for
from tests.engine.games import go_on, guess, play_round, turn

SAMPLES = Path(__file__).parents[1] / "samples"
START = commands.StartGame(0, rules=Rules(free_pick=True))
CUE = "secretword"


def rename(evening, old, new):
    evening.register.keep(replace(evening.register.called(old), name=new))
    evening.settle()


def forget(evening, name):
    evening.history.forget(evening.regular(name))
    evening.settle()


def play_a_game(evening):
    evening.run(START)
    play_round(evening.game.table, {1: "H15"})
    evening.game.table.play(End(0))
    evening.leave()
    evening.settle()


def stored(home):
    return json.loads((home.folder / "people.json").read_text("utf-8"))


def shown(view):
    """Every name and cue that a screen could take from this view."""
    seats = [*view.seats, *view.cues_by, *(award.earner for award in awards(view))]
    seats += [
        seat for one in view.history for seat in (*one.cues_by, *(p.pawn.by for p in one.pawns))
    ]
    names = [name for seat in seats for name in (seat.name, *(p.shown_name for p in seat.people))]
    return repr([names, view.cues, [one.cues for one in view.history]])


def everything_shown(evening):
    """Of the line-up, Continue, the past games with their recaps, and the album."""
    evening.settle()
    history, recaps = evening.history, []
    household = history.household
    for game in household.games:
        history.retell(game, "en", recaps.append)
    history.flush()
    views = filter(None, [*recaps, evening.unfinished])
    seats = [seat for game in household.games for seat in history.seats_of(game, "en")]
    names = [one.name for one in (*seats, *evening.seats, *household.people)]
    return repr([names, list(map(shown, views)), album_of(household, CLASSIC).cues])


def test_opening_writes_nothing_and_only_people_with_a_game_are_stored(home, open_evening):
    home.add("Ben", "Old", "Chi")
    evening = open_evening("Ann", "Ben", "Chi")
    evening.run(commands.AddSeat(Seat.of(typo := evening.register.stranger("Typo"))))
    evening.run(commands.RemovePerson(typo.id))
    evening.settle()
    assert not (home.folder / "people.json").exists()
    play_a_game(evening)
    assert stored(home)["format"] == 2
    assert sorted(one["name"] for one in stored(home)["people"]) == ["Ann", "Ben", "Chi", "Old"]


def test_needs_and_the_usual_pawn_outlive_the_line_up(home, open_evening):
    evening = open_evening("Ann", "Ben", "Chi")
    play_a_game(evening)
    needs = {"colour_help": True, "helping_hand": True, "language": "vi", "pawn": "tree"}
    ann = evening.register.keep(replace(evening.register.called("Ann"), **needs))
    evening.run(commands.RemovePerson(ann.id))
    evening.close()
    assert open_evening().register.called("ann") == ann


def test_corrections_outlive_the_index_and_touch_no_record(home, open_evening):
    home.add("Ben", "Ann", "Chi")
    home.add("Benny", "Ann", "Dan")
    records = {path: path.read_bytes() for path in (home.folder / "games").iterdir()}
    evening = open_evening()
    rename(evening, "Ann", "Mum")
    evening.register.merge(evening.regular("Benny").id, evening.regular("Ben").id)
    forget(evening, "Chi")
    home.restart_without_the_index()
    assert home.figures() == evening.figures() == [("Ben", 2, 0), ("Dan", 1, 0), ("Mum", 2, 2)]
    assert {path: path.read_bytes() for path in records} == records


def test_a_name_that_was_only_typed_and_removed_is_free_again(home, open_evening):
    home.add("Ben", "Ann", "Chi")
    evening = open_evening("Ann", "Ben", "Mum")
    evening.run(commands.RemovePerson(evening.register.called("Mum").id))
    ann = evening.register.called("Ann")
    evening.run(commands.ChangePerson(ann.id, after_naming(evening, ann, "Mum", same_person=True)))
    assert ("Mum", 1, 1) in evening.figures()


def test_two_running_copies_keep_each_others_changes(home, open_evening):
    home.add("Ben", "Ann", "Chi")
    one, other = open_evening(), open_evening()
    rename(one, "Ann", "Mum")
    forget(one, "Chi")
    other.register.keep(replace(other.register.called("Ann"), colour_help=True))
    rename(other, "Ben", "Dad")
    for evening in (one, other):
        evening.history.refresh()
        assert evening.figures() == [("Dad", 1, 0), ("Mum", 1, 1)]
        assert evening.register.called("Mum").colour_help
    assert [entry["name"] for entry in stored(home)["people"]] == ["Dad", "Mum"]


def test_forgetting_removes_every_trace_and_lets_them_start_afresh(home, open_evening, printed):
    players = [seat_for(name) for name in ("Quinn", "Ben", "Chi")]
    keep(home.folder, table := played_game(players), "first")
    evening = open_evening("Quinn", "Ben", "Chi")
    rename(evening, "Quinn", "Quincy")
    assert "Quincy" in everything_shown(evening)
    forget(evening, "Quincy")
    assert "Quin" not in everything_shown(evening) + repr(printed())
    assert "quin" not in (home.folder / "people.json").read_text().lower()
    household, rounds = evening.history.household, table.view().history
    others = {at for at, one in enumerate(rounds) if one.giver != 0}
    assert {cue.round for cue in album_of(household, CLASSIC).cues} == others
    assert {pawn.seat for past in household.games[0].rounds() for pawn in past.pawns} == {1, 2}
    evening.close()
    evening = open_evening("Ben", "Quinn", "Chi")
    play_a_game(evening)
    assert ("Quinn", 1, 1) in evening.figures() == home.figures()
    assert "Someone" in printed()[0]


@pytest.mark.parametrize("handed_over", [False, True])
def test_somebody_forgotten_in_a_saved_game_is_gone_also_once_it_is_finished(
    open_evening, printed, handed_over
):
    evening = open_evening("Quinn", "Ben", "Chi")
    play_a_game(evening)
    evening.run(START)
    table = evening.game.table
    turn(table, Pick, "H15")
    turn(table, Cue, text=CUE)
    guess(table, "H15", "H16")
    turn(table, Skip)
    go_on(table)
    if handed_over:  # as format 2 had it, with the person's name on the computer
        table.play(Takeover(0, Seat(computer=Level.EASY, title="Quinn")))
    evening.leave()
    assert CUE in everything_shown(evening)
    forget(evening, "Quinn")
    assert not {"Quinn", CUE} & set(re.findall(r"\w+", everything_shown(evening)))
    evening.close()
    evening = open_evening()
    evening.run(commands.ContinueGame())
    play_round(evening.game.table)
    evening.game.table.play(End(0))
    seen = shown(evening.game.view)
    evening.leave()
    seen += everything_shown(evening) + repr(printed())
    assert "Quinn" not in seen and CUE not in seen
    assert [(name, games) for name, games, _ in evening.figures()] == [("Ben", 2), ("Chi", 2)]


def test_forgetting_reaches_team_names_and_saves_under_an_older_id(home, open_evening, printed):
    team = seat_for("Owls of Quinn", members=(seat_for("Quinn"), seat_for("Dan")))
    home.add("Ben", team, seat_for("Quinn's fans", members=(seat_for("Eve"), seat_for("Fay"))))
    evening = open_evening()
    forget(evening, "Quinn")
    home.add("Ben", seat_for("quinn", id="0123456789ab"), "Chi")
    evening.history.refresh()
    assert "quinn" not in (everything_shown(evening) + repr(printed())).lower()


def test_a_mark_of_format_1_holds_when_its_game_has_gone_on(home, open_evening, printed):
    table = home.table("Ben", "Quinn", "Chi")
    play_round(table, {1: "H15"})
    mark = forgotten_mark(game_keys(table.view())[-1], "name:quinn")
    (home.folder / "people.json").write_text(json.dumps({"format": 1, "forgotten": [mark]}))
    table.play(Takeover(1, Seat(computer=Level.EASY, title="Quinn")))
    play_round(table)
    table.play(End(0))
    home.keep(table)
    assert "Quinn" not in everything_shown(open_evening()) + repr(printed())


SPOILT = {
    "a colon is lost": lambda text: text.replace('"name":', '"name" ?', 1).encode(),
    "in UTF-16 with a slip": lambda text: text.replace('"ids": [', '"ids": [[', 1).encode("utf-16"),
    "a wrong value": lambda text: text.replace('"star"', "7").encode(),
    "a newer format": lambda text: text.replace('"format": 2', '"format": 3').encode(),
    "cut short": lambda text: text[: text.index("forgotten") + 20].encode(),
    "emptied": lambda _: b"",
}


@pytest.mark.parametrize("spoil", SPOILT)
def test_a_broken_file_is_named_and_left_alone_and_nobody_returns(
    home, open_evening, printed, spoil
):
    home.add("Ben", "Quinn", "Chi")
    evening, file = open_evening("Ben", "Chi", "Dan"), home.folder / "people.json"
    rename(evening, "Ben", "Dad")
    forget(evening, "Quinn")
    evening.close()
    whole = file.read_text("utf-8")
    file.write_bytes(data := SPOILT[spoil](whole))
    evening = open_evening()
    assert "people.json" in evening.files.take_notices()[0].sentence("en")
    assert "Quinn" not in everything_shown(evening) + repr(printed())
    assert "people.json" in printed.warnings
    rename(evening, "Chi", "Mum")
    play_a_game(evening)
    assert (file.read_bytes(), evening.files.unsaved) == (data, True)
    file.write_text(whole, "utf-8")
    assert evening.close() == []
    assert [one[:2] for one in home.figures()] == [("Dad", 2), ("Dan", 1), ("Mum", 2)]


def test_a_deleted_comma_brings_nobody_back(home, open_evening, printed):
    home.add("Ben", "Quinn", "Chi")
    forget(open_evening(), "Quinn")
    whole = (file := home.folder / "people.json").read_text("utf-8")
    for at in (at for at, letter in enumerate(whole) if letter == ","):
        file.write_text(whole[:at] + whole[at + 1 :], "utf-8")
        assert printed()[0] == "2026-01-01  Someone: 3, Ben: 2, Chi: 0"


def test_a_misspelt_key_or_file_name_warns_and_brings_nobody_back(home, open_evening, printed):
    home.add("Ben", "Quinn", "Chi")
    forget(open_evening(), "Quinn")
    whole = (file := home.folder / "people.json").read_text("utf-8")
    file.write_text(whole.replace("forgotten", "forgoten"), "utf-8")
    assert "Quinn" not in repr(printed()) and "forgoten" in printed.warnings
    rename(open_evening(), "Ben", "Dad")
    assert "forgoten" in (home.folder / "damaged" / "people.json").read_text("utf-8")
    file.rename(file.with_name("people.json.txt"))
    assert "Quinn" not in repr(printed()) and "people.json.txt" in printed.warnings


def test_a_failed_read_undoes_no_earlier_change(home, open_evening, monkeypatch):
    def failing_read(_path):
        raise os_cause(OSError(errno.EIO, "Input/output error"))

    home.add("Ben", "Ann", "Chi")
    evening = open_evening()
    rename(evening, "Ann", "Mum")
    with monkeypatch.context() as patch:
        patch.setattr("game.people.people_file.read_text", failing_read)
        rename(evening, "Ben", "Dad")
        assert evening.files.unsaved
    assert [name for name, _, _ in home.figures()] == ["Ben", "Chi", "Mum"]
    evening.close()
    assert [name for name, _, _ in home.figures()] == ["Chi", "Dad", "Mum"]


def test_a_name_of_format_1_gets_its_needs_from_the_records(home):
    home.add("Ben", seat_for("Grandma", "tree", colour_help=True), "Chi")
    (home.folder / "people.json").write_bytes((SAMPLES / "people-format-1.json").read_bytes())
    home.history.flush()
    assert home.named("Bà Ngoại").person == Person("Bà Ngoại", "3f9c2ab07d41", "tree", True)


@pytest.mark.parametrize(
    ("version", "needs"), [(1, ()), (2, ("tree", True, True, True, "vi"))], ids=["1", "2"]
)
def test_the_frozen_people_files_open_whole(version, needs):
    text, warnings = (SAMPLES / f"people-format-{version}.json").read_text("utf-8"), Warnings()
    people = read_people(text, warnings)
    ids = frozenset(("3f9c2ab07d41", "name:grandma"))
    grandma = KnownPerson(Person("Bà Ngoại", "3f9c2ab07d41", *needs), ids)
    assert people == People((grandma,), frozenset({"5be1a0c9d27f4e68"}))
    assert read_people(write_people(people), warnings) == people
    assert warnings.about("people.json") == []
