from contextlib import closing
from itertools import islice

import pytest

from tests.drivers.monkey import rampage

EVENTS = 2500


@pytest.mark.parametrize(("seed", "guessing", "players"), [(1, "turns", ""), (2, "at_once", "ABC")])
def test_a_monkey_cannot_break_the_game(tmp_path, seed, guessing, players):
    rules = {"rules.guessing": guessing, "rules.laps": 1}
    with closing(rampage(tmp_path, seed, rules, players)) as events:
        scenes = set(islice(events, EVENTS))
    assert scenes >= {"GuessScene", "ScoreScene", "ResultsScene"}
    assert len(scenes) >= 8
