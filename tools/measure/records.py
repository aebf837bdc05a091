"""Measures how the time to load a record grows with its length.

Run from the project's top: python -m tools.measure.records
"""

import json
import time
import tracemalloc

from game.engine.moves import (
    Cue,
    Guess,
    Move,
    Next,
    Pick,
)
from game.engine.rules import Rules
from game.engine.seats import Person, Seat
from game.engine.setup import Setup
from game.engine.squares import SQUARES, Square
from game.engine.state import CUE_PHASES, Phase
from game.engine.table import Table
from game.formats.records import read_record, write_record

_REPEATS = 3
_TARGET = Square(15, 29)


def _move_without_points(table: Table) -> Move:
    view = table.view()
    seat = view.turn or 0
    if view.phase is Phase.PICK:
        return Pick(seat, _TARGET)
    if view.phase in CUE_PHASES:
        return Cue(seat, f"cue{len(table.moves)}")
    if view.phase is Phase.SCORED:
        return Next(seat)
    return Guess(seat, SQUARES[len(view.pawns)])


def tied_record(players: int, rounds: int) -> str:
    """A game in which nobody scores, so that tie rounds make it as long as wanted."""
    table = Table(
        Setup(
            tuple(Seat.of(Person(f"P{seat}")) for seat in range(players)),
            rules=Rules(free_pick=True),
        )
    )
    while table.view().round_number <= rounds:
        table.play(_move_without_points(table))
    return write_record(table.setup, table.moves)


def record_of_takeovers(count: int) -> str:
    """In format 2, whose people have to be worked out as well."""
    moves = [
        {"seat": at % 3, "do": "takeover", "player": {"name": f"P{at}"}} for at in range(count)
    ]
    return json.dumps({"format": 2, "players": ["A", "B", "C"], "moves": moves})


def _seconds_to_load(record: str) -> float:
    before = time.process_time()
    read_record(record)
    return time.process_time() - before


def main() -> None:
    print("| record | moves | size | time | per move | peak memory |")
    print("|---|---|---|---|---|---|")
    records = {
        f"{players} players, {rounds} rounds": tied_record(players, rounds)
        for players, rounds in ((10, 10), (10, 100), (10, 900), (3, 250), (3, 2500))
    } | {f"{count} takeovers": record_of_takeovers(count) for count in (400, 4000)}
    for name, record in records.items():
        seconds = min(_seconds_to_load(record) for _ in range(_REPEATS))
        tracemalloc.start()
        moves = len(read_record(record).moves)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        print(
            f"| {name} | {moves:,} | {len(record) / 1e3:.0f} kB "
            f"| {seconds * 1e3:.0f} ms | {seconds / moves * 1e6:.0f} µs | {peak / 1e6:.1f} MB |"
        )


if __name__ == "__main__":
    main()
