"""What the room sees of the computers' knowledge and pace."""

import threading

import pytest

from game.engine.moves import Cue
from game.engine.seats import Level
from game.engine.state import Phase
from tests.bots.test_learning import BY_THE_CAT, CAT, play_round, seat
from tests.drivers.past_games import keep
from tests.drivers.seats import seat_for

pytestmark = pytest.mark.usefixtures("unpainted")

BOT = seat_for("Bot", computer=Level.HARD)


def teach(tv, word, target=CAT):
    table = play_round(seat("Ann", "Ben", "Cy"), word, target, BY_THE_CAT)
    keep(tv.session.history.folder, table, word)
    tv.session.history.refresh()
    tv.wait(0.1)
    tv.wait(0.1)


def type_cue(tv, text):
    tv.play_to(Phase.FIRST_CUE)
    tv.tap("type")
    tv.type(text)
    tv.tap("done")


@pytest.mark.parametrize("referee", [True, False])
def test_an_unknown_cue_gets_try_another_and_can_be_used_anyway(open_tv, referee):
    tv = open_tv(["Ann", "Ben", BOT], {"rules.referee": referee})
    type_cue(tv, "Zuzu")
    assert "The computer doesn't know “Zuzu” yet. Try another?" in tv.text
    assert "Use it anyway" in tv.text and tv.view.cues == ()
    tv.tap("allow")
    assert tv.view.cues == ("Zuzu",)


def test_without_a_computer_nobody_asks(open_tv):
    tv = open_tv("ABC")
    type_cue(tv, "Zuzu")
    assert tv.view.cues == ("Zuzu",)


def test_a_cue_does_not_wait_for_the_lexicon(open_tv, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr("game.session.computer_turns.load_words", lambda *_: loaded.wait(60))
    tv = open_tv(["Ann", "Ben", "Cy"])
    tv.play_to(Phase.FIRST_CUE)
    view = tv.view._replace(seats=(*tv.view.seats[:2], BOT))
    computers = tv.session.computers
    computers.prepare(view, tv.session.settings)
    assert computers.would_understand("Zuzu", view, view.giver)
    loaded.set()
    tv.wait(0.1)
    assert not computers.would_understand("Zuzu", view, view.giver)


def test_it_recognises_a_word_of_another_evening_and_says_so(open_tv):
    tv = open_tv(["Ann", BOT, "Ben"])
    teach(tv, "Zuzu")
    type_cue(tv, "Zuzu")
    tv.wait(1.8)
    assert "“Zuzu”! I remember that one." in tv.text
    tv.wait(6)
    assert [pawn.square for pawn in tv.view.pawns] == [CAT]
    assert "I remember" not in tv.text


def test_the_setting_turns_learning_off(open_tv):
    tv = open_tv(["Ann", BOT, "Ben"], {"computer.learn": False})
    teach(tv, "Zuzu")
    type_cue(tv, "Zuzu")
    assert "Try another?" in tv.text


def test_it_says_that_its_cue_is_the_households_only_once_the_cue_is_out(open_tv):
    tv = open_tv([BOT, "Ann", "Ben"])
    card = tv.session.game.view_of(tv.session.game.view.giver).card
    for word, square in zip(("Zuzu", "Qiqi", "Xoxu", "Vuvu"), card, strict=True):
        teach(tv, word, square)
    while not tv.view.cues:
        assert tv.session.computers.remark is None
        tv.wait(0.3)
    assert f"“{tv.view.cues[0]}” is one of your words." in tv.text


@pytest.mark.parametrize(("cue", "seconds"), [("lemon", 2), ("zxqv", 4)])
def test_at_once_nine_computers_take_one_turns_time(open_tv, cue, seconds):
    tv = open_tv(["Ann", *[seat_for("", computer=Level.HARD)] * 9], {"rules.guessing": "at_once"})
    tv.play_to(Phase.FIRST_CUE)
    tv.session.game.submit(Cue(0, cue), overrule=True)
    started, said = tv.now, ""
    while tv.view.phase is Phase.FIRST_GUESS:
        tv.wait(0.05)
        said += tv.text
    assert tv.now - started < seconds
    assert ("I don't know “zxqv”" in said) == (cue == "zxqv")
