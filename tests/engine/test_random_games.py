import random
from contextlib import suppress
from itertools import product

import pytest

from game.engine.deck import deal
from game.engine.errors import RuleError
from game.engine.moves import Cue, Double, Pick
from game.engine.rules import Guessing, Rules
from game.engine.setup import Setup
from game.engine.squares import SQUARES
from game.engine.state import Phase
from game.engine.table import Table
from game.formats.records import read_record, write_record
from game.people.register import Register
from game.people.showing import shown_view
from game.words.i18n.notices import Warnings
from tests.drivers.seats import seat_for
from tests.engine.games import all_views, new_table, random_interruption, random_turn

MOST_STEPS = 2000
DECK = deal(0)[:5]


def check_position(view):
    playing = [view.seats[seat] for seat in view.in_play]
    assert view.rules.fewest_players <= len(playing) <= 10
    assert len({one.pawn for one in playing}) == len(playing)
    shown = shown_view(Register(), "en", view._replace(history=())).playing
    assert len({one.name.casefold() for one in shown}) == len(playing)
    ids = [person.id for seat in playing for person in seat.people]
    assert len(set(ids)) == len(ids)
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
        most = {scored.giver: 9, **dict.fromkeys(scored.doubled, 10)}
        assert all(0 <= scored.points(seat) <= most.get(seat, 5) for seat in seats)
    doubles = [seat for scored in view.history for seat in scored.doubled]
    assert len(set(doubles)) == len(doubles)
    assert view.scores == tuple(sum(one.points(seat) for one in view.history) for seat in seats)
    if view.rules.coop:
        assert not view.standings.winners and not view.tie_round
        assert 0 <= view.table_score <= (5 if view.rules.cues == 2 else 3) * len(view.history)
        return
    if view.rules.quiz:
        assert view.scores[view.giver] == 0 and len(view.history) <= view.rules.quiz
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


def random_extra(table, dice):
    """A move made ahead or a double, which may well be illegal."""
    seat = dice.choice(table.view().in_play)
    hand = table.view(seat).ahead
    pick = Pick(seat, dice.choice(hand.card or SQUARES)) if hand else Double(seat)
    return dice.choice([pick, Cue(seat, "moss"), Double(seat)])


def play_out(table, dice, mess):
    for _ in range(MOST_STEPS):
        if table.view().phase is Phase.OVER:
            break
        if dice.random() < mess:
            with suppress(RuleError):
                table.play(random_interruption(table, dice))
        elif table.setup.rules.cues_ahead and dice.random() < 0.3:
            with suppress(RuleError):
                table.play(random_extra(table, dice))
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


@pytest.mark.parametrize("seed", range(24))
def test_so_do_games_with_cues_ahead_themes_doubles_and_a_quiz(seed):
    dice = random.Random(seed)
    guessing, quiz = dice.choice(list(Guessing)), dice.choice([0, 0, 5])
    rules = Rules(guessing=guessing, cues_ahead=True, themes=True, doubles=True, quiz=quiz)
    child = seat_for("A", free_pick=True, helping_hand=True)
    seats = (child, *map(seat_for, "BCDEF"[: dice.randint(2, 5)]))
    play_out(Table(Setup(seats, 1, rules, seed)), dice, mess=0.1)
