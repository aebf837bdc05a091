from contextlib import closing
from itertools import islice

import pytest

from tests.drivers.monkey import rampage

EVENTS = 2500


@pytest.mark.parametrize(
    ("seed", "guessing", "placing"), [(1, "turns", "GuessScene"), (2, "at_once", "GuessScene")]
)
def test_a_monkey_cannot_break_the_game(tmp_path, seed, guessing, placing):
    with closing(rampage(tmp_path, seed, {"rules.guessing": guessing, "rules.laps": 1})) as events:
        scenes = set(islice(events, EVENTS))
    assert scenes >= {placing, "ScoreScene", "ResultsScene"}
    assert len(scenes) >= 8
