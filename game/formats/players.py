"""players.json, the line-up that is remembered."""

from collections.abc import Iterable

from game.engine.rules import MOST_PLAYERS
from game.engine.seats import Seat
from game.formats.conversion import from_seat, to_seat
from game.formats.json_files import open_document, write_document
from game.formats.migration import migrate
from game.formats.record_schema import FORMAT, LineupFile
from game.formats.schema import read
from game.words.i18n.notices import Notice, Warnings, shortened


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
