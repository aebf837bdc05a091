"""The tour's stops before a game: the named games, the rules, and thirty people in teams."""

from collections.abc import Iterator

from game.engine.seats import Person
from game.session import teams
from tests.drivers.tv import LONG_NAMES, Driver


def choosing(tv: Driver) -> Iterator[str]:
    """From the first menu of all."""
    tv.tap("add")
    yield "adding"
    tv.tap("back", "player:star", "colour_help", "child", "language")
    yield "a person's needs"
    tv.tap("done", "play")
    yield "which game"
    tv.tap("game:party", "board:dusk")
    yield "party with one mouse"
    tv.tap("rules")
    yield "house rules"
    tv.set_option("rules.cues_ahead", False)
    yield "more house rules"
    tv.set_option("rules.coop", True)
    tv.tap("done")
    yield "co-op for two"
    tv.session.lobby.seat_all(tv.session.lobby.seats[:1])
    tv.tap("game:surprise")
    yield "menu with too few"
    tv.tap("start")
    yield "too few to start"
    tv.tap("no", "back")
    tv.add("phones")
    tv.tap("done")
    yield "menu with phones"


def crowd(tv: Driver) -> Iterator[str]:
    """From a menu with ten people, who have played before, and their unfinished game."""
    lobby, ten = tv.session.lobby, tv.session.lobby.seats
    tv.session.history.refresh()
    tv.session.history.flush()
    lobby.seat_all(ten[:2])
    tv.wait()
    yield "menu with regulars"
    tv.tap("add")
    yield "regulars"
    lobby.seat_all(ten)
    tv.wait()
    tv.tap("person")
    yield "eleventh guest"
    tv.tap("teams")
    tv.wait(4)
    yield "menu with five teams"
    words = [name.split() for name in LONG_NAMES]
    names = (f"{one[0]} {words[at - by][-1]}" for by in (2, 4) for at, one in enumerate(words))
    more = [Person(name, name, colour_help=at == 0) for at, name in enumerate(names)]
    lobby.seat_all(teams.split_evenly([*(seat.people[0] for seat in ten), *more], 10))
    tv.wait()
    yield "menu with thirty"
    tv.tap("teams", f"person:{lobby.people[0].id}")
    yield "teams"
    tv.tap("back", *["fewer"] * 7)
    yield "three teams of ten"
    tv.tap(f"player:{lobby.seats[0].pawn}")
    yield "team"
    tv.tap("member:0")
    yield "team member"
    tv.ui.answered.clear()
    tv.tap("remove", "done", "done", "play")
    yield "which game for thirty"
    tv.tap("start", "yes")
    yield "first team"
    tv.tap("random", "pause", "players")
    yield "teams in a game"
    tv.tap("join_team")
    yield "who is the latecomer"
    tv.tap("unnamed")
    yield "latecomer's team"
