import random
from contextlib import suppress
from itertools import product

import pytest

from game.engine.deck import deal
from game.engine.errors import RuleError
from game.engine.rules import Guessing, Rules
from game.engine.setup import Setup
from game.engine.state import Phase
from game.engine.table import Table
from game.formats.records import read_record, write_record
from game.words.i18n.notices import Warnings
from tests.drivers.seats import seat_for
from tests.engine.games import all_views, new_table, random_interruption, random_turn

MOST_STEPS = 2000
DECK = deal(0)[:5]


def check_position(view):
    playing = [view.seats[seat] for seat in view.in_play]
    assert view.rules.fewest_players <= len(playing) <= 10
    assert len({one.pawn for one in playing}) == len(playing)
    assert len({one.name.casefold() for one in playing}) == len(playing)
    places = {(pawn.square, view.rules.at_once and pawn.seat) for pawn in view.pawns}
    assert len(places) == len(view.pawns)
    assert all(pawn.seat in view.in_play and pawn.seat != view.giver for pawn in view.pawns)
    assert view.phase in (Phase.SCORED, Phase.OVER) or view.target is None


def check_secrets(table):
    for view in all_views(table) if table.view().at_once else ():
        placed_now = {pawn.seat for pawn in view.pawns if pawn.number == len(view.cues)}
        assert placed_now <= {view.seat}
        assert view.seat == view.giver or not (view.target or view.card)


def check_result(view):
    seats = range(len(view.seats))
    for scored in view.history:
        assert all(0 <= scored.points(seat) <= (9 if seat == scored.giver else 5) for seat in seats)
    assert view.scores == tuple(sum(one.points(seat) for one in view.history) for seat in seats)
    if view.rules.coop:
        assert not view.standings.winners and not view.tie_round
        assert 0 <= view.table_score <= (5 if view.rules.cues == 2 else 3) * len(view.history)
        return
    (winner,) = view.standings.winners
    assert all(view.scores[seat] < view.scores[winner] for seat in set(view.in_play) - {winner})


def check_replay(table):
    record, warnings = write_record(table.setup, table.moves), Warnings()
    again = read_record(record, warnings)
    assert (again.setup, again.moves) == (table.setup, table.moves)
    assert all_views(again) == all_views(table)
    assert again.undoable() == table.undoable()
    assert warnings.about("record") == []


def play_out(table, dice, mess):
    for _ in range(MOST_STEPS):
        if table.view().phase is Phase.OVER:
            break
        if dice.random() < mess:
            with suppress(RuleError):
                table.play(random_interruption(table, dice))
        elif dice.random() < mess and table.undoable():
            table.undo()
        else:
            table.play(random_turn(table, dice))
        check_position(table.view())
        check_secrets(table)
        if dice.random() < 0.005:
            check_replay(table)
    assert table.view().phase is Phase.OVER
    check_result(table.view())
    check_replay(table)


@pytest.mark.parametrize("mess", [0, 0.1, 0.3])
@pytest.mark.parametrize("players", range(3, 11))
def test_random_games_end_within_the_limits_and_replay_identically(players, mess):
    for seed in range(4):
        dice = random.Random(f"{players} {mess} {seed}")
        table = new_table(
            players, first_giver=dice.randrange(players), free_pick=seed == 0, seed=seed
        )
        play_out(table, dice, mess)


@pytest.mark.parametrize("laps", range(4))
@pytest.mark.parametrize("guessing", Guessing)
def test_every_combination_of_rules_ends_replays_and_leaks_nothing(laps, guessing):
    for free_pick, cues, coop, long_cues in product((False, True), (1, 2), *[(False, True)] * 2):
        rules = Rules(free_pick, laps, cues, guessing, coop, long_cues)
        dice = random.Random(str(rules))
        team = seat_for("Owls", members=(seat_for("B"), seat_for("C")))
        others = (seat_for(name) for name in "DEF"[: dice.randint(0 if coop else 1, 3)])
        table = Table(Setup((seat_for("A", free_pick=True), team, *others), rules=rules, deck=DECK))
        play_out(table, dice, mess=0.1)
