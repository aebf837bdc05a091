"""Kills the playing process at random moments, and checks that it resumes with every move.

Usage: python -m tests.drivers.power_cuts [KILLS]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.engine.state import Phase
from game.formats.records import read_record

_TOP = Path(__file__).resolve().parents[2]
_LONGEST_LIFE = 0.4


def _play_for_ever(folder: Path, seed: int) -> None:
    """The victim. It reports the moves that it resumed with, and those that it has confirmed."""
    from tests.drivers.tv import driving

    with driving(folder, (), {"display.size": "640x480"}, seed=seed) as tv:

        def report(*, pending: int) -> None:
            # A game that has only just begun is itself still on its way to the disk.
            if tv.session.playing and len((table := tv.session.table).moves) >= pending:
                moves = [repr(move) for move in table.moves]
                print(json.dumps([table.setup.seed, moves[: len(moves) - pending]]), flush=True)

        tv.tap(*(["continue"] if "continue" in tv.buttons else ["play", "random"]))
        assert not tv.scene.shows_secret
        # A move is confirmed at the latest when the next one is taken.
        tv.session.listeners.append(lambda: report(pending=1))
        while True:
            report(pending=0)
            if tv.view.phase is Phase.OVER:
                tv.wait()
                tv.tap("again", "random")
            tv.take_turn()


def _finished_games(folder: Path) -> dict[int, list[str]]:
    tables = (read_record(file.read_text("utf-8")) for file in folder.glob("games/*.json"))
    return {
        table.setup.seed: [repr(move) for move in table.moves]
        for table in tables
        if table.view().phase is Phase.OVER
    }


def cut_power(folder: Path, kills: int, seed: int) -> int:
    """Returns how many confirmed moves were found again, added up over the kills."""
    dice, found = random.Random(seed), 0
    last: tuple[int, list[str]] | None = None
    command = [sys.executable, "-m", "tests.drivers.power_cuts", "--victim", str(folder)]
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for _ in range(kills + 1):
        with subprocess.Popen(
            [*command, str(dice.getrandbits(32))], cwd=_TOP, env=environment, stdout=subprocess.PIPE
        ) as victim:
            assert victim.stdout is not None
            lines = [victim.stdout.readline()]
            time.sleep(dice.uniform(0, _LONGEST_LIFE))
            assert victim.poll() is None, "the game stopped by itself"
            victim.kill()
            lines += victim.stdout.readlines()
        reports = [json.loads(line) for line in lines if line.endswith(b"\n")]
        if last:
            game, confirmed = last
            kept = {**_finished_games(folder), reports[0][0]: reports[0][1]}.get(game)
            assert kept is not None, f"a game of {len(confirmed)} confirmed moves was lost"
            assert kept[: len(confirmed)] == confirmed, "a confirmed move was lost"
            found += len(confirmed)
        last = reports[-1]
    return found


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        _play_for_ever(Path(sys.argv[2]), int(sys.argv[3]))
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{count} kills: all {cut_power(Path(scratch), count, 1)} confirmed moves resumed")
