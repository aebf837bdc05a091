"""Short cuts for tests of who plays: a line-up set at once, and a game that counts."""

from game.engine.moves import Guess
from game.engine.state import GUESS_PHASES
from game.session.commands import EndGame
from tests.drivers.seats import seat_for
from tests.drivers.tour import pointless_move
from tests.drivers.tv import Driver


def names(tv: Driver) -> list[str]:
    return [person.name for seat in tv.session.seats for person in seat.people]


def line_up(tv: Driver, people) -> None:
    """New people of these names."""
    strangers = map(tv.session.register.stranger, people)
    tv.session.lobby.seat_all(seat_for(one.name, id=one.id) for one in strangers)
    tv.wait(1.2)


def score_a_round(tv: Driver, winner: int = 1) -> None:
    """In which that seat's first pawn is the only one, and hits."""
    table = tv.session.game.table
    while not (view := table.view()).history:
        hits = view.phase in GUESS_PHASES and view.turn == winner and not view.pawns
        table.play(Guess(winner, tv.target) if hits else pointless_move(table))
    tv.wait()


def finish_a_game(tv: Driver) -> None:
    """After one round, and back in the menu."""
    score_a_round(tv)
    tv.session.run(EndGame())
    tv.wait()
    tv.session.leave()
    tv.files.saves.flush()
    tv.session.history.refresh()
    tv.session.history.flush()
    tv.wait()


def type_names(tv: Driver, *people: str) -> None:
    tv.add("names")
    for name in people:
        tv.type(name)
        tv.tap("next" if "next" in tv.buttons else "done")
    if "done" in tv.buttons:
        tv.tap("done")


def retype(tv: Driver, pawn: str, name: str) -> None:
    tv.tap(f"player:{pawn}", "rename")
    tv.type(name)
    tv.tap("done")
