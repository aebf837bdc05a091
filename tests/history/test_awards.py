import pytest

from game.engine.moves import (
    Cue,
    End,
    Guess,
    Join,
    Next,
    Pick,
    Skip,
    Takeover,
)
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.squares import square_named
from game.engine.table import Table
from game.history.awards import awards
from tests.drivers.past_games import played_game
from tests.drivers.seats import seat_for


def table_after(*rounds):
    table = Table(Setup(tuple(map(seat_for, "ABC")), rules=Rules(free_pick=True)))
    for cue, *guesses in rounds:
        giver = table.view().giver
        table.play(Pick(giver, square_named("H15")))
        table.play(Cue(giver, cue))
        for guess in guesses:
            table.play(Guess(table.view().turn, square_named(guess)))
        table.play(Skip(giver))
        table.play(Next(giver))
    return table


def played(*rounds):
    return table_after(*rounds).view()


def won(view):
    return [(one.kind, one.earner.name, one.amount, one.round_number) for one in awards(view)]


def test_each_award_goes_to_whoever_earned_it():
    view = played(("dust", "A1", "H17"), ("pearl", "H16", "H15"))
    assert won(view) == [
        ("best_cue", "B", 5, 2),
        ("sharpest_eye", "C", 3, 2),
        ("wildest_miss", "B", 14, 1),
    ]
    assert [award.cue for award in awards(view)] == ["pearl", "pearl", "dust"]


def test_nobodys_only_award_is_the_wildest_miss():
    view = played(("dust", "H17", "A1"), ("pearl", "H16", "H15"))
    assert won(view)[1:] == [("sharpest_eye", "A", 3, 2), ("fine_guess", "C", 2, 2)]


def test_nothing_is_awarded_that_nobody_earned():
    assert awards(played()) == []
    assert awards(played((None, "A1", "A2"))) == []


def test_a_takeover_inherits_no_award():
    table = table_after(("dust", "H15", "A1"))
    table.play(Takeover(0, seat_for("Newcomer")))
    table.play(Takeover(1, seat_for("Latecomer")))
    assert won(table.view()) == [("best_cue", "A", 3, 1), ("sharpest_eye", "B", 3, 1)]


@pytest.mark.parametrize("seats", [4, 6, 10])
def test_everybody_off_the_podium_has_an_award_of_their_own(seats):
    for number in range(4):
        view = played_game([seat_for(name) for name in "ABCDEFGHIJ"[:seats]], number).view()
        given = awards(view, room=7)
        off = {view.seats[seat] for seat in view.in_play if view.standings.place(seat) > 3}
        assert off <= {award.earner for award in given}
        assert len(given) <= 7


def test_own_awards_are_true_even_for_those_who_scored_nothing():
    table = Table(Setup(tuple(map(seat_for, "ABCDEF")), rules=Rules(free_pick=True)))
    table.play(Pick(0, square_named("H15")))
    table.play(Cue(0, "pearl"))
    for seat, name in enumerate(("H15", "H16", "H17", "H19", "A1"), 1):
        table.play(Guess(seat, square_named(name)))
    table.play(Skip(0))
    table.play(Join(6, seat_for("G")))
    table.play(End(0))
    assert won(table.view())[2:] == [
        ("fine_guess", "D", 1, 1),
        ("so_close", "E", 4, 1),
        ("explorer", "F", 14, 1),
        ("good_company", "G", 0, 1),
    ]
