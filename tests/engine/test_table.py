import pytest

from game.engine.errors import RuleError
from game.engine.moves import (
    ColourHelp,
    Cue,
    Guess,
    Join,
    Leave,
    Pick,
    Rename,
    Spell,
    Takeover,
    Timeout,
)
from game.engine.seats import Level, Seat
from game.engine.setup import Setup
from game.engine.squares import Square
from game.engine.state import Phase
from game.engine.table import Table
from game.people.register import Register
from game.people.showing import shown_view
from tests.drivers.seats import seat_for
from tests.engine.games import (
    all_views,
    go_on,
    guess,
    join,
    new_table,
    open_round,
    play_round,
    refusal,
    score_round,
    turn,
)

PICK = Pick(0, Square(0, 0))


def test_players_are_told_apart_by_name_and_pawn():
    players = (
        seat_for("An"),
        seat_for(" an\n", "star"),
        seat_for("\u200b", "star"),
        seat_for("x" * 30),
    )
    seated = shown_view(Register(), "en", Table(Setup(players)).view()).seats
    assert [one.name for one in seated] == ["An", "an II", "Moon", "x" * 16]
    assert seated[1].pawn == "star"
    assert len({one.pawn for one in seated}) == 4


def test_a_newcomer_gets_a_name_of_their_own_and_a_pawn_that_nobody_has_had():
    table = new_table()
    table.play(Leave(1))
    join(table, "a")
    assert shown_view(Register(), "en", table.view()).seats[4].name == "a II"
    assert len({one.pawn for one in table.view().seats}) == 5


@pytest.mark.parametrize(
    ("typed", "kept"), [(" sun\x00set\n", "sunset"), ("\u200b", None), ("x" * 50, "x" * 40)]
)
def test_cues_are_cleaned(typed, kept):
    table = new_table()
    open_round(table, cue=typed)
    assert table.view().cues == (kept,)


def test_listeners_hear_moves_and_undo_but_not_refusals():
    table, heard = new_table(), []
    table.listeners.append(lambda: heard.append(table.view().phase))
    table.play(PICK)
    refusal(table, PICK)
    table.undo()
    assert heard == [Phase.FIRST_CUE, Phase.PICK]


def test_a_listener_that_removes_itself_does_not_silence_the_next():
    table, heard = new_table(), []
    table.listeners += [lambda: table.listeners.pop(0), lambda: heard.append(True)]
    table.play(PICK)
    assert heard == [True]


def test_undo_walks_back_through_pawns_time_outs_the_cue_and_the_pick():
    table, earlier = new_table(), []
    for do, square in [(Pick, "H15"), (Cue, None), (Guess, "A1"), (Timeout, None)]:
        before = all_views(table)
        earlier.append((before, (turn(table, do, square), do.do)))
    for views, move in reversed(earlier):
        assert table.undoable() == move
        table.undo()
        assert all_views(table) == views
    with pytest.raises(RuleError, match="nothing_to_undo"):
        table.undo()


def test_undo_takes_computer_moves_along_with_the_persons():
    table = new_table(computers=(2, 3))
    open_round(table)
    guess(table, "A1", "A2", "A3")
    assert table.undoable() == (1, "guess")
    table.undo()
    assert (table.view().turn, table.view().pawns) == (1, ())


def test_computer_moves_alone_cannot_be_undone():
    table = new_table(computers=(0,))
    open_round(table)
    assert table.undoable() is None


def test_undo_stops_at_the_reveal():
    skipped, guessed = new_table(), new_table(3)
    score_round(skipped)
    open_round(guessed)
    guess(guessed, "A1", "A2")
    turn(guessed, Cue)
    guess(guessed, "B1", "B2")
    for table in (skipped, guessed):
        assert table.undoable() is None
        go_on(table)
        assert table.undoable() is None


@pytest.mark.parametrize(
    "move",
    [
        Join(4, seat_for("New")),
        Leave(3),
        Takeover(3, seat_for("New")),
    ],
)
def test_undo_stops_where_the_players_change(move):
    table = new_table()
    open_round(table)
    table.play(move)
    guess(table, "A1")
    table.undo()
    assert table.undoable() is None


def test_undo_keeps_a_new_name_and_switch_but_not_the_spelling_of_an_undone_cue():
    table = new_table()
    open_round(table)
    table.play(Spell(0, "sea"))
    table.play(Rename(1, "Bà"))
    table.play(ColourHelp(1, on=True))
    table.undo()
    view = table.view()
    assert (view.phase, view.used_cues) == (Phase.FIRST_CUE, ())
    assert (view.seats[1].name, view.seats[1].colour_help) == ("Bà", True)


def test_the_unseen_deck_has_the_drawn_cards_at_the_bottom():
    table = new_table(free_pick=False)
    play_round(table)
    assert table.unseen_deck() == table.setup.deck[2:] + table.setup.deck[:2]


def test_a_seat_keeps_its_name_although_an_earlier_holder_had_it():
    table = new_table(4)
    play_round(table)
    table.play(Takeover(2, Seat(computer=Level.EASY, title="C")))
    assert shown_view(Register(), "en", table.view()).seats[2].name == "C"
