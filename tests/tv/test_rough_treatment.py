import pytest

from tests.drivers.monkey import rampage


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_cannot_break_the_game(tmp_path, seed):
    scenes = rampage(tmp_path, 2500, seed)
    assert {"GuessScene", "ScoreScene", "ResultsScene"} <= scenes.keys()
    assert len(scenes) >= 8
