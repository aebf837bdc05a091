"""The tour's stops in the history: an empty home, one game, and a long past with long names."""

import random
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from game.engine.rules import Rules
from game.engine.seats import PAWNS, Seat
from game.engine.setup import Setup
from game.engine.table import Table
from game.session.new_games import puzzle_rules, puzzle_seats
from game.tv.scenes.history.daily import DailyScene
from game.tv.scenes.history.opening import TabsScene
from tests.drivers.past_games import keep, play_to_the_end, played_game
from tests.drivers.seats import seat_for
from tests.drivers.tv import LONG_NAMES, Driver

_WORDS = ("watermelon", "strawberry cheesecake", "hoa hướng dương", "sea", "cà phê sữa đá")


@cache
def _games() -> list[Table]:
    people = [seat_for(name, pawn) for name, pawn in zip(LONG_NAMES, PAWNS, strict=True)]
    team = seat_for("", members=tuple(people[7:]))
    tables = [people, [*people[:2], team], [seat_for("Kim"), *people[:2]], *[people[:3]] * 4]
    return [
        played_game(players, number, Rules(laps=1, coop=number == 4), _WORDS)
        for number, players in enumerate(tables)
    ]


def history_stops(tv: Driver, home: Path) -> Iterator[str]:
    def reopen(games: int) -> None:
        for number, table in enumerate(_games()[:games]):
            keep(home, table, str(number))
        tv.ui.stack.pop_overlays()
        tv.ui.stack.push(TabsScene(tv.app.context))
        tv.wait(1.2)

    def go(*keys: str) -> None:
        tv.tap(*keys)
        tv.wait()

    reopen(0)
    yield "no history"
    reopen(1)
    go("games")
    yield "one past game"
    go("people", "person:0")
    yield "person after one game"
    (home / "games" / "damaged.json").touch()
    reopen(len(_games()))
    yield "people"
    go("person:0")
    yield "person"
    go("forget")
    yield "forget"
    go("no", "merge")
    yield "merge"
    go("person:0")
    yield "merging two who sat at one table"
    go("no", "back", "games", "earlier", "game:0", "earlier")
    yield "awards"
    go("done", "later")
    yield "past games"
    go("album")
    yield "album"
    scene = tv.scene
    assert isinstance(scene, TabsScene)
    tv.tap_at(max(scene.album.chooser.tags, key=lambda tag: tag.rect.width).rect.center)
    yield "cue in the album"
    yield from _puzzle_stops(tv, home)


def _puzzle(seats: Sequence[Seat], day: date) -> Table:
    """With the same colours on any day that the tour is made."""
    rules, started = puzzle_rules(date(2026, 12, 30)), f"{day}T12:00:00"
    table = Table(Setup(puzzle_seats(seats), rules=rules, started=started, daily=str(day)))
    return play_to_the_end(table, random.Random(1), _WORDS[:1] + _WORDS[2:])


def _puzzle_stops(tv: Driver, home: Path) -> Iterator[str]:
    seats, today = _games()[0].setup.seats, date.today()
    for ago in (1, 2):
        keep(home, _puzzle(seats[:2], today - timedelta(ago)), f"puzzle {ago}")
    tv.session.history.refresh()
    for count in (2, len(seats)):
        tv.ui.stack.pop_overlays()
        tv.ui.stack.push(DailyScene(tv.app.context, seats[:count]))
        tv.wait(1.2)
        yield f"today's five for {count}"
        tv.ui.stack.pop_overlays()
        tv.session.sit_down(_puzzle(seats[:count], today))
        tv.wait(2.4)
        yield f"the result of today's five for {count}"
        tv.session.leave()
        tv.wait()
