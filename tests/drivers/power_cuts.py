"""Kills a playing process at random moments, while its disk fails and recovers at random.

After each kill, Continue must offer every move that the game had claimed to be on disk.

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
from typing import NamedTuple

from game.engine.moves import Cue, Guess, Move, Next, Pick
from game.engine.rules import Rules
from game.engine.squares import SQUARES
from game.engine.state import GUESS_PHASES, Phase
from game.formats.records import read_record
from game.history.live import History
from game.session.commands import ContinueGame, StartGame
from game.session.session import Session
from game.storage.settings_file import load_settings
from game.storage.user_files import UserFiles
from game.storage.writer import CHECK_SECONDS
from game.system.paths import newest_first
from tests.drivers.seats import seat_for

_TOP = Path(__file__).resolve().parents[2]
_MOST_REPORTS_IN_A_LIFE, _LONGEST_LAST_MOMENT = 40, 0.005
_CHANCE_OF_AN_OUTAGE, _CHANCE_OF_ITS_END = 0.15, 0.3


class Tally(NamedTuple):
    moves: int  # claimed and found again, added up over the kills
    outages: int  # that the game noticed, and caught up after


def _some_move(session: Session, dice: random.Random) -> Move:
    view = session.game.view
    if view.phase is Phase.SCORED:
        return Next(0)
    if view.phase is Phase.PICK:
        return Pick(
            view.giver, dice.choice(session.game.view_of(session.game.view.giver).card or SQUARES)
        )
    if view.phase in GUESS_PHASES:
        guesses = (Guess(view.turn or 0, square) for square in dice.sample(SQUARES, 30))
        return next(filter(session.game.table.allows, guesses))
    return Cue(view.giver)


def _play_for_ever(seed: int) -> None:
    """The victim. It prints its game whenever it says that this is on disk."""
    from tests.drivers.failing_disk import FAULTS, FailingDisk

    dice, files, disk = random.Random(seed), UserFiles(load_settings()), FailingDisk()
    session = Session(files, History(files.folder), [seat_for(name) for name in "ABC"], seed)
    session.run(ContinueGame())
    was_unsaved = False
    while True:
        if not session.game:
            session.run(StartGame(0, replacing=True, rules=Rules()))
        files.saves.flush()
        assert disk.fault or not session.files.game_unsaved, (
            "the disk is back, but the game is not on it"
        )
        if not session.files.game_unsaved:
            moves = [repr(move) for move in session.game.table.moves]
            print(json.dumps([session.game.table.setup.seed, moves, was_unsaved]), flush=True)
        was_unsaved = session.files.game_unsaved
        if disk.fault and dice.random() < _CHANCE_OF_ITS_END:
            disk.mend()
            session.update(CHECK_SECONDS)  # no move comes to its help
            continue
        if not disk.fault and dice.random() < _CHANCE_OF_AN_OUTAGE:
            disk.fault = dice.choice(list(FAULTS))
        if session.game.view.phase is Phase.OVER:
            session.leave()
        else:
            session.game.submit(_some_move(session, dice))


def _games_on_disk(folder: Path) -> dict[int, list[str]]:
    assert not (folder / "damaged").exists(), "a kill damaged a file"
    files = [*folder.glob("games/*.json"), *folder.glob("saves/*.json")]
    tables = [read_record(file.read_text("utf-8")) for file in files]
    games = {table.setup.seed: [repr(move) for move in table.moves] for table in tables}
    assert len(games) == len(tables), "a game is on disk twice"
    return games


def cut_power(folder: Path, kills: int, seed: int) -> Tally:
    dice, found, outages = random.Random(seed), 0, 0
    unfinished: list[object] | None = None
    command = [sys.executable, "-m", "tests.drivers.power_cuts", "--victim"]
    environment = {**os.environ, "HUES_HOME": str(folder)}
    for _ in range(kills):
        with subprocess.Popen(
            [*command, str(dice.getrandbits(32))], cwd=_TOP, env=environment, stdout=subprocess.PIPE
        ) as victim:
            assert victim.stdout is not None
            try:
                count = dice.randint(1, _MOST_REPORTS_IN_A_LIFE)
                lines = [victim.stdout.readline() for _ in range(count)]
                time.sleep(dice.uniform(0, _LONGEST_LAST_MOMENT))
                assert all(lines), "the game stopped by itself"
            finally:
                victim.kill()
            lines += victim.stdout.readlines()
        reports = [json.loads(line) for line in lines if line.endswith(b"\n")]
        assert unfinished in (None, reports[0][:2]), "Continue did not offer the killed game"
        games = _games_on_disk(folder)
        for game, claimed in {game: moves for game, moves, _ in reports}.items():
            assert games.get(game, [None])[: len(claimed)] == claimed, "a claimed move was lost"
            found += len(claimed)
        outages += sum(caught_up for _, _, caught_up in reports)
        unfinished = _newest_unfinished(folder)
    return Tally(found, outages)


def _newest_unfinished(folder: Path) -> list[object] | None:
    for file in newest_first(folder / "saves", "*.json"):
        table = read_record(file.read_text("utf-8"))
        if table.view().phase is not Phase.OVER:
            return [table.setup.seed, [repr(move) for move in table.moves]]
    return None


if __name__ == "__main__":
    if sys.argv[1:2] == ["--victim"]:
        _play_for_ever(int(sys.argv[2]))
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    with tempfile.TemporaryDirectory() as scratch:
        moves, outages = cut_power(Path(scratch), count, 1)
    print(f"{count} kills and {outages} outages: all {moves} moves claimed as saved were on disk")
