"""What the game passes over in a file is told, and never written over."""

import json

import pytest

from game.storage.reading import read_text
from game.words.i18n.notices import Notice
from tests.drivers.seats import seat_for
from tests.engine.games import guess, open_round
from tests.storage.test_saves import codes, followed


def told(home):
    return " ".join(notice.sentence("en") for notice in home.take_notices())


def originals(folder):
    return [file.read_bytes() for file in folder.glob("damaged/*.json")]


@pytest.fixture
def save(launch, folder):
    open_round(followed(home := launch()), cue="Zoë")
    home.close()
    (file,) = folder.glob("saves/*.json")
    return file


def edit(file, old, new):
    data = file.read_bytes()
    assert old.encode() in data
    file.write_bytes(data := data.replace(old.encode(), new.encode()))
    return data


@pytest.mark.parametrize(
    ("players", "words"),
    [
        ('[{"name": "A", "colour_hlep": true}]', "did you mean players[0].colour_help?"),
        (json.dumps(list("ABCDEFGHIJK")), "K is left out, because there are only 10 seats"),
        ('["A" /* Ann */]', "comments are ignored"),
    ],
)
def test_a_line_up_that_is_not_wholly_read_is_kept(launch, folder, players, words):
    (folder / "players.json").write_bytes(
        data := b'{"format": 1, "players": %b}' % players.encode()
    )
    home = launch()
    assert home.preferences.lineup()[0].name == "A"
    assert words in told(home)
    for name in "XY":
        home.preferences.remember_lineup([seat_for(name)])
        home.preferences.flush()
    assert (codes(home), originals(folder)) == (["original_kept"], [data])


def test_the_names_in_a_team_are_cleaned_like_any_other(launch, folder):
    team = {"name": "Owls\0", "members": ["An\nh", "Bo\0"]}
    (folder / "players.json").write_text(json.dumps({"format": 2, "players": [team]}))
    owls = seat_for("Owls", members=(seat_for("An h"), seat_for("Bo")))
    assert launch().preferences.lineup() == (owls,)


def test_a_newer_line_up_is_not_claimed_to_be_saved(launch, folder):
    (folder / "players.json").write_text('{"format": 4}')
    (home := launch()).preferences.remember_lineup([seat_for("An")])
    home.preferences.flush()
    assert home.unsaved


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"do": "cue"', '"do": "clue"', '"clue"', 'not "clue"'),
        ('"seat": 0, "do": "cue"', '"seat": 1, "do": "cue"', '"cue"', "turn"),
        ('"do": "cue",', '"do": "cue"', '"cue"', "a comma"),
    ],
)
def test_a_fault_in_a_save_is_named_with_its_line(launch, save, old, new, line, words):
    lines = edit(save, old, new).decode().split("\n")
    number = next(number for number, text in enumerate(lines, 1) if line in text)
    assert (home := launch()).saves.unfinished().view().cues == ("Zoë",)
    assert f"line {number}" in (sentence := told(home))
    assert words in sentence


@pytest.mark.parametrize("has_spare", [True, False])
def test_a_save_written_as_ansi_garbles_nothing(launch, save, has_spare):
    save.write_bytes(save.read_text("utf-8").encode("cp1252"))
    if not has_spare:
        save.with_suffix(".spare").unlink()
    assert (home := launch()).saves.unfinished().view().cues == ("Zoë",) * has_spare
    assert "save the file as UTF-8" in told(home)


def test_a_save_with_harmless_slips_continues_as_edited(launch, save):
    edit(save, '"Zoë"', "\u201cChloé\u201d,")
    assert ((home := launch()).saves.unfinished().view().cues, codes(home)) == (("Chloé",), [])


@pytest.mark.parametrize("while_running", [True, False])
def test_an_edit_that_the_game_did_not_take_in_is_kept(launch, folder, save, while_running):
    home = launch()
    if while_running:
        home.saves.unfinished()
    data = edit(save, '"seed"', '"note": "ours", "seed"')
    home.saves.follow(table := home.saves.unfinished())
    guess(table, "A1")
    home.close()
    assert codes(home) == ["in_file"] * (not while_running) + ["original_kept"]
    assert originals(folder) == [data]


@pytest.mark.parametrize("ending", [".txt", ".rtf", ".docx"])
@pytest.mark.parametrize("name", ["config.toml", "players.json", "saves/ours.json"])
def test_an_ending_that_an_editor_added_is_pointed_out(launch, folder, name, ending):
    (folder / "saves").mkdir()
    (folder / f"{name}{ending}").touch()
    home = launch()
    assert (home.preferences.lineup(), home.saves.unfinished()) == ((), None)
    assert codes(home) == ["misnamed"]
    with pytest.raises(Notice) as caught:
        read_text(folder / name)
    assert f"{ending}, so rename that" in caught.value.sentence("en")
