import json

import pytest

from game.engine.moves import ColourHelp, Cue, Guess, LastLap, Leave, Spell, Takeover, Timeout
from game.engine.rules import Guessing
from game.engine.seats import Level
from game.engine.setup import Setup
from game.engine.squares import square_named
from game.engine.state import Phase
from game.engine.table import Table
from game.formats.records import read_record
from game.words.i18n.notices import Notice
from tests.drivers.seats import seat_for
from tests.engine.games import (
    go_on,
    guess,
    new_table,
    open_round,
    play_regular_rounds,
    play_round,
    refusal,
    score_round,
    turn,
)

H15, H16 = square_named("H15"), square_named("H16")


@pytest.mark.parametrize(
    ("players", "laps", "rounds"), [(3, 1, 3), (3, 3, 9), (7, 2, 14), (7, 0, 7)]
)
def test_laps(players, laps, rounds):
    assert len(play_regular_rounds(new_table(players, laps=laps))) == rounds


def test_the_current_lap_can_be_made_the_last_and_a_tie_still_follows():
    table = new_table(3, laps=3)
    for _ in range(4):
        play_round(table)
    table.play(LastLap(2))
    assert play_regular_rounds(table) == [1, 2]
    assert table.view().tie_round


def test_with_one_cue_the_first_pawns_are_scored():
    open_round(table := new_table(3, cues=1))
    guess(table, "H15", "H17")
    assert (table.view().phase, table.view().scores) == (Phase.SCORED, (2, 3, 1))


def test_at_once_pawns_share_squares_and_land_together():
    open_round(table := new_table(4, guessing=Guessing.AT_ONCE))
    table.play(Guess(3, H15))
    table.play(Guess(1, H15))
    assert table.view().acting == {2}
    assert [len(table.view(seat).pawns) for seat in (None, 0, 1, 2, 3)] == [0, 0, 1, 0, 1]
    assert refusal(table, Guess(1, H16)) == "not_your_turn"
    table.play(Timeout(2))
    assert [pawn.seat for pawn in table.view().pawns] == [3, 1]
    turn(table, Cue)
    assert refusal(table, Guess(1, H15)) == "taken"
    assert table.allows(Guess(2, H15))


def test_the_giver_gets_at_most_nine():
    open_round(table := new_table(10, guessing=Guessing.AT_ONCE))
    for square in (H15, H16):
        for seat in range(1, 10):
            table.play(Guess(seat, square))
        if square == H15:
            turn(table, Cue)
    assert table.view().scores == (9, *[5] * 9)


def test_in_coop_two_earn_the_best_guessers_points_and_nobody_wins():
    table = new_table(2, coop=True, laps=1)
    assert refusal(table, Leave(1)) == "too_few_left"
    play_round(table, {1: "H15"})
    play_round(table, {0: "H15"})
    view = table.view()
    assert (view.phase, view.scores, view.table_score, view.standings.winners) == (
        Phase.OVER,
        (4, 4),
        6,
        (),
    )


def test_a_seat_with_free_pick_draws_no_card():
    table = Table(Setup((seat_for("A"), seat_for("Kid", free_pick=True), seat_for("C"))))
    cards = []
    for giver in range(3):
        cards.append(table.view(giver).card)
        play_round(table)
    assert cards == [table.setup.deck[0], None, table.setup.deck[1]]


def test_a_card_that_was_seen_is_used_up_though_a_child_takes_the_givers_seat():
    table = new_table(3, free_pick=False)
    score_round(table)
    table.play(Takeover(0, seat_for("Kid", free_pick=True)))
    go_on(table)
    assert table.view(1).card == table.setup.deck[1]


def test_a_team_can_switch_off_the_colour_help_that_a_member_brought():
    team = seat_for("T", colour_help=True, members=(seat_for("X", colour_help=True), seat_for("Y")))
    table = Table(Setup((team, seat_for("B"), seat_for("C"))))
    table.play(ColourHelp(0, on=False))
    team = table.view().seats[0]
    assert [one.colour_help for one in (team, *team.members)] == [False] * 3


def test_a_takeover_does_not_rewrite_who_played():
    table = new_table(3, computers=[0, 1])
    play_round(table)
    for seat in (0, 1):
        table.play(Takeover(seat, seat_for(f"New {seat}")))
    (scored,) = table.view().history
    assert scored.cues_by[0].computer is scored.pawns[0].pawn.by.computer is Level.NORMAL


def test_a_spoken_cue_can_be_written_down_at_the_reveal():
    score_round(table := new_table())
    table.play(Spell(0, "sunset"))
    go_on(table)
    assert (table.view().history[0].cues, table.view().used_cues) == (("sunset",), ("sunset",))


def record(version, **fields):
    players = [{"name": name} for name in "ABC"]
    return json.dumps({"format": version, "players": players, "moves": [], **fields})


def test_only_format_2_knows_the_new_rules_and_it_refuses_unknown_ones():
    assert read_record(record(1, rules={"coop": True, "lapz": 1})).setup.rules.coop is False
    assert read_record(record(2, rules={"coop": True})).setup.rules.coop is True
    with pytest.raises(Notice, match="unknown_rule"):
        read_record(record(2, rules={"lapz": 1}))
    with pytest.raises(Notice, match="at_move"):
        read_record(record(1, moves=[{"seat": 0, "do": "last_lap"}]))
