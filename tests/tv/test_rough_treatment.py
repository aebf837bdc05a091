import pytest

from tests.drivers.monkey import rampage
from tests.drivers.power_cuts import cut_power


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_cannot_break_the_game(tmp_path, seed):
    scenes = rampage(tmp_path, 2500, seed)
    assert {"GuessScene", "ScoreScene", "ResultsScene"} <= scenes.keys()
    assert len(scenes) >= 8


def test_a_killed_game_resumes_with_every_confirmed_move(tmp_path):
    assert cut_power(tmp_path, kills=10, seed=1) > 0
