"""The game record and players.json, which share a format. docs/record.md describes it."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from game.engine.errors import RuleError
from game.engine.moves import Move
from game.engine.rules import MOST_PLAYERS
from game.engine.seats import Seat
from game.engine.setup import Setup
from game.engine.table import Table
from game.formats.conversion import from_move, from_seat, from_setup, to_move, to_seat, to_setup
from game.formats.json_files import open_document, write_document
from game.formats.migration import migrate
from game.formats.migration_people import LAST_FORMAT_WITH_IMPLIED_PEOPLE, settle_people
from game.formats.record_schema import FORMAT, MOVE_SCHEMAS, LineupFile, MoveKind, RecordFile
from game.formats.schema import read
from game.words.i18n.notices import Notice, Warnings, shortened


class BadMove(Notice):
    """A malformed or illegal move. `table` holds the game up to it."""

    def __init__(self, index: int, cause: Notice | RuleError, table: Table) -> None:
        self.index = index
        self.cause = _as_notice(cause)
        self.table = table
        super().__init__("at_move", move=index, cause=self.cause)


def _as_notice(cause: Notice | RuleError) -> Notice:
    return cause if isinstance(cause, Notice) else Notice("against_the_rules", cause=cause)


def read_record(text: str, warnings: Warnings | None = None) -> Table:
    """The game after every move of the record. Raises a Notice for the first fault."""
    warnings = warnings or Warnings()
    document, version = open_document(text, FORMAT, warnings, needs_format=True)
    migrate(document, version, warnings)
    if version <= LAST_FORMAT_WITH_IMPLIED_PEOPLE:
        settle_people(document)
    record = read(RecordFile, document, warnings)
    try:
        table = Table(to_setup(record))
    except RuleError as error:
        raise _as_notice(error) from error
    for index, entry in enumerate(record.moves):
        try:
            table.play(_read_move(entry, f"moves[{index}]", warnings))
        except (Notice, RuleError) as error:
            raise BadMove(index, error, table) from error
    return table


def _read_move(entry: object, path: str, warnings: Warnings) -> Move:
    head = entry
    if isinstance(entry, dict):
        head = {key: value for key, value in entry.items() if key in MoveKind.model_fields}
    do = read(MoveKind, head, warnings, path).do
    return to_move(do, read(MOVE_SCHEMAS[do], entry, warnings, path))


def at_its_line(fault: BadMove, text: str) -> Notice:
    """`fault` with the line of its move, if the text shows where that is."""
    opening = re.search(r'"moves"\s*:\s*\[\s*', text)
    if not opening:
        return fault
    at, between = opening.end(), re.compile(r"[\s,]*")
    try:
        for _ in range(fault.index):
            gap = between.match(text, json.JSONDecoder().raw_decode(text, at)[1])
            at = gap.end() if gap else at
    except ValueError:
        return fault
    return Notice("at_line", line=text.count("\n", 0, at) + 1, cause=fault.cause)


def salvage_record(text: str) -> Table | None:
    """The game up to the damage, in a record that was written with one move a line."""
    head, opening, rest = text.partition('"moves": [\n')
    moves = []
    with suppress(ValueError, RecursionError):
        for line in rest.split("\n"):
            moves.append(json.loads(line.removesuffix(",")))
    try:
        return read_record(f'{head}"moves": {json.dumps(moves)}}}' if opening else text)
    except BadMove as fault:
        return fault.table
    except (Notice, RecursionError):
        return None


def write_record(setup: Setup, moves: Iterable[Move]) -> str:
    """The record of `table.setup` and `table.moves`. The moves come last, for salvage."""
    parts = {**_written_setup(setup), "moves": list(map(_written_move, moves))}
    return write_document(FORMAT, parts, deck=3, themes=6)


# A move is answered only once the whole record is written. Without these two caches, thirty phones
# wait longer than their budget.
@lru_cache(maxsize=1)
def _written_setup(setup: Setup) -> dict[str, object]:
    record = from_setup(setup)
    parts = record.model_dump(exclude_none=True)
    parts["players"] = [player.model_dump(exclude_defaults=True) for player in record.players]
    return parts


@lru_cache(maxsize=512)
def _written_move(move: Move) -> dict[str, object]:
    entry = from_move(move).model_dump(exclude_defaults=True)
    return {**entry, "text": entry.get("text")} if move.do == "cue" else entry


def read_lineup(text: str, warnings: Warnings | None = None) -> tuple[Seat, ...]:
    warnings = warnings or Warnings()
    document, version = open_document(text, FORMAT, warnings)
    migrate(document, version, warnings)
    entries = read(LineupFile, document, warnings).players
    for entry in entries[MOST_PLAYERS:]:
        warnings.add(Notice("no_seat_left", name=shortened(entry.name), limit=MOST_PLAYERS))
    return tuple(map(to_seat, entries[:MOST_PLAYERS]))


def write_lineup(seats: Iterable[Seat]) -> str:
    lineup = LineupFile(players=tuple(map(from_seat, seats)))
    return write_document(FORMAT, lineup.model_dump(exclude_defaults=True))
