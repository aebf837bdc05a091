from contextlib import closing
from itertools import islice

import pytest

from tests.drivers.monkey import rampage

EVENTS = 2500
WHOLE_GAME = {"GuessScene", "ScoreScene", "ResultsScene"}


@pytest.mark.parametrize(("seed", "guessing"), [(1, "turns"), (2, "at_once")])
def test_a_monkey_cannot_break_the_game(tmp_path, seed, guessing):
    with closing(rampage(tmp_path, seed, {"rules.guessing": guessing, "rules.laps": 1})) as events:
        scenes = set(islice(events, EVENTS))
    assert scenes >= WHOLE_GAME
    assert len(scenes) >= 8
