"""The giver's screens at a family's table: themes, a child, a second language and cues ahead."""

from collections.abc import Iterator

from game.engine.moves import Cue, Pick
from game.engine.seats import Person, Seat
from game.engine.squares import Square
from game.engine.state import Phase
from tests.drivers.tv import LONG_NAMES, Driver

FAMILY = (
    Seat.of(Person(LONG_NAMES[0], language="vi", colour_help=True)),
    Seat.of(Person("Na", free_pick=True, helping_hand=True, language="en")),
    *(Seat.of(Person(name)) for name in LONG_NAMES[1:9]),
)


def prepare(tv: Driver, seat: int, cue: str) -> None:
    """As that seat's phone would."""
    table = tv.session.game.table
    table.play(Pick(seat, table.view(seat).ahead.card[0]))
    table.play(Cue(seat, cue))


def giving_stops(tv: Driver) -> Iterator[str]:
    for seat in range(2, len(FAMILY)):
        prepare(tv, seat, "banana")
    tv.frame()
    yield "theme"
    tv.wait(3)
    yield "look away, in two languages"
    tv.choose_colour()
    yield "card, in two languages"
    tv.tap("confirm")
    yield "eyes called back"
    tv.wait(2)
    yield "first cue, in two languages"
    tv.tap("type")
    yield "the giver's own keyboard"
    tv.tap("back")
    tv.play_until(lambda: tv.view.giver == 1)
    tv.wait(3)
    tv.tap("show")
    yield "a child's pick"
    tv.tap_square(Square(9, 2))
    yield "a child's colour"
    tv.tap("confirm")
    yield "a child's pictures"
    tv.tap("idea:0")
    tv.play_to(Phase.SECOND_CUE)
    yield "a child's second cue"
    tv.play_until(lambda: tv.view.giver == 2)
    tv.wait()
    yield "a prepared round"
