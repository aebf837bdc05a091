import random
from contextlib import suppress

import pytest

from game.engine.errors import RuleError
from game.engine.state import Phase
from game.formats.records import read_record, write_record
from game.words.i18n.notices import Warnings
from tests.engine.games import all_views, new_table, random_interruption, random_turn

MOST_STEPS = 2000


def check_position(view):
    playing = [view.players[seat] for seat in view.in_play]
    assert 3 <= len(playing) <= 10
    assert len({one.pawn for one in playing}) == len(playing)
    assert len({one.name.casefold() for one in playing}) == len(playing)
    assert len({pawn.square for pawn in view.pawns}) == len(view.pawns)
    assert all(pawn.seat in view.in_play and pawn.seat != view.giver for pawn in view.pawns)
    assert view.phase in (Phase.SCORED, Phase.OVER) or view.target is None


def check_result(view):
    seats = range(len(view.players))
    for scored in view.history:
        assert all(0 <= scored.points(seat) <= (9 if seat == scored.giver else 5) for seat in seats)
    assert view.scores == tuple(sum(one.points(seat) for one in view.history) for seat in seats)
    (winner,) = view.winners
    assert all(view.scores[seat] < view.scores[winner] for seat in set(view.in_play) - {winner})


def check_replay(table):
    record, warnings = write_record(table.setup, table.moves), Warnings()
    again = read_record(record, warnings)
    assert (again.setup, again.moves) == (table.setup, table.moves)
    assert all_views(again) == all_views(table)
    assert again.undoable() == table.undoable()
    assert warnings.about("record") == []


@pytest.mark.parametrize("mess", [0, 0.1, 0.3])
@pytest.mark.parametrize("players", range(3, 11))
def test_random_games_end_within_the_limits_and_replay_identically(players, mess):
    for seed in range(4):
        dice = random.Random(f"{players} {mess} {seed}")
        table = new_table(
            players, first_giver=dice.randrange(players), free_pick=seed == 0, seed=seed
        )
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
            if dice.random() < 0.005:
                check_replay(table)
        assert table.view().phase is Phase.OVER
        check_result(table.view())
        check_replay(table)
