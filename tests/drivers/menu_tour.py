"""The tour's stops before a game: the named games, the rules, and thirty people in teams."""

from collections.abc import Iterator

from game.session import teams
from tests.drivers.seats import seat_for
from tests.drivers.tv import LONG_NAMES, Driver


def choosing(tv: Driver) -> Iterator[str]:
    """From the first menu of all."""
    tv.tap("rules")
    yield "house rules"
    tv.set_option("rules.coop", True)
    tv.tap("done")
    yield "co-op for two"
    tv.session.lobby.replace_all(tv.session.lobby.seats[:1])
    tv.tap("game:quick")
    yield "menu with too few"
    tv.tap("play")
    yield "too few to start"
    tv.tap("no", "game:classic", "add")


def crowd(tv: Driver) -> Iterator[str]:
    """From a menu with ten people, who have played before, and their unfinished game."""
    lineup = tv.session.lobby
    tv.session.history.refresh()
    tv.session.history.flush()
    tv.wait()
    tv.tap("regulars")
    yield "regulars"
    tv.tap("done", "add")
    yield "eleventh guest"
    tv.tap("teams")
    tv.wait(4)
    yield "menu with five teams"
    words = [name.split() for name in LONG_NAMES]
    names = (f"{one[0]} {words[at - by][-1]}" for by in (2, 4) for at, one in enumerate(words))
    more = [seat_for(name, colour_help=at == 0) for at, name in enumerate(names)]
    seats = teams.split_evenly([*lineup.people[:10], *more], fewest=3)
    lineup.replace_all([])
    for seat in seats:
        lineup.add(seat)
    tv.wait()
    yield "menu with thirty"
    tv.tap("teams", f"person:{lineup.people[0].id}")
    yield "teams"
    tv.tap("player:star")
    yield "team"
    tv.tap("member:0")
    yield "team member"
    tv.tap("remove", "done", "done", "play", "yes")
    yield "first team"
    tv.tap("random", "pause", "players")
    yield "teams in a game"
    tv.tap("add")
    yield "latecomer's team"
