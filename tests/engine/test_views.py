import pytest

from game.engine.moves import (
    Cue,
    End,
    Leave,
)
from game.engine.state import Phase
from tests.engine.games import all_views, guess, new_table, open_round, turn


def two_games_with_other_secrets(free_pick):
    tables = [new_table(free_pick=free_pick, seed=seed) for seed in (1, 2)]
    for table, target in zip(tables, ("C3", "N28"), strict=True):
        open_round(table, target)
    return tables


@pytest.mark.parametrize("free_pick", [False, True])
def test_until_the_reveal_only_the_giver_can_tell_two_secrets_apart(free_pick):
    one, other = two_games_with_other_secrets(free_pick)
    column = 0
    while one.view().phase is not Phase.SCORED:
        same = [a == b for a, b in zip(all_views(one), all_views(other), strict=True)]
        assert same == [True, False, True, True, True]
        assert one.undoable() == other.undoable()
        column += 1
        for table in (one, other):
            if table.view().phase is Phase.SECOND_CUE:
                turn(table, Cue, text="sea")
            else:
                guess(table, f"C{column}")
    assert one.view().target != other.view().target


def test_the_card_is_in_the_givers_view_alone():
    table = new_table(free_pick=False, first_giver=1)
    cards = [view.card for view in all_views(table)]
    assert cards == [None, None, table.setup.deck[0], None, None]


@pytest.mark.parametrize("do", [Leave, End])
def test_a_dropped_round_keeps_its_secret(do):
    one, other = two_games_with_other_secrets(free_pick=True)
    for table in (one, other):
        table.play(do(0))
    assert all_views(one) == all_views(other)


def test_up_next_names_whoever_really_acts_next():
    table = new_table(first_giver=1)
    open_round(table)
    for column in range(1, 8):
        promised = table.view().up_next
        if table.view().phase is Phase.SECOND_CUE:
            turn(table, Cue)
        else:
            guess(table, f"A{column}")
        assert table.view().turn == promised
