"""The frozen samples of format 2 keep their meaning."""

from game.engine.rules import Guessing, Rules
from game.engine.seats import Level
from game.engine.state import Phase
from game.formats.records import read_lineup, read_record, write_record
from game.words.i18n.notices import Warnings
from tests.drivers.seats import seat_for
from tests.engine.games import all_views
from tests.samples.spoiling import PLAYERS_2, RECORD_2

OWLS = seat_for("Zoë", id="z-1"), seat_for("Ben", colour_help=True, id="b-1")
PEOPLE = (
    seat_for("Hương", "flower", colour_help=True, id="h-1", free_pick=True),
    seat_for("Owls", "moon", id="t-1", members=OWLS),
)


def test_the_record():
    table = read_record(RECORD_2.read_text("utf-8"), warnings := Warnings())
    setup, view = table.setup, table.view()
    assert (setup.started, setup.language) == ("2026-03-14T19:30:00+07:00", "vi")
    assert setup.seats == PEOPLE
    assert setup.rules == Rules(
        laps=3, cues=1, guessing=Guessing.AT_ONCE, coop=True, long_cues=True
    )
    assert [one.cues for one in view.history] == [("lá chuối non",), ("gạch",)]
    assert (view.phase, view.table_score, warnings.about("")) == (Phase.OVER, 5, [])
    assert all_views(read_record(write_record(setup, table.moves))) == all_views(table)


def test_the_line_up():
    lineup = read_lineup(PLAYERS_2.read_text("utf-8"), warnings := Warnings())
    assert lineup == (*PEOPLE, seat_for("", "rocket", Level.EASY, id="r-1"))
    assert warnings.about("") == []
