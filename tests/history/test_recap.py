from game.engine.moves import (
    Cue,
    Guess,
    Next,
    Pick,
    Skip,
)
from game.engine.rules import Rules
from game.engine.setup import Player, Setup
from game.engine.squares import square_named
from game.engine.table import Table
from game.history.recap import Award, awards


def played(*rounds):
    table = Table(Setup(tuple(map(Player, "ABC")), rules=Rules(free_pick=True)))
    for cue, *guesses in rounds:
        giver = table.view().giver
        table.play(Pick(giver, square_named("H15")))
        table.play(Cue(giver, cue))
        for guess in guesses:
            table.play(Guess(table.view().turn, square_named(guess)))
        table.play(Skip(giver))
        table.play(Next(giver))
    return table.view()


def test_each_award_goes_to_whoever_earned_it():
    view = played(("dust", "H17", "A1"), ("pearl", "H16", "H15"))
    assert awards(view) == [
        Award("best_cue", 1, 5, 2, "pearl"),
        Award("sharpest_eye", 0, 3),
        Award("wildest_miss", 2, 14, 1),
    ]


def test_nothing_is_awarded_that_nobody_earned():
    assert awards(played()) == []
    assert [award.kind for award in awards(played((None, "A1", "A2")))] == ["wildest_miss"]
