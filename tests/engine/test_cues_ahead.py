import random

import pytest

from game.engine.moves import Cue, Guess, Join, LastLap, Leave, Pick, Takeover
from game.engine.rules import Guessing
from game.engine.seats import Level, Person, Seat
from game.engine.squares import square_named
from game.engine.state import Phase
from tests.engine.games import (
    all_views,
    go_on,
    guess,
    new_table,
    open_round,
    play_round,
    random_turn,
    refusal,
    score_round,
)


def ahead_table(players=4, **rules):
    return new_table(players, free_pick=False, cues_ahead=True, **rules)


def prepare(table, seat, cue="moss", colour=0):
    target = table.view(seat).ahead.card[colour]
    table.play(Pick(seat, target))
    if cue:
        table.play(Cue(seat, cue))
    return target


def test_a_prepared_round_begins_with_the_first_guesses():
    table = ahead_table()
    target = prepare(table, 1)
    assert table.view().ready == {1}
    play_round(table)
    view = table.view(1)
    assert (view.phase, view.cues, view.target) == (Phase.FIRST_GUESS, ("moss",), target)
    assert view.ready == set()


def test_a_new_pick_drops_the_cue_and_a_new_cue_replaces_the_old():
    table = ahead_table()
    prepare(table, 1)
    table.play(Cue(1, "fern"))
    assert table.view(1).ahead.cue == "fern"
    target = prepare(table, 1, cue=None, colour=2)
    play_round(table)
    assert (table.view().phase, table.view(1).target) == (Phase.FIRST_CUE, target)


def test_a_cue_made_ahead_needs_a_pick_and_text_and_the_rule():
    table = ahead_table()
    assert refusal(table, Cue(1, "moss")) == "expected_pick"
    assert refusal(table, Pick(1, table.view(2).ahead.card[0])) == "not_on_card"
    prepare(table, 1, cue=None)
    assert refusal(table, Cue(1)) == "no_text"
    assert refusal(new_table(), Pick(1, square_named("A1"))) == "not_your_turn"


def test_what_waits_is_in_no_other_view():
    tables = ahead_table(), ahead_table()
    for table, cue, colour in zip(tables, ("moss", "rust"), (0, 3), strict=True):
        prepare(table, 2, cue, colour)
        score_round(table)
    one, other = map(all_views, tables)
    assert [a == b for a, b in zip(one, other, strict=True)] == [True, True, True, False, True]


@pytest.mark.parametrize("seed", range(6))
def test_each_round_has_the_card_that_it_would_have_had_without_the_rule(seed):
    cards = []
    for ahead in (False, True):
        table, seen = new_table(3 + seed, free_pick=False, seed=seed, cues_ahead=ahead), []
        while not table.view().tie_round:
            seen.append(table.view(table.view().giver).card)
            play_round(table)
        cards.append([*seen, table.view(table.view().giver).card])
    assert cards[0] == cards[1]


def test_undo_keeps_what_waits_and_takes_back_a_prepared_cue_once_its_round_has_begun():
    table = ahead_table()
    open_round(table)
    guess(table, "A1")
    target = prepare(table, 1)
    table.play(Cue(1, "fern"))
    assert table.undoable() == (1, "guess")
    table.undo()
    assert (table.view().pawns, table.view(1).ahead.cue) == ((), "fern")
    table.undo(), table.undo()
    assert table.undoable() is None
    play_round(table)
    prepare(table, 2, "rust")
    assert table.undoable() == (1, "cue")
    table.undo()
    assert (table.view().phase, table.view(1).target) == (Phase.FIRST_CUE, target)
    table.undo()
    assert (table.view().phase, table.view(2).ahead.cue) == (Phase.PICK, "rust")


def test_a_hand_stays_through_a_takeover_until_somebody_who_saw_it_sits_elsewhere():
    table = ahead_table()
    prepare(table, 1)
    hand, (mover,) = table.view(1).ahead, table.view().seats[1].people
    table.play(Takeover(1, Seat(computer=Level.EASY)))
    assert table.view(1).ahead == hand
    table.play(Takeover(2, Seat.of(mover)))
    fresh = table.view(1).ahead
    assert (fresh.target, fresh.cue) == (None, None)
    assert fresh.card == table.setup.deck[4]


def test_a_card_that_was_held_goes_to_nobody_else():
    table = ahead_table()
    play_round(table)
    held = {table.view(seat).ahead.card for seat in (0, 3)}
    table.play(LastLap(0))
    table.play(Leave(3))
    table.play(Join(4, Seat.of(Person("E"))))
    assert table.view(0).ahead is None
    assert table.view(4).ahead.card not in held


def test_tie_rounds_are_not_prepared():
    table = ahead_table(3, laps=1)
    for _ in range(3):
        score_round(table)
        go_on(table)
    assert table.view().tie_round
    assert [table.view(seat).ahead for seat in range(3)] == [None] * 3


@pytest.mark.parametrize("seed", range(12))
def test_no_theme_comes_twice_running_and_what_a_view_allows_is_what_the_rules_allow(seed):
    dice = random.Random(seed)
    table = new_table(
        dice.randint(3, 10),
        free_pick=seed % 3 == 0,
        seed=seed,
        cues_ahead=seed % 2 == 0,
        themes=True,
        guessing=dice.choice(list(Guessing)),
    )
    while (view := table.view()).phase is not Phase.OVER:
        for seat in view.in_play:
            free = next(s for s in square_named("A1").within(5) if s not in view.taken_for(seat))
            assert ("guess" in table.view(seat).may) == table.allows(Guess(seat, free))
        table.play(random_turn(table, dice))
    themes = [scored.theme for scored in view.history]
    assert all(themes) and all(map(str.__ne__, themes, themes[1:]))
