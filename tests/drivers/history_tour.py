"""The tour's stops in the history: an empty home, one game, and a long past with long names."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.engine.rules import Rules
from game.engine.seats import PAWNS
from game.engine.table import Table
from game.tv.scenes.history.opening import TabsScene, open_history
from tests.drivers.past_games import keep, played_game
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
        open_history(tv.ui, tv.session)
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
    go("back", "back", "games")
    yield "past games"
    go("album")
    yield "album"
    scene = tv.scene
    assert isinstance(scene, TabsScene)
    tv.tap_at(max(scene.album.chooser.tags, key=lambda tag: tag.rect.width).rect.center)
    yield "cue in the album"
