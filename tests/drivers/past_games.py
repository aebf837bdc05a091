"""Fills a home with games that were played through the rules, for tests and the benchmark."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from game.engine.moves import Cue, Guess, Move, Next, Pick
from game.engine.rules import Rules
from game.engine.seats import PAWNS, Seat
from game.engine.setup import Setup
from game.engine.squares import COLUMNS, SQUARES, Square
from game.engine.state import CUE_PHASES, Phase
from game.engine.table import Table
from game.formats.records import write_record
from tests.drivers.seats import seat_for

FAMILY = ("Ann", "Ben", "Chi", "Bà Ngoại", "Dũng", "Eve", "Grandpa")
_WORDS = ("lemon", "moss", "brick", "plum", "ocean", "peach", "denim", "cà chua", "mint", "rust")
_FIRST_EVENING = datetime(2024, 1, 5, 19, 30, tzinfo=UTC)


def _move(table: Table, dice: random.Random, words: Sequence[str]) -> Move:
    view = table.view(table.view().giver)
    if view.phase is Phase.SCORED:
        return Next(view.giver)
    seat = min(view.acting)
    if view.phase in CUE_PHASES:
        return Cue(seat, " ".join(dice.sample(words, len(view.cues) + 1))[:40])
    if view.target is None:
        return Pick(seat, dice.choice(view.card or SQUARES))
    reach = dice.choice((1, 2, 3)) + view.target.column // 10  # better at the board's left
    while True:
        square = Square(*(place + dice.randint(-reach, reach) for place in view.target))
        if square.on_board and square not in view.taken_for(seat):
            return Guess(seat, square)
        reach = min(reach + 1, COLUMNS)  # or it might never hit the board again


def played_game(
    players: Sequence[Seat],
    number: int = 0,
    rules: Rules | None = None,
    words: Sequence[str] = _WORDS,
) -> Table:
    """`number` seeds it, and says how many days after the first it was played."""
    started = (_FIRST_EVENING + timedelta(days=number)).isoformat()
    table = Table(Setup(tuple(players), 0, rules or Rules(), number, None, started, "en"))
    return play_to_the_end(table, random.Random(number), words)


def play_to_the_end(table: Table, dice: random.Random, words: Sequence[str]) -> Table:
    while table.view().phase is not Phase.OVER:
        table.play(_move(table, dice, words))
    return table


def keep(home: Path, table: Table, name: str) -> Path:
    path = home / "games" / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(write_record(table.setup, table.moves), encoding="utf-8")
    return path


def fill_home(home: Path, games: int, names: Sequence[str] = FAMILY) -> None:
    """Three to six of `names` play each game, by the box's rules."""
    people = [seat_for(name, pawn) for name, pawn in zip(names, PAWNS, strict=False)]
    for number in range(games):
        dice = random.Random(number)
        seated = dice.sample(people, dice.randint(3, min(6, len(people))))
        keep(home, played_game(seated, number), f"{number:05}")
